//! Challenges: a finished run, for a friend to play.

mod draft;
mod ledger;
mod role;

use std::cmp::Ordering;

pub use draft::{Draft, DraftError, MAX_QUESTIONS, SPARE_QUESTIONS};
pub use ledger::{Ledger, LedgerEntry};
use oracle_words::{Message, msg};
pub use role::Role;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Mark, Mode, Move, PlayerId, Points, Puzzle, Reading, RunName, Token},
    scores::Name,
};

/// How many runs a challenge keeps, the sender's included.
pub const MAX_ATTEMPTS: u32 = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub puzzle: Puzzle,
    /// The attempts in the order that they arrived, so the sender's is first.
    pub attempts: Vec<Attempt>,
}

/// A run as the server has judged it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Lets a browser know its own run, and makes it harmless to send that twice.
    pub player: Token,
    pub name: Option<Name>,
    pub marks: Vec<Mark>,
}

/// A run as its player sends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub player: Token,
    pub name: Option<Name>,
    pub moves: Vec<Move>,
}

/// A challenge with the run that was just sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replied {
    pub challenge: Challenge,
    /// False if the challenge had no room for the run, which is then only shown to its player.
    pub is_kept: bool,
}

/// What a link tells before it is played: no passage and no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    #[serde(flatten)]
    pub invitation: Invitation,
    pub run: RunName,
    pub from: Option<Name>,
}

/// The part of an [`Offer`] that programs read. Its `rules` and `sender` are in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub series: String,
    pub series_name: String,
    pub mode: Mode,
    pub rules: String,
    pub sender: String,
    pub score: Points,
}

impl Reply {
    pub fn new(player: PlayerId, name: Option<Name>, moves: Vec<Move>) -> Self {
        Self { player: player.into(), name, moves }
    }

    pub fn player(&self) -> PlayerId {
        self.player.into()
    }
}

impl Attempt {
    pub fn new(player: PlayerId, name: Option<Name>, marks: Vec<Mark>) -> Self {
        Self { player: player.into(), name, marks }
    }

    pub fn player(&self) -> PlayerId {
        self.player.into()
    }

    /// What the player is called on a page.
    pub fn who(&self) -> Message {
        who(self.name.as_ref())
    }

    /// [`Self::who`], in English.
    pub fn shown_name(&self) -> &str {
        self.name.as_ref().map_or("A friend", Name::as_str)
    }

    pub fn score(&self) -> Points {
        Mark::total(&self.marks)
    }

    /// Who won, as this attempt's player is told.
    pub fn verdict_against(&self, rival: Option<&Self>) -> Message {
        match rival.map(|rival| (self.score().cmp(&rival.score()), rival)) {
            None => msg!("challenge-unplayed"),
            Some((Ordering::Greater, _)) => msg!("challenge-won"),
            Some((Ordering::Equal, _)) => msg!("challenge-tied"),
            Some((Ordering::Less, rival)) => msg!("challenge-lost", name = rival.who()),
        }
    }

    /// Whether its player may see a question: one that they were asked, or one from what they have read.
    pub fn may_see(&self, puzzle: &Puzzle, question: usize, reading: Option<&Reading>) -> bool {
        let is_read = |reading: &Reading| {
            puzzle.solution(question).is_some_and(|it| it.chapter < reading.chapters(&puzzle.series, it.book))
        };
        question < self.marks.len() || reading.is_none_or(is_read)
    }
}

/// A player's name, or what stands for one that they left out.
pub fn who(name: Option<&Name>) -> Message {
    name.map_or_else(|| msg!("challenge-nameless"), |name| Message::verbatim(name.as_str()))
}

impl Challenge {
    pub fn offer(&self) -> Option<Offer> {
        let from = self.attempts.first()?.name.clone();
        Some(Offer { invitation: self.invitation()?, run: self.puzzle.run_name(), from })
    }

    /// The role of anyone but its sender.
    pub fn guest_role(&self) -> Role {
        let from = self.attempts.first().and_then(|sender| sender.name.clone());
        Role::Played { run: self.puzzle.run_name(), from }
    }

    pub fn invitation(&self) -> Option<Invitation> {
        let sender = self.attempts.first()?;
        Some(Invitation {
            series: self.puzzle.series.id.clone(),
            series_name: self.puzzle.series.name.clone(),
            mode: self.puzzle.setup.mode,
            rules: self.puzzle.level().map_or(self.puzzle.setup.name(), |_| "Pinpoint").to_owned(),
            sender: sender.shown_name().to_owned(),
            score: sender.score(),
        })
    }
}
