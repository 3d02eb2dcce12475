//! The parts of a session that depend on dates: tasks marked Struggled, tasks that are due, and the exam.

use rand::seq::IteratorRandom;

use super::{Session, Undo};
use crate::book::Task;
use crate::course::Day;
use crate::draw::drawable;
use crate::pace::Pace;
use crate::progress::Change;

impl Session {
    /// The open tasks that were struggled with, the soonest first, each with the days until it is due.
    pub fn coming_back(&self) -> Vec<(u32, Task)> {
        let (Some(today), course) = (self.today, &self.progress.course) else { return Vec::new() };
        let open = course.struggled().filter(|&(task, _)| !self.progress.is_done(task));
        let mut tasks: Vec<_> = open.map(|(task, struggle)| (today.days_until(course.due(struggle)), task)).collect();
        tasks.sort_unstable();
        tasks
    }

    /// The days until a task that was struggled with is due.
    pub fn wait(&self, task: Task) -> Option<u32> {
        self.progress.wait(task, self.today?)
    }

    /// The task of the Struggled that Undo would take back.
    pub fn just_struggled(&self) -> Option<Task> {
        if let Change::Struggle(task, _) = self.undo.as_ref()?.change { Some(task) } else { None }
    }

    pub fn pace(&self) -> Option<Pace> {
        Pace::of(&self.book, &self.progress, self.today?)
    }

    /// Whether a ticked chapter has a task for today.
    pub fn can_draw(&self) -> bool {
        drawable(&self.book, &self.progress, self.today).next().is_some()
    }

    pub(crate) fn has_due(&self) -> bool {
        self.due().next().is_some()
    }

    pub(crate) fn set_today(&mut self, today: Day) {
        self.today = Some(today);
    }

    pub(crate) fn struggle(&mut self) {
        let (Some(task), Some(today)) = (self.shown.filter(|&task| !self.progress.is_done(task)), self.today) else {
            return;
        };
        let course = &self.progress.course;
        let (before, now) = (course.struggle(task), course.next_struggle(task, today));
        self.undo = Some(Undo { what: None, change: Change::Struggle(task, before), shown: self.shown });
        self.record(Change::Struggle(task, Some(now)));
        self.show(None);
    }

    /// Shows a task although it may not be due, or its chapter not ticked.
    pub(crate) fn ask_for(&mut self, task: Task) {
        self.show(Some(task).filter(|&task| self.book.has(task)));
        self.is_asked_for = true;
    }

    pub(crate) fn set_exam(&mut self, exam: Option<Day>) {
        self.record(Change::Exam(exam));
    }

    /// What is due comes before a new task.
    pub(crate) fn deal(&mut self) {
        let due: Vec<_> = self.due().collect();
        match due.into_iter().choose(&mut self.rng) {
            Some(task) => self.show(Some(task)),
            None => self.draw(),
        }
    }

    pub(super) fn mark(&mut self, task: Task, done: bool) {
        self.record(Change::Mark(task, done));
        if let Some(today) = self.today.filter(|&today| done && self.progress.exam() >= Some(today)) {
            self.record(Change::Completed(task, today));
        }
    }

    fn due(&self) -> impl Iterator<Item = Task> {
        let due = self.coming_back().into_iter().filter(|&(days, _)| days == 0).map(|(_, task)| task);
        due.filter(|task| self.progress.chapter(&self.book, task.chapter).chosen)
    }
}
