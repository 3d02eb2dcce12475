//! One sitting at the drawing page, on a known day, with one book or a mix of several.

use std::ops::Deref;

use oracle_common::stored::Stored;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::book::{Book, BookId, Kind, Task};
use super::course::Day;
use super::session::{Action, Session};
use super::shelf::{Shelf, StoreError};
use super::stored::MixedBooks;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// On the book on show.
    Act(Action),
    Struggled,
    /// Shows a task at once, due or not.
    Try(BookId, Task),
    Exam(BookId, Option<Day>),
    /// Puts a book in the mix, or takes it out.
    Mix(BookId, bool),
    /// Turns to a book. One that is not in the mix is studied alone.
    Choose(BookId),
}

/// Reads as the session of the book on show.
#[derive(Debug)]
pub struct Sitting {
    shown: Session,
    others: Vec<Session>,
    built_in: Vec<Book>,
    /// The book whose last step Undo takes back.
    last_acted: Option<BookId>,
    today: Day,
    rng: ChaCha8Rng,
}

impl Deref for Sitting {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.shown
    }
}

impl Sitting {
    /// Opens the last chosen book, and those that are mixed with it. `None` if there is no book at all.
    pub fn open(built_in: Vec<Book>, shelf: &Shelf, today: Day, seed: u64) -> Option<Self> {
        let shown = Session::open_wanted_on(shelf.settings().chosen.as_ref(), &built_in, shelf, seed, Some(today))?;
        let rng = ChaCha8Rng::seed_from_u64(!seed);
        let mut sitting = Self { shown, others: Vec::new(), built_in, last_acted: None, today, rng };
        sitting.gather(shelf);
        if sitting.shown.shown().is_none() {
            sitting.pass_on(shelf, true);
        }
        Some(sitting)
    }

    pub fn built_in(&self) -> &[Book] {
        &self.built_in
    }

    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        [&self.shown].into_iter().chain(&self.others)
    }

    pub fn is_mixed(&self) -> bool {
        !self.others.is_empty()
    }

    /// The session in which Undo would act.
    pub fn last_acted(&self) -> &Session {
        self.sessions().find(|it| Some(it.id()) == self.last_acted.as_ref()).unwrap_or(&self.shown)
    }

    /// Takes in what another tab has stored, and a new day.
    pub fn catch_up(&mut self, shelf: &Shelf, today: Day) {
        self.set_today(today);
        // Another tab may have fetched a later edition, and moved the progress to its chapters.
        let latest = shelf.remembered_built_in();
        if !latest.is_empty() && latest != self.built_in {
            self.built_in = latest;
            self.others.retain(|other| other.id().kind == Kind::Personal);
            if self.id().kind == Kind::BuiltIn {
                self.open_alone(&self.id().clone(), shelf);
            }
        }
        self.shown.catch_up(&self.built_in, shelf, self.rng.random());
        self.gather(shelf);
    }

    pub fn take(&mut self, step: Step, shelf: &Shelf, today: Day) {
        self.set_today(today);
        match step {
            Step::Act(Action::Undo) => {
                self.turn_to(&self.last_acted().id().clone(), shelf);
                self.shown.act(Action::Undo, shelf);
            }
            Step::Act(action) => {
                if matches!(action, Action::Complete | Action::Reset | Action::GoAgain) {
                    self.last_acted = Some(self.id().clone());
                }
                self.shown.act(action.clone(), shelf);
                if matches!(action, Action::Complete | Action::Randomize) {
                    self.pass_on(shelf, action == Action::Complete);
                }
            }
            Step::Struggled => {
                self.last_acted = Some(self.id().clone());
                self.shown.step(shelf, Session::struggle);
                self.pass_on(shelf, true);
            }
            Step::Try(id, task) => {
                if self.turn_to(&id, shelf) {
                    self.shown.step(shelf, |session| session.ask_for(task));
                }
            }
            Step::Exam(id, exam) => match self.sessions_mut().find(|it| *it.id() == id) {
                Some(session) => session.step(shelf, |session| session.set_exam(exam)),
                None => shelf.set_exam(&id, exam),
            },
            Step::Mix(id, is_in) => self.mix(id, is_in, shelf),
            Step::Choose(id) => {
                shelf.choose(&id);
                if !self.turn_to(&id, shelf) {
                    self.open_alone(&id, shelf);
                    self.gather(shelf);
                }
            }
        }
    }

    fn sessions_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        [&mut self.shown].into_iter().chain(&mut self.others)
    }

    fn set_today(&mut self, today: Day) {
        self.today = today;
        self.sessions_mut().for_each(|session| session.set_today(today));
    }

    fn open_alone(&mut self, id: &BookId, shelf: &Shelf) {
        let seed = self.rng.random();
        if let Some(session) = Session::open_wanted_on(Some(id), &self.built_in, shelf, seed, Some(self.today)) {
            self.shown = session;
        }
    }

    fn mix(&mut self, id: BookId, is_in: bool, shelf: &Shelf) {
        self.gather(shelf);
        let mut mix: Vec<_> = self.sessions().map(|it| it.id().clone()).filter(|other| *other != id).collect();
        mix.extend(is_in.then_some(id));
        let Some(first) = mix.first() else { return };
        self.turn_to(first, shelf);
        if let Err(fault) = shelf.set_mix(mix) {
            self.shown.report(fault);
        }
        self.gather(shelf);
    }

    /// Makes the other sessions those of the stored mix, if the book on show is in it.
    fn gather(&mut self, shelf: &Shelf) {
        let mix = shelf.mix();
        let mut open = std::mem::take(&mut self.others);
        if !mix.contains(self.id()) {
            return;
        }
        let personal = shelf.books().unwrap_or_default();
        for id in mix {
            let books = if id.kind == Kind::Personal { &personal } else { &self.built_in };
            let is_new = self.sessions().all(|it| *it.id() != id);
            let Some(book) = books.iter().find(|book| is_new && book.name == id.name) else { continue };
            let mut session = match open.iter().position(|it| *it.id() == id) {
                Some(at) => open.swap_remove(at),
                None => Session::open_on(id.kind, book.clone(), shelf, self.rng.random(), Some(self.today)),
            };
            session.act(Action::Refresh, shelf);
            self.others.push(session);
        }
    }

    /// Picks the book of the next task. All that have one are equally likely, whatever their size.
    fn pass_on(&mut self, shelf: &Shelf, is_due_first: bool) {
        self.gather(shelf);
        let wants_due = is_due_first && self.sessions().any(Session::has_due);
        let fits = |it: &&Session| if wants_due { it.has_due() } else { it.can_draw() };
        let books = [&self.shown].into_iter().chain(&self.others).filter(fits);
        let Some(id) = books.choose(&mut self.rng).map(|it| it.id().clone()) else { return };
        if id != *self.id() && self.turn_to(&id, shelf) {
            self.shown.step(shelf, if is_due_first { Session::deal } else { Session::draw });
        }
    }

    /// Returns whether the book is in this sitting.
    fn turn_to(&mut self, id: &BookId, shelf: &Shelf) -> bool {
        if let Some(other) = self.others.iter_mut().find(|other| other.id() == id) {
            std::mem::swap(&mut self.shown, other);
            shelf.choose(id);
        }
        self.id() == id
    }
}

impl Shelf<'_> {
    /// The books that are studied together. Some may be gone.
    pub(super) fn mix(&self) -> Vec<BookId> {
        self.read(&MixedBooks::key()).unwrap_or_default().data
    }

    pub(super) fn set_mix(&self, mix: Vec<BookId>) -> Result<(), StoreError> {
        if mix.len() < 2 {
            self.0.remove(MixedBooks::KEY);
            return Ok(());
        }
        self.write(&MixedBooks::key(), &mix.into())
    }

    /// For a book that is not open. A fault of the store is reported when it is.
    fn set_exam(&self, id: &BookId, exam: Option<Day>) {
        if let Ok(mut progress) = self.stored_progress(id) {
            progress.course.exam = exam;
            self.set_progress(id, &progress).ok();
        }
    }
}
