//! What one browser knows of its player.

use oracle_common::stored::{Keeper, Key};

use super::Slot;
use crate::{
    catalog::Series,
    engine::{Points, SavedRun},
    history::History,
    stored::{Answers, Best, FirstSiteBest, RunInProgress, TickedBooks},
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

    pub fn set_ticks(self, series: &str, keys: Vec<String>) {
        self.keeper.replace(&Key::<TickedBooks>::new(series), keys);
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
