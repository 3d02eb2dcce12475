//! The screen on which a run is played.
//!
//! [`Table`] draws a [`Game`](game::Game), whoever judges it. [`local`] makes one that is judged on this device.

mod choices;
mod feedback;
mod game;
mod keys;
mod kinds;
mod leaf;
mod local;
mod status_bar;
mod table;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Puzzle, SavedRun, SetupError},
    play::{Cure, NoSitting},
};

use self::{
    local::{Texts, local_game},
    table::Table,
};
use super::{
    Slot, end_address,
    scope::{Scope, series_page, use_go, with_slot},
    stored::device,
};
use crate::{
    books::use_books,
    browser,
    ui::{InBrowser, Loading, PageTitle},
    urls,
    words::{say, t},
};

#[component]
pub fn Play() -> impl IntoView {
    series_page("play", true, |scope, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            let title = t!("quiz-tab-title", page = slot.title(), series = &series.read_value().name);
            view! {
                <PageTitle text=title />
                <InBrowser fallback=|| view! { <Loading text=t!("start-loading") /> }>
                    {play_series(scope, &series.get_value(), slot)}
                </InBrowser>
            }
            .into_any()
        })
    })
}

fn play_series(scope: Scope, series: &Arc<Series>, slot: Slot) -> AnyView {
    match device().open(series, slot, &|| use_books().take_seed(), browser::now()) {
        Ok(sitting) => view! { <Table game=local_game(sitting, Texts::Books(scope), Box::new(drop)) /> }.into_any(),
        Err(NoSitting::CantStart(error, cure)) => cant_start(&series.id, error, cure),
        Err(NoSitting::NotStarted) => leave_for(urls::map(&series.id)),
        Err(_) => leave_for(end_address(&series.id, slot)),
    }
}

/// Resumes the run that the puzzle's page has started, or else goes to that page.
pub fn play_puzzle(puzzle: Arc<Puzzle>, slot: Slot, on_over: impl Fn(SavedRun) + 'static) -> AnyView {
    match device().open_puzzle(&puzzle, slot, browser::now()) {
        Some(sitting) => {
            view! { <Table game=local_game(sitting, Texts::Puzzle(puzzle), Box::new(on_over)) /> }.into_any()
        }
        None => leave_for(end_address(&puzzle.series.id, slot)),
    }
}

fn leave_for(address: String) -> AnyView {
    let replace = use_go(true);
    Effect::new(move || replace(&address));
    ().into_any()
}

fn cant_start(series: &str, error: SetupError, cure: Cure) -> AnyView {
    let (address, label) = match cure {
        Cure::Ticks => (urls::book_ticks(series), t!("start-choose-books")),
        Cure::Reading => (urls::no_spoilers(series), t!("start-say-what-is-read")),
        Cure::Mode => (urls::series(series), t!("start-other-modes")),
    };
    view! {
        <div class="title-page">
            <h1>{t!("start-failed")}</h1>
            <p class="lede">{say(&error)}</p>
            <a class="button primary" href=address>
                {label}
            </a>
        </div>
    }
    .into_any()
}
