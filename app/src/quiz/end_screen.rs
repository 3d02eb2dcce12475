//! The end of a run.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_games::{
    catalog::Series,
    quiz::{Ending, Mode, Points, Record},
};

use super::{
    RecordView,
    scope::{series_page, with_mode},
    stored::{self, FinishedRun},
};
use crate::{
    browser,
    scores::SaveScore,
    ui::{InBrowser, PageTitle},
    urls,
};

/// How many questions the end screen goes back over.
const REVIEWED: usize = 50;

#[component]
pub fn EndScreen() -> impl IntoView {
    series_page("", false, |_, series| {
        let series = StoredValue::new(series);
        with_mode(move |mode| {
            let content = move || {
                let series = series.get_value();
                match stored::finished_run().filter(|last| last.run.series == series.id && last.run.setup.mode == mode)
                {
                    Some(finished) => view! { <RunOver series finished /> }.into_any(),
                    None => view! { <NoRun series mode /> }.into_any(),
                }
            };
            view! {
                <PageTitle text=format!("Run over · {}", series.read_value().name) />
                <InBrowser>{content()}</InBrowser>
            }
            .into_any()
        })
    })
}

const fn headline(ending: Option<Ending>) -> &'static str {
    match ending {
        Some(Ending::WrongBook) => "That was another book",
        Some(Ending::Time) => "Time’s up",
        Some(Ending::Complete) => "You played every question",
        Some(Ending::Lives) => "Out of lives",
        Some(Ending::Stopped) | None => "You closed the book",
    }
}

#[component]
fn RunOver(series: Arc<Series>, finished: FinishedRun) -> impl IntoView {
    let FinishedRun { run, previous_best } = finished;
    let (mode, standing) = (run.setup.mode, run.standing);
    let previous_best = previous_best.unwrap_or_default();
    // Not "Play again", which an Enter meant for the last feedback would press.
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| browser::focus(&heading));
    view! {
        <section class="run-over" data-testid="run-over" aria-labelledby="run-over">
            <p class="eyebrow">{format!("{} · {}", series.name, mode.name())}</p>
            <h1 id="run-over" tabindex="-1" node_ref=heading>
                {headline(standing.ending)}
            </h1>
            <p class="final-score">
                <span data-testid="score">{standing.score.to_string()}</span>
                {if standing.score == Points::ONE { " point" } else { " points" }}
            </p>
            {(standing.score > previous_best).then(|| view! { <p class="tag">"New personal best"</p> })}
            <p class="muted small">
                {format!("{} of {} right · Your best is {}", standing.right, standing.asked, standing.score.max(previous_best))}
            </p>
            <Onward series mode label="Play again" />
        </section>
        <SaveScore run=run.clone() />
        <Review records=run.records />
    }
    .into_any()
}

#[component]
fn NoRun(series: Arc<Series>, mode: Mode) -> impl IntoView {
    view! {
        <div class="title-page">
            <h1>"No run to show"</h1>
            <p class="lede">"This page shows the run that was last finished in this browser."</p>
            <Onward series mode label="Play" />
        </div>
    }
}

#[component]
fn Onward(series: Arc<Series>, mode: Mode, label: &'static str) -> impl IntoView {
    view! {
        <div class="row centre onward">
            // Replacing this screen keeps the mode picker one step back, however many runs are played.
            <a class="button primary" href=urls::play(&series.id, mode) prop:replace=true>
                {label}
            </a>
            <a class="button" href=urls::series(&series.id)>
                "Other modes"
            </a>
        </div>
    }
}

#[component]
fn Review(records: Vec<Record>) -> impl IntoView {
    (!records.is_empty()).then(|| {
        let items = records.into_iter().rev().take(REVIEWED).map(|record| view! { <li><RecordView record /></li> });
        view! {
            <section class="review" aria-labelledby="review">
                <h2 id="review" class="eyebrow">
                    "Your answers, the last first"
                </h2>
                <ul>{items.collect_view()}</ul>
            </section>
        }
    })
}
