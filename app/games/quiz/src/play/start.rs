//! Whether to resume a run or to start one.

use std::sync::Arc;

use super::{Device, Sitting, Slot};
use crate::{
    catalog::Series,
    engine::{Mode, Occasion, Place, Points, Puzzle, Seed, Session, Setup, SetupError, WallTime},
};

/// Why there is nothing to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoSitting {
    /// The saved run's books are gone, so it has ended with its score.
    Ended,
    /// A round is started on its own page, and this one hasn't been.
    NotStarted,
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
        let slot = slot.mode().map_or(slot, |mode| Slot::new(mode, read.is_some()));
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
            (None, None) => Err(NoSitting::NotStarted),
        };
        Ok(Sitting::new(self, session?, slot))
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

    /// A run that was only looked at is dropped here, so that the player gets a fresh one with its clock full.
    pub fn mode_status(self, series: &Series, mode: Mode) -> ModeStatus {
        let slot = Slot::new(mode, self.reading_limit(series).is_some());
        let mut run = self.run(&series.id, slot);
        if run.take_if(|run| run.moves.is_empty() && run.carried.is_none()).is_some() {
            self.forget_run(&series.id, slot);
        }
        ModeStatus { best: self.best(&series.id, slot), resumes_at: run.map(|run| run.standing.score) }
    }
}
