//! Starts a daily or a challenge. Only this module makes their runs, so no address can skip the spoiler warning.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::engine::Puzzle;

use crate::{
    quiz::{Slot, spoiler_warning::spoiler_notice, stored, use_go},
    words::t,
};

pub fn is_started(series: &str, slot: Slot) -> bool {
    stored::run(series, slot).is_some()
}

/// The warning, if one is due, and the label for the button that goes ahead.
pub fn warning(puzzle: &Puzzle, slot: Slot) -> (Option<AnyView>, String) {
    let series = &puzzle.series.id;
    if stored::device().spoiler_warning_due(puzzle) {
        return (Some(spoiler_notice(series)), t!("round-play-anyway"));
    }
    (None, if is_started(series, slot) { t!("round-resume") } else { t!("round-play") })
}

/// Gives a function that starts or resumes the puzzle, for the button that follows the [`warning`].
pub fn use_start(puzzle: Arc<Puzzle>, slot: Slot) -> impl Fn() + Clone + 'static {
    let go = use_go(true);
    // A limit that another tab sets from now on has had no warning here, so the play screen gives one.
    let was_warned = stored::device().spoiler_warning_due(&puzzle);
    move || {
        let series = &puzzle.series;
        if was_warned {
            stored::device().accept_spoilers(&puzzle);
        }
        if !is_started(&series.id, slot)
            && let Ok(session) = puzzle.begin()
        {
            stored::make_room_for_puzzle(&series.id);
            stored::set_run(session.saved(), slot);
        }
        go(&crate::quiz::play_address(&series.id, slot));
    }
}
