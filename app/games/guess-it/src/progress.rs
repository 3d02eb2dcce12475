//! What is kept of a game between visits.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Millis, Set};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Indexes mean nothing once the set has changed.
    fingerprint: String,
    pub(super) lineup: Vec<u32>,
    /// In playing order, with each item at most once.
    pub(super) outcomes: Vec<Outcome>,
    /// The items for which something was revealed.
    pub(super) revealed: BTreeSet<u32>,
    pub(super) rounds: u32,
    pub(super) millis: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Its index in the set.
    pub item: u32,
    pub guessed: bool,
}

impl Progress {
    pub(super) fn new(set: &Set, lineup: Vec<u32>) -> Self {
        let fingerprint = set.fingerprint();
        Self {
            version: VERSION,
            fingerprint,
            lineup,
            outcomes: Vec::new(),
            revealed: BTreeSet::new(),
            rounds: 0,
            millis: 0,
        }
    }

    /// Takes another browser's progress in the same game, if that is further on.
    pub fn merge(&mut self, other: Self) {
        let same_game =
            (self.version, &self.fingerprint, &self.lineup) == (other.version, &other.fingerprint, &other.lineup);
        if same_game && (other.outcomes.len(), other.rounds) > (self.outcomes.len(), self.rounds) {
            *self = other;
        }
    }

    /// Whether this is the progress of a game of `set`. Storage may be stale or damaged.
    pub(super) fn fits(&self, set: &Set) -> bool {
        let mut unplayed: BTreeSet<u32> = self.lineup.iter().copied().collect();
        self.version == VERSION
            && self.fingerprint == set.fingerprint()
            && unplayed.len() == self.lineup.len()
            && unplayed.last().is_some_and(|&last| (last as usize) < set.items.len())
            && self.outcomes.iter().all(|outcome| unplayed.remove(&outcome.item))
    }

    pub(super) fn record(&mut self, outcome: Outcome, rounds: u32, millis: Millis) {
        // An abandoned sentence comes again on a later visit.
        self.outcomes.retain(|earlier| earlier.item != outcome.item);
        self.outcomes.push(outcome);
        self.rounds = self.rounds.saturating_add(rounds);
        self.millis = self.millis.saturating_add(millis);
    }
}
