//! The requests and replies that pass between the homework pages and the server.

use std::collections::{BTreeMap, BTreeSet};

use oracle_guess_it::Set;
use oracle_quiz::engine::{Action, Level, RunView, Token};
use serde::{Deserialize, Serialize};

use crate::{Kind, Mark, Millis, Score};

/// What the teacher's form says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub wanted: Wanted,
    /// It may be empty.
    pub title: String,
    pub due: Option<Millis>,
    /// The pupils' names, as the teacher pasted them.
    pub names: String,
    /// Whether pupils may pick their first name from a list.
    pub offers_names: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    Passages(Passages),
    /// One of the site's sets, by its id.
    HostedSet(String),
    /// Its recordings follow.
    OwnSet(Box<Set>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passages {
    pub series: String,
    /// The book's key.
    pub book: String,
    /// Chapters, counted from zero. Both are in the range.
    pub first: u32,
    pub last: u32,
    pub level: Level,
    pub count: u32,
}

/// What a teacher can do on the private page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Close,
    Reopen,
    NewTry { seat: u32 },
}

/// Who is calling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub homework: Token,
    pub key: Token,
}

/// What anyone with the pupils' link may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub title: String,
    pub kind: Kind,
    pub length: u32,
    pub due: Option<Millis>,
    pub is_closed: bool,
    pub names: Vec<String>,
    /// Whether results go to a learning record store too.
    pub is_recorded: bool,
    /// For a caller who has a seat.
    pub desk: Option<Desk>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    pub seat: u32,
    pub set: Option<Set>,
    pub position: Position,
}

/// Where a pupil stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub attempt: u32,
    pub moves: u32,
    /// While there are passages to place.
    pub run: Option<RunView>,
    /// Whether the attempt that counts has arrived whole.
    pub is_finished: bool,
    pub is_late: bool,
    pub score: Option<Score>,
    /// The points so far, if this attempt at passages is practice.
    pub practice: Option<u32>,
}

/// A pupil's move, with the number of moves that came before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub pupil: Pupil,
    pub attempt: u32,
    pub number: u32,
    pub action: Action,
}

/// All that an attempt at a Guess It set has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guesses {
    pub attempt: u32,
    /// By the item's place in the set.
    pub marks: BTreeMap<u32, Mark>,
    pub(crate) helped: BTreeSet<u32>,
    pub millis: Millis,
}

impl Guesses {
    pub fn of_attempt(attempt: u32) -> Self {
        Self { attempt, ..Self::default() }
    }
}
