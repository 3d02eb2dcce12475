//! Picks the next task.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::book::{Book, Task};
use super::course::Day;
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

/// The eligible chapters that have a task for today, each with how many. Without a day, no task waits.
pub(super) fn drawable(book: &Book, progress: &Progress, today: Option<Day>) -> impl Iterator<Item = (u32, u32)> {
    let mut waiting = BTreeMap::<u32, u32>::new();
    for (task, _) in progress.course.struggled() {
        *waiting.entry(task.chapter).or_default() += u32::from(!progress.is_done(task) && waits(progress, task, today));
    }
    let eligible = progress.chapters(book).filter(|(_, state)| state.is_eligible());
    let counted = eligible.map(move |(chapter, state)| {
        (chapter, (state.tasks - state.done).saturating_sub(waiting.get(&chapter).copied().unwrap_or(0)))
    });
    counted.filter(|&(_, open)| open > 0)
}

pub(super) fn waits(progress: &Progress, task: Task, today: Option<Day>) -> bool {
    today.and_then(|today| progress.wait(task, today)).is_some_and(|days| days > 0)
}

/// A chapter first and then a task, so that a short chapter comes up as often as a long one.
pub(super) fn draw(book: &Book, progress: &Progress, today: Option<Day>, rng: &mut impl Rng) -> Option<Task> {
    let (chapter, count) = drawable(book, progress, today).choose(rng)?;
    let tasks = (1..=book.chapter(chapter)?.tasks).map(|number| Task { chapter, number });
    let mut open = tasks.filter(|&task| !progress.is_done(task) && !waits(progress, task, today));
    open.nth(rng.random_range(0..count) as usize)
}
