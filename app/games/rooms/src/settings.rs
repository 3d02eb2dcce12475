//! What a host may choose, and the limits of a room.

use std::ops::RangeInclusive;

use oracle_quiz::engine::{Level, MAX_CLUES, Order, PINPOINT_PASSAGES, Seed};
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::Refusal;

pub const PASSAGES: RangeInclusive<u32> = 1..=MAX_CLUES;
pub const SECONDS: RangeInclusive<u32> = 5..=600;
pub const MAX_TEAMS: u32 = 8;
pub const MAX_PLAYERS: u32 = 1000;
/// How many of the best players every screen is sent.
pub const TOP_PLAYERS: usize = 10;
/// The percentage that an answer at the very start gains. It falls evenly, to nothing when the time is up.
pub const MAX_SPEED_BONUS: u32 = 50;
/// How long a room that moves on by itself shows the truth.
pub const REVEAL_MS: u32 = 10_000;
/// How long it then shows the standings.
pub const STANDINGS_MS: u32 = 6_000;
/// A room in which nothing has happened for this long is cleared away.
pub const IDLE_HOURS: u32 = 6;
/// A room of this age is cleared away, even if it is in use.
pub const MAX_AGE_HOURS: u32 = 48;

/// Start from the default, and set fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub level: Level,
    /// Within [`PASSAGES`]. A game has fewer if the books have no more.
    pub passages: u32,
    /// For each passage, within [`SECONDS`].
    pub seconds: u32,
    /// The last chapter to ask: for each book of the series, how many of its chapters are in play. `None` is all.
    pub read: Option<Vec<u32>>,
    /// How many teams: none, or from 2 to [`MAX_TEAMS`]. A change deals the players out afresh.
    pub teams: u32,
    /// See [`MAX_SPEED_BONUS`].
    pub speed_bonus: bool,
    /// Whether the truth and the standings pass without the host. They do anyway while the host is away.
    pub moves_on: bool,
    /// On a site with a password, whether the code alone lets a player in.
    pub guests: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Standard,
            passages: PINPOINT_PASSAGES,
            seconds: 60,
            read: None,
            teams: 0,
            speed_bonus: false,
            moves_on: false,
            guests: false,
        }
    }
}

impl Settings {
    /// What to draw for a game.
    pub fn order(&self, seed: Seed) -> Order {
        Order::new(seed, self.level, self.read.clone()).of_length(self.passages)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        match self {
            _ if !PASSAGES.contains(&self.passages) => Err(Refusal::Passages),
            _ if !SECONDS.contains(&self.seconds) => Err(Refusal::Seconds),
            _ if self.teams == 1 || self.teams > MAX_TEAMS => Err(Refusal::Teams),
            _ => Ok(()),
        }
    }
}

/// Teams are counted from zero, and named from one.
pub fn team_name(team: u32) -> Message {
    msg!("rooms-team-name", number = team.saturating_add(1))
}
