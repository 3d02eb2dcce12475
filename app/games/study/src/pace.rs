//! Works out how many tasks a day are needed to be ready for an exam, and how today compares.

use oracle_words::{Message, msg};

use super::book::Book;
use super::course::Day;
use super::progress::Progress;

/// Only the ticked chapters count, since those are what the learner is revising.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// The days to study on, from today to the eve of the exam. `None` once the exam is over.
    pub days: Option<u32>,
    pub left: u32,
    pub done_today: u32,
}

impl Pace {
    pub(super) fn of(book: &Book, progress: &Progress, today: Day) -> Option<Self> {
        let exam = progress.exam()?;
        let chosen = progress.chapters(book).map(|(_, state)| state).filter(|state| state.chosen);
        let completed = progress.course.completed_on(today);
        let counts = completed.filter(|&task| progress.is_done(task) && progress.chapter(book, task.chapter).chosen);
        Some(Self {
            days: (exam >= today).then(|| today.days_until(exam)),
            left: chosen.map(|state| state.tasks.saturating_sub(state.done)).sum(),
            done_today: counts.count() as u32,
        })
    }

    /// Worked out from this morning's state, so that it holds still all day.
    pub fn a_day(self) -> u32 {
        (self.left + self.done_today).div_ceil(self.days.unwrap_or(0).max(1))
    }

    pub fn outlook(self) -> Message {
        match self.days {
            None => msg!("study-exam-over"),
            Some(_) if self.left == 0 => msg!("study-exam-ready"),
            Some(0) => msg!("study-exam-today", left = self.left),
            Some(days) => msg!("study-exam-pace", days, left = self.left, count = self.a_day()),
        }
    }

    /// `None` when there is no goal for today.
    pub fn today(self) -> Option<Message> {
        let (done, goal) = (self.done_today, self.a_day());
        self.days.filter(|_| goal > 0)?;
        Some(if done >= goal { msg!("study-today-met", done, goal) } else { msg!("study-today", done, goal) })
    }
}
