//! The end of a run.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_quiz::{
    catalog::Series,
    engine::{Ending, Points},
};

use super::{
    Review, Slot,
    scope::{series_page, with_slot},
    stored::{self, FinishedRun},
};
use crate::{
    browser,
    quiz::rounds::SendChallenge,
    quiz::scores::SaveScore,
    ui::{InBrowser, PageTitle},
    urls,
};

#[component]
pub fn EndScreen() -> impl IntoView {
    series_page("", false, |_, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            let content = move || {
                let series = series.get_value();
                let ends_here = |last: &FinishedRun| {
                    crate::quiz::end_address(&last.run.series, Slot::of(&last.run.setup))
                        == crate::quiz::end_address(&series.id, slot)
                };
                match stored::finished_run().filter(ends_here) {
                    Some(finished) => view! { <RunOver series finished /> }.into_any(),
                    None => view! { <NoRun series kind=slot /> }.into_any(),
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
    let (slot, standing) = (Slot::of(&run.setup), run.standing);
    let previous_best = previous_best.unwrap_or_default();
    let best = standing.score.max(previous_best);
    let facts = match slot {
        Slot::Mode(_) => format!("Your best is {best}"),
        Slot::Limited(_) => format!("Your best with no spoilers is {best}"),
        _ => "Practice stays off the boards".to_owned(),
    };
    // Not "Play again", which an Enter meant for the last feedback would press.
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| browser::focus(&heading));
    view! {
        <section class="run-over" data-testid="run-over" aria-labelledby="run-over">
            <p class="eyebrow">{format!("{} · {}", series.name, run.setup.name())}</p>
            <h1 id="run-over" tabindex="-1" node_ref=heading>
                {headline(standing.ending)}
            </h1>
            <p class="final-score">
                <span data-testid="score">{standing.score.to_string()}</span>
                {if standing.score == Points::ONE { " point" } else { " points" }}
            </p>
            {(slot.has_best() && standing.score > previous_best).then(|| view! { <p class="tag">"New personal best"</p> })}
            <p class="muted small">
                {format!("{} of {} right · {facts}", standing.right, standing.asked)}
            </p>
            <Onward series=series.clone() kind=slot label="Play again" />
            <div class="row centre">
                <SendChallenge series=series.clone() run=run.clone() />
                <a class="button" href=urls::map(&series.id)>
                    "Your map"
                </a>
            </div>
        </section>
        {run.setup.is_ranked().then(|| view! { <SaveScore run=run.clone() /> })}
        <Review series=run.series records=run.records />
    }
    .into_any()
}

#[component]
fn NoRun(series: Arc<Series>, kind: Slot) -> impl IntoView {
    view! {
        <div class="title-page">
            <h1>"No run to show"</h1>
            <p class="lede">"This page shows the run that was last finished in this browser."</p>
            <Onward series kind label="Play" />
        </div>
    }
}

#[component]
fn Onward(series: Arc<Series>, kind: Slot, label: &'static str) -> impl IntoView {
    let (address, label) = match kind {
        Slot::Practice => (urls::map(&series.id), "Practise more"),
        _ => (crate::quiz::play_address(&series.id, kind), label),
    };
    view! {
        <div class="row centre onward">
            // Replacing this screen keeps the mode picker one step back, however many runs are played.
            <a class="button primary" href=address prop:replace=true>
                {label}
            </a>
            <a class="button" href=urls::series(&series.id)>
                "Other modes"
            </a>
        </div>
    }
}
