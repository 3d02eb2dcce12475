//! What is kept of a game between visits.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Aid, Millis, Set};

pub(super) const VERSION: u32 = 1;

/// The fields that have a default may be missing from what is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    version: u32,
    /// Indexes mean nothing once the set has changed.
    fingerprint: String,
    /// Like the fingerprint, but it outlasts a change of title.
    #[serde(default)]
    answers: String,
    pub(super) lineup: Vec<u32>,
    /// In playing order, with each item at most once.
    pub(super) outcomes: Vec<Outcome>,
    /// The items for which something was revealed.
    pub(super) revealed: BTreeSet<u32>,
    pub(super) rounds: u32,
    pub(super) millis: Millis,
    /// `None` while the summary is open.
    #[serde(default)]
    pub(super) turn: Option<SavedTurn>,
    /// A summary has shown this result, and has sent it if results are sent.
    #[serde(default)]
    pub(super) claimed: bool,
    #[serde(default)]
    played_at: Millis,
    /// Its guesses quote a player's own books, which never leave the device.
    #[serde(default)]
    pub(super) private: bool,
    /// A game that began before punctuation could be printed goes on without, though its set may now print it.
    #[serde(default)]
    pub(super) may_print: bool,
}

/// The item in play. Its marks are worked out again from the guesses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedTurn {
    pub item: u32,
    pub guesses: Vec<Vec<String>>,
    pub is_typing: bool,
    pub aid: Aid,
    pub millis: Millis,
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
            answers: set.answers_fingerprint(),
            lineup,
            outcomes: Vec::new(),
            revealed: BTreeSet::new(),
            rounds: 0,
            millis: 0,
            turn: None,
            claimed: false,
            played_at: 0,
            private: false,
            may_print: true,
        }
    }

    pub(super) fn at(&self, turn: Option<SavedTurn>, now: Millis) -> Self {
        Self { turn, played_at: now, ..self.clone() }
    }

    /// When the last move was made.
    pub fn played_at(&self) -> Millis {
        self.played_at
    }

    /// Whether every item has been played, and the summary seen.
    pub fn is_over(&self) -> bool {
        self.turn.is_none() && self.claimed && self.outcomes.len() == self.lineup.len()
    }

    /// A private game stays out of the export file.
    #[must_use]
    pub fn private(self, private: bool) -> Self {
        Self { private: self.private || private, ..self }
    }

    /// Takes another browser's progress in the same game, if that is further on.
    pub fn merge(&mut self, other: Self) {
        let same_game =
            (self.version, &self.fingerprint, &self.lineup) == (other.version, &other.fingerprint, &other.lineup);
        if same_game && other.distance() > self.distance() {
            *self = other;
        }
    }

    fn distance(&self) -> (usize, u32, usize, bool) {
        let is_unfinished = |turn: &&SavedTurn| self.outcomes.last().is_none_or(|last| last.item != turn.item);
        let rows = self.turn.as_ref().filter(is_unfinished).map_or(0, |turn| turn.guesses.len());
        (self.outcomes.len(), self.rounds, rows, self.claimed)
    }

    /// The progress under the set's present title, if it is of a game of that set.
    pub(super) fn for_set(self, set: &Set) -> Option<Self> {
        self.fits(set).then(|| Self { fingerprint: set.fingerprint(), answers: set.answers_fingerprint(), ..self })
    }

    /// Whether this is the progress of a game of `set`. Storage may be stale or damaged.
    pub fn fits(&self, set: &Set) -> bool {
        let mut unplayed: BTreeSet<u32> = self.lineup.iter().copied().collect();
        self.version == VERSION
            && (self.answers == set.answers_fingerprint() || self.fingerprint == set.fingerprint())
            && unplayed.len() == self.lineup.len()
            && unplayed.last().is_some_and(|&last| (last as usize) < set.items.len())
            && self.outcomes.iter().all(|outcome| unplayed.remove(&outcome.item))
    }

    pub(super) fn record(&mut self, outcome: Outcome, rounds: u32, millis: Millis) {
        // An abandoned sentence comes again on a later visit.
        self.outcomes.retain(|earlier| earlier.item != outcome.item);
        self.outcomes.push(outcome);
        self.claimed = false;
        self.rounds = self.rounds.saturating_add(rounds);
        self.millis = self.millis.saturating_add(millis);
    }
}
