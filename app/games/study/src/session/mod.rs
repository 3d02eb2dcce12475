//! The drawing page: one book, its progress and the task on show.

mod calendar;

use std::collections::BTreeSet;
use std::sync::Arc;

use oracle_words::{Message, msg};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::book::{Book, BookId, Kind, Task, chooser, opening_book};
use super::course::Day;
use super::draw::{NoDraw, draw, waits, why_not};
use super::progress::{Change, Progress};
use super::shelf::{Shelf, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Randomize,
    Complete,
    Reset,
    /// Reopens the chosen chapters only.
    GoAgain,
    Undo,
    /// Ticks or unticks one task in the grid.
    Mark(Task, bool),
    Tick(u32, bool),
    TickOnly(BTreeSet<u32>),
    TickAll,
    /// Takes in what another tab has stored.
    Refresh,
}

/// What Undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoable {
    Complete(Task),
    Reset,
    GoAgain,
}

#[derive(Debug)]
struct Undo {
    /// `None` for Struggled.
    what: Option<Undoable>,
    change: Change,
    shown: Option<Task>,
}

#[derive(Debug)]
pub struct Session {
    id: BookId,
    book: Arc<Book>,
    progress: Progress,
    /// Changes that the store has refused so far. They still count on this page, and are tried again with the next.
    unsaved: Vec<Change>,
    fault: Option<StoreError>,
    shown: Option<Task>,
    /// The task on show was not drawn, but picked by the learner.
    is_asked_for: bool,
    /// Only a [`Sitting`](crate::Sitting) knows the day.
    today: Option<Day>,
    draws: u32,
    undo: Option<Undo>,
    rng: ChaCha8Rng,
}

impl Session {
    pub fn open(kind: Kind, book: Book, shelf: &Shelf, seed: u64) -> Self {
        Self::open_on(kind, book, shelf, seed, None)
    }

    pub(super) fn open_on(kind: Kind, book: Book, shelf: &Shelf, seed: u64, today: Option<Day>) -> Self {
        let mut session = Self {
            id: BookId { kind, name: book.name.clone() },
            book: Arc::new(book),
            progress: Progress::default(),
            unsaved: Vec::new(),
            fault: None,
            shown: None,
            is_asked_for: false,
            today,
            draws: 0,
            undo: None,
            rng: ChaCha8Rng::seed_from_u64(seed),
        };
        session.shown = session.bookmarked(shelf);
        session.act(Action::Refresh, shelf);
        session
    }

    /// Opens the `wanted` book or, if that is gone, the first. `None` if there is no book at all.
    pub fn open_wanted(wanted: Option<&BookId>, built_in: &[Book], shelf: &Shelf, seed: u64) -> Option<Self> {
        Self::open_wanted_on(wanted, built_in, shelf, seed, None)
    }

    pub(super) fn open_wanted_on(
        wanted: Option<&BookId>,
        built_in: &[Book],
        shelf: &Shelf,
        seed: u64,
        today: Option<Day>,
    ) -> Option<Self> {
        let personal = shelf.books().unwrap_or_default();
        let chooser = chooser(built_in, &personal);
        let id = opening_book(&chooser, wanted)?;
        let books = if id.kind == Kind::Personal { &personal } else { built_in };
        let book = books.iter().find(|book| book.name == id.name)?;
        Some(Self::open_on(id.kind, book.clone(), shelf, seed, today))
    }

    /// Takes in what another tab has stored. If this book is gone, the last chosen is opened, which follows a rename.
    pub fn catch_up(&mut self, built_in: &[Book], shelf: &Shelf, seed: u64) {
        if self.id.kind == Kind::BuiltIn || matches!(shelf.book(&self.id.name), Ok(Some(_))) {
            self.act(Action::Refresh, shelf);
        } else if let Some(other) =
            Self::open_wanted_on(shelf.settings().chosen.as_ref(), built_in, shelf, seed, self.today)
        {
            *self = other;
        }
    }

    pub fn id(&self) -> &BookId {
        &self.id
    }

    pub fn book(&self) -> &Arc<Book> {
        &self.book
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn shown(&self) -> Option<Task> {
        self.shown
    }

    /// Changes with every draw, even one of the same task.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    pub fn no_draw(&self) -> Option<NoDraw> {
        why_not(&self.book, &self.progress)
    }

    /// Why nothing can be drawn, and what to do about it.
    pub fn advice(&self) -> Option<Message> {
        if self.shown.is_some() {
            return None;
        }
        let Some(why) = self.no_draw() else { return Some(msg!("study-all-waiting")) };
        Some(match why {
            NoDraw::ChosenFinished => msg!("study-chosen-finished"),
            NoDraw::NothingTicked => msg!("study-nothing-ticked"),
            NoDraw::BookFinished if self.book.task_count() == 0 => msg!("study-book-empty"),
            NoDraw::BookFinished => msg!("study-book-finished"),
        })
    }

    pub fn can_go_again(&self) -> bool {
        self.no_draw().is_some() && !self.chosen_chapters().is_empty()
    }

    pub fn undoable(&self) -> Option<Undoable> {
        self.undo.as_ref().and_then(|undo| undo.what)
    }

    /// Why progress is not being kept.
    pub fn fault(&self) -> Option<&StoreError> {
        self.fault.as_ref()
    }

    pub fn act(&mut self, action: Action, shelf: &Shelf) {
        self.step(shelf, |session| session.apply(action));
    }

    pub(super) fn report(&mut self, fault: StoreError) {
        self.fault = Some(fault);
    }

    /// Makes a change to what is stored by now.
    pub(super) fn step(&mut self, shelf: &Shelf, change: impl FnOnce(&mut Self)) {
        let book_is_unchanged = self.follow_book(shelf);
        self.load(shelf);
        // After an edit in another tab, the numbers in the action may mean other chapters.
        if book_is_unchanged {
            change(self);
            self.save(shelf);
        }
        let is_wanted = |task: Task| {
            self.is_asked_for
                || (self.progress.chapter(&self.book, task.chapter).chosen && !waits(&self.progress, task, self.today))
        };
        if self.shown.is_none_or(|task| self.progress.is_done(task) || !is_wanted(task)) {
            self.deal();
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Refresh => {}
            Action::Randomize | Action::Complete if self.no_draw().is_some() && !self.is_asked_for => {}
            Action::Randomize => self.draw(),
            Action::Complete => {
                if let Some(task) = self.shown.filter(|&task| !self.progress.is_done(task)) {
                    self.offer_undo(Undoable::Complete(task), Change::Mark(task, false));
                    self.mark(task, true);
                }
            }
            Action::Reset => self.forget(Undoable::Reset, Change::Reset),
            Action::GoAgain if !self.can_go_again() => {}
            Action::GoAgain => self.forget(Undoable::GoAgain, Change::Reopen(self.chosen_chapters())),
            Action::Undo => {
                if let Some(undo) = self.undo.take() {
                    self.record(undo.change);
                    self.show(undo.shown);
                    self.is_asked_for = undo.shown.is_some_and(|task| self.wait(task).is_some());
                }
            }
            Action::Mark(task, done) => {
                self.undo.take_if(|undo| undo.what == Some(Undoable::Complete(task)));
                self.mark(task, done);
            }
            Action::Tick(chapter, _) if self.progress.chapter(&self.book, chapter).is_exhausted() => {}
            Action::Tick(chapter, ticked) => self.record(Change::Tick(chapter, ticked)),
            Action::TickOnly(ticked) => {
                let numbers = self.book.numbered().map(|(number, _)| number);
                self.record(Change::Untick(numbers.filter(|number| !ticked.contains(number)).collect()));
            }
            Action::TickAll => self.record(Change::Untick(BTreeSet::new())),
        }
    }

    fn forget(&mut self, what: Undoable, change: Change) {
        // A second Reset has nothing to forget, and must not cost the way back from the first.
        if self.progress.has_work() || (self.undo.is_none() && !self.progress.unticked.is_empty()) {
            self.offer_undo(what, Change::Restore(self.progress.clone()));
        }
        self.record(change);
        self.draw();
    }

    fn chosen_chapters(&self) -> BTreeSet<u32> {
        let chapters = self.progress.chapters(&self.book);
        chapters.filter(|(_, state)| state.chosen && state.tasks > 0).map(|(number, _)| number).collect()
    }

    fn offer_undo(&mut self, what: Undoable, change: Change) {
        self.undo = Some(Undo { what: Some(what), change, shown: self.shown });
    }

    fn record(&mut self, change: Change) {
        self.progress.apply(&change, &self.book);
        self.unsaved.push(change);
    }

    pub(super) fn draw(&mut self) {
        let task = draw(&self.book, &self.progress, self.today, &mut self.rng);
        self.show(task);
    }

    fn show(&mut self, task: Option<Task>) {
        (self.shown, self.is_asked_for) = (task, false);
        self.draws = self.draws.wrapping_add(task.is_some().into());
    }

    /// Whether the book is still as this page knew it.
    fn follow_book(&mut self, shelf: &Shelf) -> bool {
        let (Kind::Personal, Ok(stored)) = (self.id.kind, shelf.book(&self.id.name)) else { return true };
        let Some(stored) = stored else { return false };
        if stored == *self.book {
            return true;
        }
        self.book = Arc::new(stored);
        (self.shown, self.undo) = (None, None);
        self.unsaved.clear();
        false
    }

    fn load(&mut self, shelf: &Shelf) {
        let stored = shelf.progress(&self.id, &self.book);
        self.fault = stored.as_ref().err().cloned();
        self.progress = stored.unwrap_or_default();
        for change in &self.unsaved {
            self.progress.apply(change, &self.book);
        }
    }

    fn save(&mut self, shelf: &Shelf) {
        // What can't be read is not written over until the learner says so.
        if self.unsaved.is_empty() || self.fault.is_some() {
            return;
        }
        match shelf.set_progress(&self.id, &self.progress) {
            Ok(()) => self.unsaved.clear(),
            Err(fault) => self.fault = Some(fault),
        }
    }
}
