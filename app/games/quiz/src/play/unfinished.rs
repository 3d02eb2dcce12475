//! The runs that a player has left, and may want to go on with.

use oracle_common::stored::Key;

use super::{Device, Slot};
use crate::{
    engine::{Points, SavedRun},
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
            let slot = match Slot::of(&run.setup) {
                Slot::Daily(day) if RunInProgress::of(&run.series, Slot::Archive(day)).id() == key.id() => {
                    Slot::Archive(day)
                }
                slot => slot,
            };
            Some((slot, run))
        })
    }

    /// Of every series. A run that was only looked at is not among them.
    pub fn runs_to_continue(self) -> Vec<Unfinished> {
        // A mode's address opens its run with No spoilers on or its run with that off, whichever holds now.
        let is_reachable =
            |slot: Slot, run: &SavedRun| !matches!(slot, Slot::Limited(_)) || self.reading(&run.series).is_some();
        let runs: Vec<_> =
            self.all_runs().filter(|(slot, run)| !run.moves.is_empty() && is_reachable(*slot, run)).collect();
        let told = |(slot, run): (Slot, SavedRun)| Unfinished {
            series: run.series,
            slot,
            score: run.standing.score,
            answered: run.standing.asked,
        };
        runs.into_iter().map(told).collect()
    }
}
