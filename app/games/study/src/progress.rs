//! What a learner has done in one book, and which chapters they draw from.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::book::{Book, Task, index};
use super::course::{Course, Day, Struggle};
use super::task_set::TaskSet;

/// Progress is stored as it is serialised here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The completed tasks of each chapter, in order.
    pub(super) done: Vec<TaskSet>,
    /// The chapters that the learner unticked. One that ran out of tasks isn't listed, so "Go again" includes it.
    pub(super) unticked: BTreeSet<u32>,
    /// Has a version of its own, and is left out until it is used.
    #[serde(default, skip_serializing_if = "Course::is_empty")]
    pub(super) course: Course,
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
    Struggle(Task, Option<Struggle>),
    /// Counts a task towards that day's share.
    Completed(Task, Day),
    Exam(Option<Day>),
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

    pub fn exam(&self) -> Option<Day> {
        self.course.exam
    }

    /// Whether any task was completed or struggled with.
    pub fn has_work(&self) -> bool {
        self.done_count() > 0 || self.course.struggled().next().is_some()
    }

    /// The days until a task that was struggled with is due.
    pub(super) fn wait(&self, task: Task, today: Day) -> Option<u32> {
        Some(today.days_until(self.course.due(self.course.struggle(task)?)))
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
                self.course = self.course.moved(&|task| (!chapters.contains(&task.chapter)).then_some(task));
            }
            Change::Reset => *self = Self { course: self.course.moved(&|_| None), ..Self::default() },
            Change::Restore(earlier) => {
                let exam = self.course.exam;
                self.restore(earlier);
                self.course.exam = exam;
            }
            Change::Struggle(task, struggle) => self.course.set_struggle(*task, *struggle),
            Change::Completed(task, day) => self.course.note_completed(*task, *day),
            Change::Exam(exam) => self.course.exam = *exam,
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
        self.course.add(&other.course);
    }

    /// Drops what the book has no place for.
    pub(super) fn fit(&mut self, book: &Book) {
        self.done.truncate(book.chapters.len());
        for (done, chapter) in self.done.iter_mut().zip(&book.chapters) {
            done.keep_up_to(chapter.tasks);
        }
        while self.done.pop_if(|done| done.is_empty()).is_some() {}
        self.course = self.course.moved(&|task| book.has(task).then_some(task));
        // A book of one chapter shows no tick boxes, so its chapter must not stay unticked.
        self.unticked.retain(|&number| book.chapters.len() > 1 && book.chapter(number).is_some());
    }

    /// The progress for an edited book, given the old index of each of its chapters. It stays with its exercises.
    pub(super) fn carried(&self, from: &Book, book: &Book, origins: &[Option<usize>]) -> Self {
        let (mut carried, mut moves) = (Self::default(), BTreeMap::new());
        carried.done.resize(book.chapters.len(), TaskSet::default());
        for (((number, new), origin), done) in book.numbered().zip(origins).zip(&mut carried.done) {
            let Some((old_number, old)) = origin.and_then(|at| Some((at as u32 + 1, from.chapters.get(at)?))) else {
                continue;
            };
            let renumbered = old.renumbering(new);
            if let Some(was_done) = self.done_in(old_number) {
                *done = (1..=old.tasks).filter(|&task| was_done.contains(task)).filter_map(&renumbered).collect();
            }
            carried.unticked.extend(self.unticked.contains(&old_number).then_some(number));
            moves.insert(old_number, (number, renumbered));
        }
        carried.course = self.course.moved(&|task| {
            let (chapter, renumbered) = moves.get(&task.chapter)?;
            Some(Task { chapter: *chapter, number: renumbered(task.number)? })
        });
        carried.fit(book);
        carried
    }
}
