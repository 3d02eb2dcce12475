//! What a learner has done in one book, and which chapters they draw from.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::book::{Book, Task, index};
use super::task_set::TaskSet;

/// Progress is stored as it is serialised here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The completed tasks of each chapter, in order.
    pub(super) done: Vec<TaskSet>,
    /// The chapters that the learner left out. One that merely ran out is not among them, so that "Go again" knows it.
    pub(super) unticked: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChapterState {
    pub tasks: u32,
    pub done: u32,
    /// The learner wants tasks from it, whether or not it has any left.
    pub chosen: bool,
}

impl ChapterState {
    pub fn is_exhausted(self) -> bool {
        self.done >= self.tasks
    }

    /// Whether a draw can land on it, which is also whether its box shows a tick.
    pub fn is_eligible(self) -> bool {
        self.chosen && !self.is_exhausted()
    }
}

/// One step, to be applied to whatever is stored by then. Writing back a tab's own copy would undo another tab's work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Mark(Task, bool),
    Tick(u32, bool),
    Untick(BTreeSet<u32>),
    Reopen(BTreeSet<u32>),
    Reset,
    Restore(Progress),
}

impl Progress {
    pub fn is_done(&self, task: Task) -> bool {
        self.done_in(task.chapter).is_some_and(|done| done.contains(task.number))
    }

    pub fn done_in(&self, chapter: u32) -> Option<&TaskSet> {
        self.done.get(index(chapter))
    }

    pub fn done_count(&self) -> u32 {
        self.done.iter().map(TaskSet::len).sum()
    }

    pub fn chapter(&self, book: &Book, number: u32) -> ChapterState {
        ChapterState {
            tasks: book.chapter(number).map_or(0, |chapter| chapter.tasks),
            done: self.done_in(number).map_or(0, TaskSet::len),
            chosen: !self.unticked.contains(&number),
        }
    }

    pub fn chapters(&self, book: &Book) -> impl Iterator<Item = (u32, ChapterState)> {
        book.numbered().map(|(number, _)| (number, self.chapter(book, number)))
    }

    pub(super) fn apply(&mut self, change: &Change, book: &Book) {
        self.done.resize(book.chapters.len(), TaskSet::default());
        match change {
            Change::Mark(task, done) => {
                if let Some(chapter) = self.done.get_mut(index(task.chapter)) {
                    chapter.set(task.number, *done);
                }
            }
            Change::Tick(chapter, true) => self.unticked.retain(|other| other != chapter),
            Change::Tick(chapter, false) => self.unticked.extend([chapter]),
            Change::Untick(chapters) => self.unticked.clone_from(chapters),
            Change::Reopen(chapters) => {
                let reopened = (1..).zip(&mut self.done).filter(|(number, _)| chapters.contains(number));
                reopened.for_each(|(_, done)| *done = TaskSet::default());
            }
            Change::Reset => *self = Self::default(),
            Change::Restore(earlier) => self.restore(earlier),
        }
        self.fit(book);
    }

    /// Takes the ticks of `earlier`, and adds its completed tasks.
    pub(super) fn restore(&mut self, earlier: &Self) {
        self.add_done(earlier);
        self.unticked.clone_from(&earlier.unticked);
    }

    pub(super) fn add_done(&mut self, other: &Self) {
        self.done.resize(self.done.len().max(other.done.len()), TaskSet::default());
        self.done.iter_mut().zip(&other.done).for_each(|(done, other)| done.add_all(other));
    }

    /// Drops what the book has no place for.
    pub(super) fn fit(&mut self, book: &Book) {
        self.done.truncate(book.chapters.len());
        for (done, chapter) in self.done.iter_mut().zip(&book.chapters) {
            done.keep_up_to(chapter.tasks);
        }
        while self.done.pop_if(|done| done.is_empty()).is_some() {}
        // A book of one chapter shows no box that could tick it again.
        self.unticked.retain(|&number| book.chapters.len() > 1 && book.chapter(number).is_some());
    }

    /// The progress for an edited book, given the old index of each of its chapters.
    pub(super) fn carried_to(&self, book: &Book, origins: &[Option<usize>]) -> Self {
        let mut carried = Self::default();
        for (number, origin) in (1..).zip(origins) {
            carried.done.push(origin.and_then(|at| self.done.get(at)).cloned().unwrap_or_default());
            if origin.is_some_and(|at| self.unticked.contains(&(at as u32 + 1))) {
                carried.unticked.insert(number);
            }
        }
        carried.fit(book);
        carried
    }
}
