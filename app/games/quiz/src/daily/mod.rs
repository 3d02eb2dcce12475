//! The daily: five passages a day for each series, the same for everyone.

mod day;
mod diary;
mod eligibility;
mod sign;

pub use day::Day;
pub use diary::{Attempt, Diary};
pub use eligibility::{NoSuchDay, NotEntered, Stake};
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};
pub use sign::{Scale, Sign, shared_result, sign};

use crate::{
    catalog::Series,
    engine::{Level, Mode, Move, Occasion, Order, Points, Puzzle, Seed, Setup, Token, deal_places},
    scores::Name,
};

pub const QUESTIONS: usize = 5;
/// What a chapter scores by how far it is from the true one, on a day that was drawn before Pinpoint.
pub const POINTS_BY_DISTANCE: [u32; 6] = [20, 12, 8, 5, 3, 2];
/// How many days the archive lists, today included.
pub const ARCHIVE_DAYS: usize = 60;
/// How many names a day's board takes, and how many of them it shows.
pub const MAX_ENTRIES: u32 = 1000;
pub const SHOWN_ENTRIES: u32 = 50;

/// A series' days, by the server's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub series: String,
    pub series_name: String,
    pub today: Day,
    /// The days that the archive lists, from today backwards.
    pub days: Vec<Day>,
    /// Until the day turns.
    pub seconds_left: u32,
}

impl Calendar {
    /// When the next daily comes: in minutes during the last hour, and otherwise to the nearest hour.
    pub fn next_daily(&self) -> Message {
        match self.seconds_left / 60 {
            minutes @ ..60 => msg!("daily-next-in-minutes", count = minutes + 1),
            minutes => msg!("daily-next-in-hours", count = (minutes + 30) / 60),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub puzzle: Puzzle,
    /// Whether its board still takes results.
    pub is_open: bool,
}

/// An attempt on its way to the board. The server works out its points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub series: String,
    pub day: Day,
    pub name: Name,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub entries: Vec<Entry>,
    /// The number of players, including those who aren't shown.
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Equal scores share a rank.
    pub rank: u32,
    pub name: String,
    pub points: Vec<Points>,
    /// Whether it has the name of the player who asked.
    pub is_own: bool,
}

/// What a day's passages are drawn by. The seed must be random, so that nobody can work out a day to come.
pub fn order(seed: Seed) -> Order {
    Order::new(seed, Level::Standard, None).of_length(QUESTIONS as u32)
}

/// A day's round by the rules before Pinpoint, which stored days keep. The seed must be random, so that nobody can work out a day to come.
pub fn setup(series: &Series, day: Day, seed: Token) -> Setup {
    let setup = Setup::new(series, Mode::Normal, seed, &[], None);
    let places = deal_places(&series.manifest, &setup).take(QUESTIONS).collect();
    setup.with_round(Occasion::Daily(day), places)
}

/// The points for a chapter of the right book. A far one earns a point for the book, where there was a choice of books.
pub fn points(distance: u32, book_was_asked: bool) -> Points {
    Points::whole(POINTS_BY_DISTANCE.get(distance as usize).copied().unwrap_or(book_was_asked.into()))
}

pub fn most_points(questions: usize) -> Points {
    std::iter::repeat_n(points(0, true), questions).sum()
}
