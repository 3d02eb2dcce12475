//! What the end of a run records, and what the end screen says of it.

use oracle_common::stored::Stored;
use oracle_words::{Message, msg};

use super::{Device, Slot};
use crate::{
    engine::{Ending, FULL_POINTS, Points, SavedRun, WallTime},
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

    pub(super) fn has_just_ended(self, run: &SavedRun) -> bool {
        self.keeper.load(&LastRun::key()).is_some_and(|last| last.run.setup == run.setup)
    }

    /// The run that ended last, if it was of this series and slot, with or without No spoilers.
    pub fn recap(self, series: &str, wanted: Slot) -> Option<Recap> {
        let FinishedRun { run, previous_best } = self.keeper.load(&LastRun::key())?;
        let (slot, score) = (Slot::of_run(&run), run.standing.score);
        let is_wanted = slot.limited(false) == wanted.limited(false);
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
            Some(Ending::Complete) if self.run.level().is_some() => self.praise(),
            Some(Ending::WrongBook) => msg!("end-wrong-book"),
            Some(Ending::Time) => msg!("end-time"),
            Some(Ending::Complete) => msg!("end-complete"),
            Some(Ending::Lives) => msg!("end-lives"),
            Some(Ending::Stopped) => msg!("end-stopped"),
            None => msg!("end-cut-short"),
        }
    }

    /// Why the run has ended, if neither the player nor the rules ended it.
    pub fn reason(&self) -> Option<Message> {
        self.run.standing.ending.is_none().then(|| msg!("end-cut-short-why"))
    }

    /// The most that a run of Pinpoint could have scored.
    pub fn most(&self) -> Option<Points> {
        self.run.level().map(|_| Points::whole(FULL_POINTS.saturating_mul(self.run.standing.asked)))
    }

    /// Pins at random score about a tenth of the most.
    fn praise(&self) -> Message {
        let most = u64::from(self.most().unwrap_or_default().halves());
        match (u64::from(self.run.standing.score.halves()) * 100).checked_div(most).unwrap_or(0) {
            100.. => msg!("praise-perfect"),
            85.. => msg!("praise-superb"),
            65.. => msg!("praise-very-good"),
            45.. => msg!("praise-good"),
            25.. => msg!("praise-fair"),
            _ => msg!("praise-low"),
        }
    }

    /// How many were right, and how the score compares.
    pub fn facts(&self) -> Message {
        let (right, asked, best) = (self.run.standing.right, self.run.standing.asked, self.best);
        match self.slot {
            Slot::Pinpoint(_) => msg!("end-facts-pinpoint", right, asked, best),
            Slot::LimitedPinpoint(_) => msg!("end-facts-pinpoint-no-spoilers", right, asked, best),
            Slot::Mode(_) => msg!("end-facts", right, asked, best),
            Slot::Limited(_) => msg!("end-facts-no-spoilers", right, asked, best),
            _ => msg!("end-facts-practice", right, asked),
        }
    }
}
