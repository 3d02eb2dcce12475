//! The end of a run.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_quiz::{catalog::Series, play::Recap};

use super::{
    Review, Slot, play_address,
    scope::{series_page, with_slot},
    stored::device,
};
use crate::{
    browser,
    quiz::rounds::SendChallenge,
    quiz::scores::SaveScore,
    ui::{InBrowser, PageTitle},
    urls,
    words::{say, t, t_view},
};

#[component]
pub fn EndScreen() -> impl IntoView {
    series_page("", false, |_, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            let content = move || {
                let series = series.get_value();
                match device().recap(&series.id, slot) {
                    Some(recap) => view! { <RunOver series recap /> }.into_any(),
                    None => view! { <NoRun series kind=slot /> }.into_any(),
                }
            };
            view! {
                <PageTitle text=t!("quiz-tab-title", page = t!("end-title"), series = &series.read_value().name) />
                <InBrowser>{content()}</InBrowser>
            }
            .into_any()
        })
    })
}

#[component]
fn RunOver(series: Arc<Series>, recap: Recap) -> impl IntoView {
    let (headline, facts) = (say(&recap.headline()), say(&recap.facts()));
    let Recap { run, slot, is_new_best, .. } = recap;
    let score = run.standing.score;
    // Not "Play again", which an Enter meant for the last feedback would press.
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| browser::focus(&heading));
    view! {
        <section class="run-over" data-testid="run-over" aria-labelledby="run-over">
            <p class="eyebrow">{t!("end-series-and-mode", series = &series.name, mode = run.setup.run_name().title())}</p>
            <h1 id="run-over" tabindex="-1" node_ref=heading>
                {headline}
            </h1>
            <p class="final-score">
                {t_view!("points-count", count = score.quantity(); number = view! { <span data-testid="score">{score.to_string()}</span> })}
            </p>
            {is_new_best.then(|| view! { <p class="tag">{t!("end-new-best")}</p> })}
            <p class="muted small">{facts}</p>
            <Onward series=series.clone() kind=slot label=t!("end-play-again") />
            <div class="row centre">
                <SendChallenge series=series.clone() run=run.clone() />
                <a class="button" href=urls::map(&series.id)>
                    {t!("map-title")}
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
            <h1>{t!("end-no-run")}</h1>
            <p class="lede">{t!("end-no-run-why")}</p>
            <Onward series kind label=t!("end-play") />
        </div>
    }
}

#[component]
fn Onward(series: Arc<Series>, kind: Slot, label: String) -> impl IntoView {
    let (address, label) = match kind {
        Slot::Practice => (urls::map(&series.id), t!("end-practise-more")),
        _ => (play_address(&series.id, kind), label),
    };
    view! {
        <div class="row centre onward">
            // Replacing this screen keeps the mode picker one step back, however many runs are played.
            <a class="button primary" href=address prop:replace=true>
                {label}
            </a>
            <a class="button" href=urls::series(&series.id)>
                {t!("start-other-modes")}
            </a>
        </div>
    }
}
