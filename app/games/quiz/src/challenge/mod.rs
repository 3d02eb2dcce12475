//! Challenges: a finished run, for a friend to play.

mod draft;
mod ledger;

pub use draft::{Draft, DraftError, MAX_QUESTIONS, SPARE_QUESTIONS};
pub use ledger::{Ledger, LedgerEntry};
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Mark, Mode, Move, PlayerId, Points, Puzzle, Token},
    scores::Name,
};

/// How many runs a challenge keeps, the sender's included.
pub const MAX_ATTEMPTS: u32 = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub puzzle: Puzzle,
    /// In the order of their coming, so the sender's is first.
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

    pub fn shown_name(&self) -> &str {
        self.name.as_ref().map_or("A friend", Name::as_str)
    }

    pub fn score(&self) -> Points {
        Mark::total(&self.marks)
    }
}

impl Challenge {
    pub fn invitation(&self) -> Option<Invitation> {
        let sender = self.attempts.first()?;
        Some(Invitation {
            series: self.puzzle.series.id.clone(),
            series_name: self.puzzle.series.name.clone(),
            mode: self.puzzle.setup.mode,
            rules: self.puzzle.setup.name().to_owned(),
            sender: sender.shown_name().to_owned(),
            score: sender.score(),
        })
    }
}
