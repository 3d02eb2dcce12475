//! What the end of a run records, and what the end screen says of it.

use oracle_common::stored::Stored;
use oracle_words::{Message, msg};

use super::{Device, Slot};
use crate::{
    engine::{Ending, Points, SavedRun, WallTime},
    stored::{Best, FinishedRun, LastRun},
};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recap {
    pub run: SavedRun,
    pub slot: Slot,
    /// This run included.
    pub best: Points,
    pub is_new_best: bool,
}

impl Device<'_> {
    /// Takes a run out of its slot and into the history. A puzzle's own page keeps the rest of its result.
    pub(super) fn finish(self, run: &SavedRun, slot: Slot, now: WallTime) {
        // First, since it frees the room that the rest needs.
        self.forget_run(&run.series, slot);
        self.change_history(&run.series, &|history| history.add_run(run, now));
        if slot.is_puzzle() {
            return;
        }
        let (score, previous_best) = (run.standing.score, self.best(&run.series, slot));
        if beats(score, previous_best, slot) {
            self.keeper.update(&Best::of(&run.series, slot), |best| *best = Some(score).max(*best));
        }
        self.keeper.replace(&LastRun::key(), FinishedRun { run: run.clone(), previous_best });
    }

    /// The run that ended last, if it was of this series and slot, with or without No spoilers.
    pub fn recap(self, series: &str, wanted: Slot) -> Option<Recap> {
        let FinishedRun { run, previous_best } = self.keeper.load(&LastRun::key())?;
        let (slot, score) = (Slot::of(&run.setup), run.standing.score);
        let is_wanted = slot == wanted || (slot.mode().is_some() && slot.mode() == wanted.mode());
        (is_wanted && run.series == series).then(|| Recap {
            run,
            slot,
            best: score.max(previous_best.unwrap_or_default()),
            is_new_best: beats(score, previous_best, slot),
        })
    }
}

fn beats(score: Points, best: Option<Points>, slot: Slot) -> bool {
    slot.has_best() && score > best.unwrap_or_default()
}

impl Recap {
    pub fn headline(&self) -> Message {
        match self.run.standing.ending {
            Some(Ending::WrongBook) => msg!("end-wrong-book"),
            Some(Ending::Time) => msg!("end-time"),
            Some(Ending::Complete) => msg!("end-complete"),
            Some(Ending::Lives) => msg!("end-lives"),
            Some(Ending::Stopped) | None => msg!("end-stopped"),
        }
    }

    /// How many were right, and how the score compares.
    pub fn facts(&self) -> Message {
        let (right, asked, best) = (self.run.standing.right, self.run.standing.asked, self.best);
        match self.slot {
            Slot::Mode(_) => msg!("end-facts", right, asked, best),
            Slot::Limited(_) => msg!("end-facts-no-spoilers", right, asked, best),
            _ => msg!("end-facts-practice", right, asked),
        }
    }
}
