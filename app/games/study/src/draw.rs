//! Picks the next task.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::book::{Book, Task};
use super::progress::Progress;

/// Why no chapter is eligible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDraw {
    ChosenFinished,
    NothingTicked,
    BookFinished,
}

pub(super) fn why_not(book: &Book, progress: &Progress) -> Option<NoDraw> {
    let states = || progress.chapters(book).map(|(_, state)| state);
    if states().any(|state| state.is_eligible()) {
        None
    } else if states().all(|state| state.is_exhausted()) {
        Some(NoDraw::BookFinished)
    } else if states().any(|state| state.chosen && state.tasks > 0) {
        Some(NoDraw::ChosenFinished)
    } else {
        Some(NoDraw::NothingTicked)
    }
}

/// A chapter first and then a task, so that a short chapter comes up as often as a long one.
pub(super) fn draw(book: &Book, progress: &Progress, rng: &mut impl Rng) -> Option<Task> {
    let (chapter, state) = progress.chapters(book).filter(|(_, state)| state.is_eligible()).choose(rng)?;
    let mut open = (1..=state.tasks).map(|number| Task { chapter, number }).filter(|&task| !progress.is_done(task));
    open.nth(rng.random_range(0..state.tasks - state.done) as usize)
}
