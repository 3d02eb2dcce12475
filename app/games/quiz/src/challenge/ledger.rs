//! The challenges that a player has sent or played.

use std::collections::BTreeMap;

use oracle_common::version::Version;
use oracle_words::Message;
use serde::{Deserialize, Serialize};

use super::{Reply, Role};
use crate::engine::{ChallengeId, PlayerId, Token, WallTime};

const KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    version: Version<1>,
    challenges: BTreeMap<ChallengeId, LedgerEntry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    roles: BTreeMap<ChallengeId, Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerEntry {
    pub series: String,
    /// Empty, unless the first release wrote it. Pages show [`Ledger::title`].
    pub label: String,
    pub at: WallTime,
    /// Which of the challenge's attempts is this player's.
    pub player: Token,
    /// The run, until the server has it.
    pub unsent: Option<Reply>,
}

impl LedgerEntry {
    pub fn new(series: String, at: WallTime, player: PlayerId, unsent: Option<Reply>) -> Self {
        Self { series, label: String::new(), at, player: player.into(), unsent }
    }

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

    /// Such as "Timed, from Ada".
    pub fn title(&self, id: ChallengeId) -> Message {
        let label = self.entry(id).map_or("", |entry| &entry.label);
        let role = self.roles.get(&id).cloned().or_else(|| Role::from_label(label));
        role.map_or_else(|| Message::verbatim(label), |role| role.title())
    }

    /// The first entry for a challenge stands, with its role.
    pub fn note_role(&mut self, id: ChallengeId, entry: LedgerEntry, role: Role) {
        if self.entry(id).is_none() {
            self.roles.insert(id, role);
            self.note(id, entry);
        }
    }

    /// The first entry for a challenge stands.
    pub fn note(&mut self, id: ChallengeId, entry: LedgerEntry) {
        self.challenges.entry(id).or_insert(entry);
        let oldest = self.challenges.iter().min_by_key(|(_, entry)| entry.at).map(|(id, _)| *id);
        if let Some(oldest) = oldest.filter(|_| self.challenges.len() > KEPT) {
            self.challenges.remove(&oldest);
            self.roles.remove(&oldest);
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

    pub fn merge(&mut self, mut other: Self) {
        for (id, entry) in other.challenges {
            match other.roles.remove(&id) {
                Some(role) => self.note_role(id, entry, role),
                None => self.note(id, entry),
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Mode, Points, RunName};

    const WITH_ROLES: &str = r#"{"version":1,"challenges":{
        "0000000000000001":{"series":"S","label":"Timed, from Ada","at":1,"player":"0000000000000009","unsent":null},
        "0000000000000002":{"series":"S","label":"","at":2,"player":"0000000000000009","unsent":null},
        "0000000000000003":{"series":"S","label":"","at":3,"player":"0000000000000009","unsent":null}},
        "roles":{"0000000000000002":{"sent":{"run":"minimum","score":2.5}},
        "0000000000000003":{"played":{"run":"practice","from":null}}}}"#;

    fn titles(ledger: &Ledger) -> Vec<String> {
        ledger.entries_of("S").iter().map(|(id, _)| ledger.title(*id).to_string()).collect()
    }

    #[test]
    fn entries_with_roles_and_with_labels_keep_their_titles_through_a_merge() {
        let mut ledger = Ledger::default();
        ledger.merge(serde_json::from_str(WITH_ROLES).unwrap());
        let expected = ["Practice, from A friend", "Minimum Context, sent with 2.5 points", "Timed, from Ada"];
        assert_eq!(titles(&ledger), expected);
    }

    #[test]
    fn a_role_comes_and_goes_with_its_entry() {
        let mut ledger = Ledger::default();
        let mut note = |id, points| {
            let role = Role::Sent { run: RunName::Mode(Mode::Normal), score: Points::whole(points) };
            ledger.note_role(ChallengeId::new(id), LedgerEntry::new("S".into(), id, PlayerId::new(9), None), role);
        };
        (1..=120).for_each(|id| note(id, 1));
        note(120, 7);
        assert_eq!(titles(&ledger), ["Normal, sent with 1 point"; KEPT]);
        assert_eq!(ledger.roles.len(), KEPT);
    }
}
