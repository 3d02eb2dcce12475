//! The runs that a player has left, and may want to go on with.

use oracle_common::stored::Key;

use super::{Device, Slot};
use crate::{
    engine::{Points, SavedRun, WallTime},
    stored::RunInProgress,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unfinished {
    pub series: String,
    pub slot: Slot,
    pub score: Points,
    pub answered: u32,
}

impl Device<'_> {
    fn all_runs(self) -> impl Iterator<Item = (Slot, SavedRun)> {
        Key::<RunInProgress>::all_in(self.keeper).into_iter().filter_map(move |key| {
            let run = self.keeper.load(&key)?;
            let slot = match Slot::of_run(&run) {
                Slot::Daily(day) if RunInProgress::of(&run.series, Slot::Archive(day)).id() == key.id() => {
                    Slot::Archive(day)
                }
                slot => slot,
            };
            Some((slot, run))
        })
    }

    /// Of every series, the last played first. A run that was only looked at is not among them.
    pub fn runs_to_continue(self) -> Vec<Unfinished> {
        // A mode's address opens its run with No spoilers on or its run with that off, whichever holds now.
        let is_reachable = |slot: Slot, run: &SavedRun| !slot.is_limited() || self.may_have_limit(&run.series);
        let mut runs: Vec<_> =
            self.all_runs().filter(|(slot, run)| run.is_begun() && is_reachable(*slot, run)).collect();
        runs.sort_by_key(|(_, run)| std::cmp::Reverse(run.last_played()));
        let told = |(slot, run): (Slot, SavedRun)| Unfinished {
            series: run.series,
            slot,
            score: run.standing.score,
            answered: run.standing.asked,
        };
        runs.into_iter().map(told).collect()
    }

    /// Ends the runs whose clock ran out while nobody was looking, and gives them, since their scores still count.
    pub fn end_timed_out_runs(self, now: WallTime) -> Vec<SavedRun> {
        let runs = self.all_runs().filter(|(slot, run)| !slot.is_puzzle() && run.is_begun());
        let ended = runs.filter_map(|(slot, run)| Some((slot, run.timed_out(now)?)));
        ended.collect::<Vec<_>>().into_iter().map(|(slot, run)| self.finish_with(run, slot, now)).collect()
    }

    /// Ends the run in a slot as "End run" would, to make room for another.
    pub fn end_run(self, series: &str, slot: Slot, now: WallTime) -> Option<SavedRun> {
        Some(self.finish_with(self.run(series, slot)?.stopped(), slot, now))
    }

    fn finish_with(self, run: SavedRun, slot: Slot, now: WallTime) -> SavedRun {
        self.finish(&run, slot, now);
        run
    }
}
