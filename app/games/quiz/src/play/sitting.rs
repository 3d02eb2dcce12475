//! A run that is being played on this device, which saves it after every change.

use std::sync::Arc;

use super::{Device, Slot};
use crate::{
    catalog::Series,
    engine::{Action, Phase, Place, Prompt, Record, Refused, SavedRun, Session, WallTime},
};

/// Gives a question's text, if it has come.
type AtHand<'a> = &'a dyn Fn(Place) -> Option<Prompt>;

pub struct Sitting<'a> {
    device: Device<'a>,
    session: Session,
    slot: Slot,
    is_finished: bool,
}

/// What is left for the page to do after a change.
#[must_use]
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Sequel {
    pub answer: Option<NewAnswer>,
    /// The run, if it has just ended. It is then no longer saved in its slot.
    pub finished: Option<SavedRun>,
    pub overtaken: Option<Overtaken>,
}

/// Why a sitting is out of date. It saves nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overtaken {
    /// Its slot has a later state of the run, or a new run. Open the slot again.
    PlayedOn,
    Ended,
}

/// An answer that the history lacks. The history is large, so a page notes it once the feedback is on the screen.
#[derive(Debug)]
pub struct NewAnswer {
    series: Arc<Series>,
    record: Record,
    at: WallTime,
}

impl NewAnswer {
    pub fn note(self, device: Device) {
        device.change_history(&self.series.id, &|history| history.add_answer(&self.series, &self.record, self.at));
    }
}

impl<'a> Sitting<'a> {
    pub(super) fn new(device: Device<'a>, session: Session, slot: Slot) -> Self {
        // Writing what was just read could undo a move that another tab has made meanwhile.
        if device.run(&session.saved().series, slot).is_none_or(|stored| stored.setup != session.saved().setup) {
            device.set_run(session.saved(), slot);
        }
        Self { device, session, slot, is_finished: false }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn slot(&self) -> Slot {
        self.slot
    }

    /// What another tab has done to the run since this tab saved it, if that makes this tab's copy out of date.
    pub fn overtaken(&self) -> Option<Overtaken> {
        let mine = self.session.saved();
        match self.device.run(&mine.series, self.slot) {
            _ if self.is_finished => None,
            Some(stored) => {
                (stored.setup != mine.setup || !mine.moves.starts_with(&stored.moves)).then_some(Overtaken::PlayedOn)
            }
            // A series' page drops a run that was only looked at, which is no reason to stop looking.
            None if !mine.is_begun() && !self.slot.is_puzzle() && !self.device.has_just_ended(mine) => None,
            None => Some(Overtaken::Ended),
        }
    }

    /// Makes a move and [goes on](Self::go_on). A refused move changes nothing, and nor does one in a tab that is behind.
    pub fn act(&mut self, action: Action, at_hand: AtHand, now: WallTime) -> Result<Sequel, Refused> {
        if let overtaken @ Some(_) = self.overtaken() {
            return Ok(Sequel { overtaken, ..Sequel::default() });
        }
        let asked = self.session.run().standing().asked;
        self.session.act(action, now)?;
        let record = self.session.saved().records.last().filter(|_| self.session.run().standing().asked > asked);
        let answer =
            record.map(|record| NewAnswer { series: self.session.series().clone(), record: record.clone(), at: now });
        Ok(Sequel { answer, ..self.save(at_hand, now) })
    }

    /// Takes any text that the run is waiting for, and saves or finishes it. Call it first, and whenever text comes.
    pub fn go_on(&mut self, at_hand: AtHand, now: WallTime) -> Sequel {
        match self.overtaken() {
            None if self.session.wanted().is_none() && self.session.run().phase() != Phase::Over => Sequel::default(),
            None => self.save(at_hand, now),
            overtaken => Sequel { overtaken, ..Sequel::default() },
        }
    }

    fn save(&mut self, at_hand: AtHand, now: WallTime) -> Sequel {
        while let Some(place) = self.session.wanted()
            && let Some(prompt) = at_hand(place)
        {
            self.session.supply(place, prompt, now);
        }
        let saved = self.session.saved();
        if self.session.run().phase() != Phase::Over {
            self.device.set_run(saved, self.slot);
        } else if !self.is_finished {
            self.is_finished = true;
            self.device.finish(saved, self.slot, now);
            return Sequel { finished: Some(saved.clone()), ..Sequel::default() };
        }
        Sequel::default()
    }
}
