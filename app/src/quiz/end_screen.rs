//! The screen at the end of a run: the score, one clear next step, and the passages in a folded list.

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_quiz::{
    catalog::Series,
    engine::{Outcome, Points, Record},
    play::Recap,
};

use super::{
    Review, Slot,
    gate::follow_gate,
    play_address,
    scope::{series_page, with_slot},
    stored::device,
};
use crate::{
    books::use_books,
    browser,
    quiz::rounds::SendChallenge,
    quiz::scores::SaveScore,
    ui::{InBrowser, PageTitle, series_text, series_title},
    urls,
    words::{figure, say, t, t_view},
};

/// A longer run shows the strips of its last answers.
const SHOWN_STRIPS: usize = 10;

#[component]
pub fn EndScreen() -> impl IntoView {
    series_page("end-screen wide", false, |_, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            // A tab that hears of the end of its run can get here before the other tab has stored the result.
            let last_run = move || device().recap(&series.read_value().id, slot);
            let content = move || {
                let shown = RwSignal::new(last_run());
                browser::storage::on_change(move || {
                    if let Some(last) = last_run()
                        && shown.with_untracked(|shown| shown.as_ref().is_none_or(|it| it.run.setup != last.run.setup))
                    {
                        shown.set(Some(last));
                    }
                });
                move || {
                    let (series, recap) = (series.get_value(), shown.get());
                    untrack(|| match recap {
                        Some(recap) => view! { <RunOver series recap /> }.into_any(),
                        None => view! { <NoRun series kind=slot /> }.into_any(),
                    })
                }
            };
            view! {
                <PageTitle text=t!("quiz-tab-title", page = t!("end-title"), series = series_title(&series.read_value().name)) />
                <InBrowser>{content()}</InBrowser>
            }
            .into_any()
        })
    })
}

#[component]
fn RunOver(series: Arc<Series>, recap: Recap) -> impl IntoView {
    let (headline, reason, facts, most) = (say(&recap.headline()), recap.reason(), say(&recap.facts()), recap.most());
    let Recap { run, slot, is_new_best, .. } = recap;
    if let Some(level) = slot.level() {
        use_books().prefetch_sheet(&series, level, device().reading_limit(&series));
    }
    let score = run.standing.score;
    let number = view! { <span data-testid="score">{figure(score)}</span> };
    let total = match most {
        Some(most) => t_view!("end-points-of", most; number = number),
        None => t_view!("points-count", count = score; number = number),
    };
    // Not "Play again", which an Enter meant for the last feedback would press.
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| browser::focus(&heading));
    let has_answers = !run.records.is_empty();
    let gated = series.clone();
    let gate = follow_gate(move || device().gate(&gated));
    view! {
        <section class="run-over" data-testid="run-over" aria-labelledby="run-over">
            <div class="run-score">
                <p class="eyebrow">{t_view!("end-series-and-mode", mode = run.name().title(); series = series_text(&series.name, series.language()))}</p>
                <h1 id="run-over" tabindex="-1" node_ref=heading>
                    {headline}
                </h1>
                {reason.map(|reason| view! { <p class="notice">{say(&reason)}</p> })}
                <p class="final-score">{total}</p>
                {is_new_best.then(|| view! { <p class="tag">{t!("end-new-best")}</p> })}
                <p class="muted small">{facts}</p>
            </div>
            {has_answers.then(|| strips(&run.records))}
            <div class="run-actions">
                <Onward series=series.clone() kind=slot label=t!("end-play-again") />
                <div class="row centre secondary">
                    <SendChallenge series=series.clone() run=run.clone() />
                    <a class="button quiet" href=urls::map(&series.id)>
                        {t!("map-title")}
                    </a>
                    <a class="button quiet" href=urls::series(&series.id)>
                        {t!("start-other-modes")}
                    </a>
                </div>
            </div>
        </section>
        {run.is_ranked().then(|| view! { <SaveScore run=run.clone() /> })}
        <details class="passages" hidden=!has_answers>
            <summary>{t!("end-see-passages")}</summary>
            <Review series=run.series records=run.records gate />
        </details>
    }
    .into_any()
}

/// One small strip for each answer, with where the passage was and where the player looked.
fn strips(records: &[Record]) -> AnyView {
    let strip = |record: &Record| {
        let spot = record.spot;
        let at = |chapter: u32| format!("{:.1}%", (f64::from(chapter) + 0.5) * 100.0 / f64::from(spot.chapters.max(1)));
        let missed = spot.picked.filter(|&picked| picked != spot.chapter);
        view! {
            <li class:exact=record.outcome.scores() class:missed=record.points == Points::ZERO>
                <span class="visually-hidden">{say(&record.nearness())} " "</span>
                <span class="mini-strip" class:other-book=record.outcome == Outcome::WrongBook aria-hidden="true">
                    {missed.map(|picked| view! { <i class="ring" style:left=at(picked)></i> })}
                    <i class="dot" style:left=at(spot.chapter)></i>
                </span>
                <span class="mini-points">{figure(record.points)}</span>
            </li>
        }
    };
    let shown = records.iter().skip(records.len().saturating_sub(SHOWN_STRIPS));
    view! {
        <figure class="run-strips">
            <ol aria-label=t!("end-strips")>{shown.map(strip).collect_view()}</ol>
            <figcaption aria-hidden="true">
                <span class="dot">{t!("end-strips-truth")}</span>
                <span class="ring">{t!("end-strips-guess")}</span>
            </figcaption>
        </figure>
    }
    .into_any()
}

#[component]
fn NoRun(series: Arc<Series>, kind: Slot) -> impl IntoView {
    let others = urls::series(&series.id);
    view! {
        <div class="title-page">
            <h1>{t!("end-no-run")}</h1>
            <p class="lede">{t!("end-no-run-why")}</p>
            <Onward series kind label=t!("end-play") />
            <a class="button quiet" href=others>
                {t!("start-other-modes")}
            </a>
        </div>
    }
}

#[component]
fn Onward(series: Arc<Series>, kind: Slot, label: String) -> impl IntoView {
    let (address, label) = match kind {
        Slot::Practice => (urls::map(&series.id), t!("end-practise-more")),
        _ => (play_address(&series.id, kind), label),
    };
    // Replacing this screen keeps the series' page one step back, however many runs are played.
    view! {
        <a class="button primary onward" href=address prop:replace=true>
            {label}
        </a>
    }
}
