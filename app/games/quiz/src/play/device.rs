//! Reads and changes what the quiz has stored about the player in this browser.

use oracle_common::stored::{Keeper, Key, Stored};

use super::Slot;
use crate::{
    catalog::Series,
    engine::{Level, Points, SavedRun},
    history::History,
    stored::{Answers, Best, FirstSiteBest, LastLevel, RunInProgress, TickedBooks},
};

/// How many unfinished dailies and challenges a series keeps.
const UNFINISHED_PUZZLES: usize = 10;

/// The quiz's way to what is stored. Each change starts from what is there now, so that tabs don't undo each other's.
#[derive(Clone, Copy)]
pub struct Device<'a> {
    pub(super) keeper: &'a Keeper,
}

impl<'a> Device<'a> {
    pub const fn new(keeper: &'a Keeper) -> Self {
        Self { keeper }
    }

    /// The keys of the books ticked for Specific Books. At first, all are.
    pub fn ticks(self, series: &Series) -> Vec<String> {
        let ticked = self.keeper.load(&Key::<TickedBooks>::new(&series.id));
        ticked.unwrap_or_else(|| series.books.iter().map(|book| book.key.clone()).collect())
    }

    /// Gives the ticks as they are afterwards.
    pub fn change_ticks(self, series: &Series, edit: &dyn Fn(&mut Vec<String>)) -> Vec<String> {
        let mut keys = self.ticks(series);
        edit(&mut keys);
        self.set_ticks(&series.id, keys.clone());
        keys
    }

    pub fn set_ticks(self, series: &str, keys: Vec<String>) {
        self.keeper.replace(&Key::<TickedBooks>::new(series), keys);
    }

    /// The level of Pinpoint that was chosen last.
    pub fn level(self) -> Level {
        self.keeper.load(&LastLevel::key()).unwrap_or_default()
    }

    pub fn set_level(self, level: Level) {
        self.keeper.replace(&LastLevel::key(), level);
    }

    pub fn best(self, series: &str, slot: Slot) -> Option<Points> {
        self.keeper.load(&Best::of(series, slot)).or_else(|| self.keeper.load(&FirstSiteBest::of(series, slot)?))
    }

    pub fn history(self, series: &str) -> History {
        self.keeper.load(&Key::<Answers>::new(series)).unwrap_or_default()
    }

    pub(super) fn change_history(self, series: &str, edit: &dyn Fn(&mut History)) {
        self.keeper.update(&Key::<Answers>::new(series), |history| edit(history.get_or_insert_default()));
    }

    /// The run in progress.
    pub fn run(self, series: &str, slot: Slot) -> Option<SavedRun> {
        self.keeper.load(&RunInProgress::of(series, slot))
    }

    pub fn set_run(self, run: &SavedRun, slot: Slot) {
        self.keeper.replace(&RunInProgress::of(&run.series, slot), run.clone());
    }

    pub(super) fn forget_run(self, series: &str, slot: Slot) {
        self.keeper.forget(&RunInProgress::of(series, slot));
    }

    /// Days from the archive go first, and the latest daily last.
    pub fn make_room_for_puzzle(self, series: &str) {
        let unfinished = RunInProgress::puzzles(series, self.keeper);
        unfinished.iter().rev().skip(UNFINISHED_PUZZLES - 1).for_each(|key| self.keeper.forget(key));
    }
}
