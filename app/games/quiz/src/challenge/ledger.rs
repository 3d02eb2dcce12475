//! The challenges that a player has sent or played.

use std::collections::BTreeMap;

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::Reply;
use crate::engine::{ChallengeId, PlayerId, Token, WallTime};

const KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    version: Version<1>,
    challenges: BTreeMap<ChallengeId, LedgerEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerEntry {
    pub series: String,
    /// Such as "Timed, from Ada".
    pub label: String,
    pub at: WallTime,
    /// Which of the challenge's attempts is this player's.
    pub player: Token,
    /// The run, until the server has it.
    pub unsent: Option<Reply>,
}

impl LedgerEntry {
    pub fn player(&self) -> PlayerId {
        self.player.into()
    }
}

impl Ledger {
    pub fn entry(&self, id: ChallengeId) -> Option<&LedgerEntry> {
        self.challenges.get(&id)
    }

    pub fn count(&self) -> usize {
        self.challenges.len()
    }

    /// The first entry for a challenge stands.
    pub fn note(&mut self, id: ChallengeId, entry: LedgerEntry) {
        self.challenges.entry(id).or_insert(entry);
        let oldest = self.challenges.iter().min_by_key(|(_, entry)| entry.at).map(|(id, _)| *id);
        if let Some(oldest) = oldest.filter(|_| self.challenges.len() > KEPT) {
            self.challenges.remove(&oldest);
        }
    }

    pub fn note_sent(&mut self, id: ChallengeId) {
        self.challenges.entry(id).and_modify(|entry| entry.unsent = None);
    }

    /// The latest first.
    pub fn entries_of(&self, series: &str) -> Vec<(ChallengeId, &LedgerEntry)> {
        let entries = self.challenges.iter().filter(|(_, entry)| entry.series == series);
        let by_time: BTreeMap<(WallTime, ChallengeId), _> =
            entries.map(|(id, entry)| ((entry.at, *id), entry)).collect();
        by_time.into_iter().rev().map(|((_, id), entry)| (id, entry)).collect()
    }

    pub fn merge(&mut self, other: Self) {
        other.challenges.into_iter().for_each(|(id, entry)| self.note(id, entry));
    }
}

/// The same, with tokens for ids.
impl Ledger {
    pub fn get(&self, id: Token) -> Option<&LedgerEntry> {
        self.entry(id.into())
    }

    pub fn add(&mut self, id: Token, entry: LedgerEntry) {
        self.note(id.into(), entry);
    }

    pub fn mark_sent(&mut self, id: Token) {
        self.note_sent(id.into());
    }

    pub fn of_series(&self, series: &str) -> Vec<(Token, &LedgerEntry)> {
        self.entries_of(series).into_iter().map(|(id, entry)| (id.into(), entry)).collect()
    }
}
