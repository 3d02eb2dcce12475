//! Results on their way to the server: which is sent when, and what is kept of it.
//!
//! All that is known of a parcel is in the store, so every tab sees the same, and a later visit goes on from there.
//! Times are milliseconds since 1970.

mod parcel;
#[cfg(test)]
mod tests;

use oracle_words::Message;
pub use parcel::{Parcel, Parcels, Stage};

use crate::stored::{Keeper, Key};

/// How long a tab has a parcel to itself. It is longer than a call waits for its answer.
const CLAIM_MS: u64 = 20_000;
const FIRST_PAUSE_MS: u64 = 2_000;
const LONGEST_PAUSE_MS: u64 = 60_000;
/// How many finished parcels are remembered, and how many of those keep their reply or their body.
const REMEMBERED: usize = 100;
const KEPT_WHOLE: usize = 5;

/// The outcome of one attempt to send a parcel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// With the reply.
    Taken(String),
    /// Another try may go better.
    Failed(Message),
    PutOff {
        cause: Message,
        seconds: u32,
    },
    Refused(Message),
}

#[derive(Clone, Copy)]
pub struct Outbox<'a>(&'a Keeper);

impl<'a> Outbox<'a> {
    pub const fn new(keeper: &'a Keeper) -> Self {
        Self(keeper)
    }

    /// The oldest first.
    pub fn parcels(self) -> Vec<Parcel> {
        let mut parcels: Vec<Parcel> = Vec::new();
        // There are few, and `sort` would add kilobytes to the WASM.
        for parcel in Key::<Parcels>::all_in(self.0).iter().filter_map(|key| self.0.load(key)) {
            parcels.insert(parcels.partition_point(|other| other.posted_at <= parcel.posted_at), parcel);
        }
        parcels
    }

    pub fn parcel(self, id: &str) -> Option<Parcel> {
        self.0.load(&Key::<Parcels>::new(id))
    }

    /// The first parcel with an id stands, unless it was refused.
    pub fn post(self, mut parcel: Parcel, dice: u64, now: u64) {
        if self.parcel(&parcel.id).is_some_and(|first| !first.is_refused()) {
            return;
        }
        let others = self.parcels();
        // Keep only a group's best and latest parcels, so that a long time offline doesn't fill the storage.
        let is_rival =
            |other: &&Parcel| other.is_on_the_way() && !other.group.is_empty() && other.group == parcel.group;
        let rivals = others.iter().filter(is_rival);
        let best = rivals.clone().filter(|rival| rival.worth > parcel.worth).max_by_key(|rival| rival.worth);
        rivals.filter(|rival| Some(*rival) != best).for_each(|rival| self.discard(&rival.id));
        parcel.posted_at = others.last().map_or(now, |last| now.max(last.posted_at.saturating_add(1)));
        parcel.ticket = format!("{dice:016x}");
        self.keep(parcel);
    }

    /// Takes the oldest parcel that is due, and keeps other tabs from sending it.
    pub fn claim(self, now: u64) -> Option<Parcel> {
        let mut parcel = self.parcels().into_iter().find(|parcel| wait_for(parcel, now) == Some(0))?;
        (parcel.stage, parcel.due) = (Stage::Sending, now + CLAIM_MS);
        self.keep(parcel.clone());
        Some(parcel)
    }

    /// Notes what came of a parcel that was claimed.
    pub fn settle(self, sent: &Parcel, outcome: Outcome, now: u64) {
        // Meanwhile another tab may have delivered it, or put another in its place.
        let is_still_open = |parcel: &Parcel| parcel.ticket == sent.ticket && !parcel.is_delivered();
        let Some(mut parcel) = self.parcel(&sent.id).filter(is_still_open) else { return };
        (parcel.stage, parcel.cause) = match outcome {
            Outcome::Taken(reply) => {
                parcel.body.clear();
                parcel.reply = if parcel.wants_reply { reply } else { String::new() };
                (Stage::Delivered, None)
            }
            Outcome::Failed(cause) => {
                parcel.due = now + (FIRST_PAUSE_MS << parcel.failures.min(8)).min(LONGEST_PAUSE_MS);
                parcel.failures = parcel.failures.saturating_add(1);
                (Stage::Waiting, Some(cause))
            }
            Outcome::PutOff { cause, seconds } => {
                parcel.due = now + (u64::from(seconds) * 1000).clamp(1000, LONGEST_PAUSE_MS);
                (Stage::PutOff, Some(cause))
            }
            Outcome::Refused(cause) => (Stage::Refused, Some(cause)),
        };
        self.keep(parcel);
        self.tidy();
    }

    /// Makes all that wait due, since the server may be back.
    pub fn hurry(self) {
        let is_pausing = |parcel: &Parcel| parcel.stage == Stage::Waiting && parcel.due > 0;
        self.parcels().into_iter().filter(is_pausing).for_each(|parcel| self.make_due(parcel));
    }

    /// Makes one due at the player's wish, even if it was refused.
    pub fn retry(self, id: &str) {
        if let Some(parcel) =
            self.parcel(id).filter(|parcel| !matches!(parcel.stage, Stage::Sending | Stage::Delivered))
        {
            self.make_due(parcel);
        }
    }

    /// Gives up a claim, for a tab that is closing.
    pub fn release(self, id: &str) {
        if let Some(parcel) = self.parcel(id).filter(|parcel| parcel.stage == Stage::Sending) {
            self.make_due(parcel);
        }
    }

    /// The player has seen why it was refused.
    pub fn dismiss(self, id: &str) {
        if let Some(mut parcel) = self.parcel(id).filter(|parcel| parcel.stage == Stage::Refused) {
            parcel.stage = Stage::Dismissed;
            self.keep(parcel);
        }
    }

    pub fn discard(self, id: &str) {
        self.0.forget(&Key::<Parcels>::new(id));
    }

    /// Puts a discarded parcel back in the outbox, with the ticket that it had.
    pub fn restore(self, parcel: Parcel) {
        if self.parcel(&parcel.id).is_none() {
            self.make_due(parcel);
        }
    }

    /// The time until a parcel is due, if any is on its way.
    pub fn next_try(self, now: u64) -> Option<u64> {
        self.parcels().iter().filter_map(|parcel| wait_for(parcel, now)).min()
    }

    fn make_due(self, mut parcel: Parcel) {
        (parcel.stage, parcel.due) = (Stage::Waiting, 0);
        self.keep(parcel);
    }

    fn keep(self, parcel: Parcel) {
        self.0.replace(&Key::<Parcels>::new(&parcel.id), parcel);
    }

    fn tidy(self) {
        let is_finished = |parcel: &Parcel| matches!(parcel.stage, Stage::Delivered | Stage::Dismissed);
        for (age, mut parcel) in self.parcels().into_iter().rev().filter(is_finished).enumerate().skip(KEPT_WHOLE) {
            if age >= REMEMBERED || parcel.is_refused() {
                self.discard(&parcel.id);
            } else if !parcel.reply.is_empty() {
                parcel.reply.clear();
                self.keep(parcel);
            }
        }
    }
}

fn wait_for(parcel: &Parcel, now: u64) -> Option<u64> {
    let wait = parcel.due.saturating_sub(now);
    // No pause is that long, so the clock has been set back.
    parcel.is_on_the_way().then_some(if wait > LONGEST_PAUSE_MS { 0 } else { wait })
}
