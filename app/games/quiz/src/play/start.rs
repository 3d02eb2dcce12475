//! Whether to resume a run or to start one.

use std::sync::Arc;

use super::{Device, Sitting, Slot};
use crate::{
    catalog::Series,
    engine::{
        Level, Mode, Occasion, Order, Place, Points, Puzzle, SavedRun, Seed, Session, Setup, SetupError, Sheet,
        WallTime,
    },
};

/// Why there is nothing to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSitting {
    /// The saved run's books are gone, so it has ended with its score.
    Ended,
    /// A round is started on its own page, and this one hasn't been.
    NotStarted,
    /// A new run of Pinpoint needs its passages first: see [`Device::start_pinpoint`].
    NeedsSheet(Level),
    CantStart(SetupError, Cure),
}

/// What the player can change so that a run can start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    Ticks,
    Reading,
    Mode,
}

/// What a mode's card says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeStatus {
    pub best: Option<Points>,
    /// The score of the run in progress.
    pub resumes_at: Option<Points>,
    /// How many questions that run has had.
    pub answered: u32,
}

impl<'a> Device<'a> {
    /// Resumes the run in a slot, or starts one with `new_seed`. With No spoilers on, a mode has a slot of its own.
    pub fn open(
        self,
        series: &Arc<Series>,
        slot: Slot,
        new_seed: &dyn Fn() -> Seed,
        now: WallTime,
    ) -> Result<Sitting<'a>, NoSitting> {
        let read = self.reading_limit(series);
        let slot = slot.limited(read.is_some());
        let session = match (self.run(&series.id, slot), slot.mode()) {
            (Some(saved), _) => Session::resume_within(series.clone(), &saved, read, now).map_err(|_| {
                self.finish(&saved, slot, now);
                NoSitting::Ended
            }),
            (None, Some(mode)) => {
                let cure = match read {
                    _ if mode.has_ticks() => Cure::Ticks,
                    Some(_) => Cure::Reading,
                    None => Cure::Mode,
                };
                let setup = Setup::seeded(series, mode, new_seed(), &self.ticks(series), read);
                Session::begin(series.clone(), setup).map_err(|error| NoSitting::CantStart(error, cure))
            }
            (None, None) => Err(slot.level().map_or(NoSitting::NotStarted, NoSitting::NeedsSheet)),
        };
        Ok(Sitting::new(self, session?, slot))
    }

    /// Puts a new run of Pinpoint in its slot, for [`Self::open`] to find, unless another tab has been quicker.
    pub fn start_pinpoint(self, series: &Arc<Series>, order: &Order, sheet: Sheet) -> Result<(), NoSitting> {
        let slot = Slot::Pinpoint(order.level).limited(order.read.is_some());
        let cure = if slot.is_limited() { Cure::Reading } else { Cure::Mode };
        let session = Session::begin_with(series.clone(), order.setup(series), Some(Arc::new(sheet)));
        let session = session.map_err(|error| NoSitting::CantStart(error, cure))?;
        if self.run(&series.id, slot).is_none() {
            self.set_run(session.saved(), slot);
        }
        Ok(())
    }

    /// Resumes the run that a puzzle's page has started. One that doesn't fit the puzzle is dropped.
    pub fn open_puzzle(self, puzzle: &Puzzle, slot: Slot, now: WallTime) -> Option<Sitting<'a>> {
        let saved = self.run(&puzzle.series.id, slot)?;
        let session = Session::resume(puzzle.series.clone(), &saved, now);
        let session = session.inspect_err(|_| self.forget_run(&puzzle.series.id, slot)).ok()?;
        Some(Sitting::new(self, session, slot))
    }

    /// What practice may ask: all that the player has read.
    pub fn practice_setup(self, series: &Series, seed: Seed) -> Setup {
        Setup::seeded(series, Mode::Normal, seed, &[], self.reading_limit(series))
    }

    /// Puts a round of these places in the slot for practice.
    pub fn start_practice(self, series: &Arc<Series>, setup: Setup, places: Vec<Place>) -> Result<(), SetupError> {
        let session = Session::begin(series.clone(), setup.with_round(Occasion::Practice, places))?;
        self.set_run(session.saved(), Slot::Practice);
        Ok(())
    }

    pub fn has_practice_to_resume(self, series: &str) -> bool {
        self.run(series, Slot::Practice).is_some_and(|run| !run.moves.is_empty())
    }

    /// [`Self::status`], after [dropping](Self::drop_unbegun) a run that was only looked at.
    pub fn mode_status(self, series: &Series, mode: Mode) -> ModeStatus {
        self.drop_unbegun(series, Slot::Mode(mode));
        self.status(series, Slot::Mode(mode))
    }

    /// The slot that a mode or a level has now, with No spoilers on or off.
    pub fn slot_now(self, series: &Series, slot: Slot) -> Slot {
        slot.limited(self.reading_limit(series).is_some())
    }

    /// Drops a run that was only looked at, so that the player gets a fresh one with its clock full.
    pub fn drop_unbegun(self, series: &Series, slot: Slot) {
        let slot = self.slot_now(series, slot);
        if self.run(&series.id, slot).is_some_and(|run| !run.is_begun()) {
            self.forget_run(&series.id, slot);
        }
    }

    pub fn status(self, series: &Series, slot: Slot) -> ModeStatus {
        let slot = self.slot_now(series, slot);
        let standing = self.run(&series.id, slot).filter(SavedRun::is_begun).map(|run| run.standing);
        ModeStatus {
            best: self.best(&series.id, slot),
            resumes_at: standing.map(|standing| standing.score),
            answered: standing.map_or(0, |standing| standing.asked),
        }
    }
}
