//! The way into a puzzle. Only this makes its run, so no address leads past the warning of spoilers.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::engine::{Puzzle, Session};

use crate::{
    quiz::{Slot, journal, stored, use_go},
    urls,
    words::{t, t_view},
};

pub fn is_started(series: &str, slot: Slot) -> bool {
    stored::run(series, slot).is_some()
}

/// The warning, if one is due, and the label for the button that goes ahead.
pub fn warning(puzzle: &Puzzle, slot: Slot) -> (Option<AnyView>, String) {
    let series = &puzzle.series.id;
    if is_started(series, slot) {
        return (None, t!("round-resume"));
    }
    if !journal::reading(series).is_some_and(|reading| puzzle.goes_beyond(&reading)) {
        return (None, t!("round-play"));
    }
    let link = view! { <a href=urls::no_spoilers(series)>{t!("round-reading-link")}</a> };
    let warning = view! {
        <p class="notice warning" data-testid="spoiler-warning">
            {t_view!("round-spoilers"; link = link)}
        </p>
    };
    (Some(warning.into_any()), t!("round-play-anyway"))
}

/// Gives a function that starts or resumes the puzzle.
pub fn use_start(puzzle: Arc<Puzzle>, slot: Slot) -> impl Fn() + Clone + 'static {
    let go = use_go(true);
    move || {
        let series = &puzzle.series;
        if !is_started(&series.id, slot)
            && let Ok(session) = Session::begin(series.clone(), puzzle.setup.clone())
        {
            stored::make_room_for_puzzle(&series.id);
            stored::set_run(session.saved(), slot);
        }
        go(&crate::quiz::play_address(&series.id, slot));
    }
}
