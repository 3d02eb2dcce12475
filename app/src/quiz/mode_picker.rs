//! A series' title page, with the five modes as its table of contents.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::{Problem, Series},
    engine::{Mode, Points},
};

use super::{
    Slot,
    covers::Covers,
    journal, reading,
    scope::{Opening, series_page},
    stored,
    wait_setting::WaitSetting,
};
use crate::{
    books::use_books,
    ui::{PageTitle, Unfurl, count},
    urls,
};

#[component]
pub fn ModePicker() -> impl IntoView {
    series_page("series-page wide", false, |scope, series| {
        if !cfg!(feature = "ssr") {
            use_books().prefetch_run(&series, journal::reading_limit(&series));
        }
        let books = series.books.len() as u32;
        let covers = series.books.iter().filter(|book| book.has_cover).map(|book| book.file.clone()).collect();
        let facts = format!("{} · {}", count(books, "book"), count(series.manifest.passages_in_play(), "passage"));
        let modes = Mode::ALL.map(|mode| view! { <ModeCard series=series.clone() mode /> });
        view! {
            <PageTitle text=series.name.clone() />
            <Unfurl title=format!("The {} quiz", series.name) description="See a passage, then name its book and chapter." />
            <div class="series-head">
                <Covers series=series.id.clone() name=series.name.clone() covers />
                <div class="series-head-text">
                    <h1>{series.name.clone()}</h1>
                    <p class="muted small">{facts}</p>
                    {(books > 0).then(|| view! { <Progress opening=scope.opening.into() books /> })}
                </div>
            </div>
            <div class="stack">
                <ol class="modes" aria-label="Modes">
                    {modes}
                </ol>
                <Extras series=series.clone() />
                <WaitSetting />
                <Problems problems=series.problems.clone() />
            </div>
        }
        .into_any()
    })
}

#[component]
fn Progress(opening: Signal<Opening>, books: u32) -> impl IntoView {
    let done = move || opening.get().opened + opening.get().failed;
    let text = move || match opening.get() {
        Opening { opened, .. } if done() < books => format!("Opening books: {opened} of {books}. You can start now."),
        Opening { failed: 0, .. } => "Every book is open.".to_owned(),
        Opening { failed, .. } => format!("{} didn’t open, and will be tried again in play.", count(failed, "book")),
    };
    view! {
        <div class="opening" class:done=move || done() == books>
            <progress max=books value=move || opening.get().opened aria-label="Books opened"></progress>
            <p class="muted">{text}</p>
        </div>
    }
}

pub const fn mode_description(mode: Mode) -> &'static str {
    match mode {
        Mode::Normal => "Name the book, then the chapter. One wrong book ends the run.",
        Mode::Timed => "As many as you can in 60 seconds. Mistakes cost only time.",
        Mode::Minimum => "Start with one word. The fewer you need, the more you score.",
        Mode::Specific => "Normal, on only the books that you tick.",
        Mode::Descriptor => "Whispered, or roared? Type how it was said. Three lives.",
    }
}

fn why_not(series: &Series, mode: Mode) -> Option<&'static str> {
    match mode {
        _ if series.books.is_empty() => Some("None of this series’ files can be played. The reasons are below."),
        Mode::Descriptor => (series.manifest.blank_count() == 0)
            .then_some("This series has no dialogue with tags like “she whispered”. Try one of the other modes."),
        _ => (series.manifest.passages_in_play() == 0).then_some("This series has no passage that can be asked."),
    }
}

#[component]
fn ModeCard(series: Arc<Series>, mode: Mode) -> impl IntoView {
    let test_id = format!("mode-{}", mode.id());
    if let Some(reason) = why_not(&series, mode) {
        return view! {
            <li>
                <div class="mode unavailable" data-testid=test_id aria-disabled="true">
                    <span class="mode-name">{mode.name()}</span>
                    <span class="mode-description">{reason}</span>
                </div>
            </li>
        }
        .into_any();
    }
    let (best, in_progress) = (RwSignal::new(None::<Points>), RwSignal::new(None::<Points>));
    let kept = series.clone();
    Effect::new(move || {
        let (id, slot) = (&kept.id, Slot::new(mode, journal::reading_limit(&kept).is_some()));
        best.set(stored::best(id, slot));
        match stored::run(id, slot) {
            // Someone who only looked in should get a fresh run, with its clock full.
            Some(run) if run.moves.is_empty() && run.carried.is_none() => stored::forget_run(id, slot),
            run => in_progress.set(run.map(|run| run.standing.score)),
        }
    });
    let address = move || match mode {
        Mode::Specific if in_progress.get().is_none() => urls::book_ticks(&series.id),
        _ => urls::play(&series.id, mode),
    };
    let note = move || match (in_progress.get(), best.get()) {
        (Some(score), _) => Some(view! { <span class="tag">{format!("Resume at {score}")}</span> }.into_any()),
        (None, best) => best.map(|best| view! { <span class="mode-best">{format!("Best {best}")}</span> }.into_any()),
    };
    view! {
        <li>
            <a class="mode" data-testid=test_id href=address>
                <span class="mode-name">{mode.name()}</span>
                {note}
                <span class="mode-description">{mode_description(mode)}</span>
            </a>
        </li>
    }
    .into_any()
}

/// What lies beyond the five modes. It comes after them, so that a newcomer meets one way to start.
#[component]
fn Extras(series: Arc<Series>) -> impl IntoView {
    let limit = RwSignal::new(None::<String>);
    let kept = series.clone();
    Effect::new(move || limit.set(journal::reading_limit(&kept).map(|limit| reading::summary(&kept, &limit))));
    let spoilers = move || limit.get().map_or("Keep to what you have read".to_owned(), |limit| format!("On: {limit}"));
    let extra = |address: String, name: &'static str, note: TextProp| {
        let is_daily = address == urls::daily(&series.id);
        view! {
            <li>
                <a href=address data-testid=is_daily.then_some("mode-daily")><strong>{name}</strong> " " <span>{move || note.get()}</span></a>
            </li>
        }
    };
    let (id, is_hosted) = (&series.id, !series.is_own());
    let extras = [
        is_hosted.then(|| extra(urls::daily(id), "The daily", "Five passages, the same for everyone".into())),
        is_hosted.then(|| extra(urls::board(id, Mode::Normal), "Leaderboards", "With replays of the best runs".into())),
        Some(extra(urls::map(id), "Your map", "What you know, and what to practise".into())),
        Some(extra(urls::no_spoilers(id), "No spoilers", spoilers.into())),
    ];
    (!series.books.is_empty()).then(|| view! { <ul class="extras">{extras}</ul> }.into_any())
}

#[component]
fn Problems(problems: Vec<Problem>) -> impl IntoView {
    (!problems.is_empty()).then(|| {
        let items = problems.into_iter().map(|problem| view! { <dt>{problem.file}</dt> <dd>{problem.message}</dd> });
        view! {
            <section class="notice warning problems" aria-labelledby="problems">
                <h2 id="problems">"Files that need attention"</h2>
                <dl>{items.collect_view()}</dl>
            </section>
        }
    })
}
