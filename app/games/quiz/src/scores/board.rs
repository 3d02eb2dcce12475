//! What a leaderboard shows. These types are the replies of the JSON API, so their field names must not change.

use std::{fmt, ops::Not};

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::{
    daily::Day,
    engine::{Level, Mode, Points, RunName},
};

pub const KEPT_ENTRIES: u32 = 100;
pub const SHOWN_ENTRIES: u32 = 50;

/// Follows the series' id in the id of Pinpoint's board. No file's name has this character in it.
const PINPOINT_MARK: &str = "\0pinpoint";

/// Read it with [`Self::series_id`] and [`Self::mode_id`]. Its fields and [`Mode`]'s variants are promised to programs,
/// and have no room for Pinpoint, so that board's id is Normal's with a mark after the series.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BoardId {
    pub series: String,
    pub mode: Mode,
}

impl BoardId {
    pub fn new(series: impl Into<String>, mode: Mode) -> Self {
        Self { series: series.into(), mode }
    }

    /// The board of Pinpoint at Standard.
    pub fn pinpoint(series: &str) -> Self {
        Self::new(format!("{series}{PINPOINT_MARK}"), Mode::Normal)
    }

    /// A series' boards, in the order in which they are offered.
    pub fn all_of(series: &str) -> impl Iterator<Item = Self> {
        [Self::pinpoint(series)].into_iter().chain(Mode::ALL.map(|mode| Self::new(series, mode)))
    }

    /// Finds the board from the ids that [`Self::series_id`] and [`Self::mode_id`] give.
    pub fn from_ids(series: &str, mode: &str) -> Option<Self> {
        Self::all_of(series).find(|board| board.mode_id() == mode && board.series_id() == series)
    }

    pub fn is_pinpoint(&self) -> bool {
        self.series.ends_with(PINPOINT_MARK)
    }

    pub fn series_id(&self) -> &str {
        self.series.strip_suffix(PINPOINT_MARK).unwrap_or(&self.series)
    }

    /// A mode's id, or `pinpoint`.
    pub fn mode_id(&self) -> &'static str {
        self.game().id()
    }

    /// The game whose scores go on this board.
    pub fn game(&self) -> RunName {
        if self.is_pinpoint() { RunName::Pinpoint(Level::Standard) } else { RunName::Mode(self.mode) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub score: Points,
    /// In UTC: `2026-10-15T09:30:00Z`.
    pub date: String,
    /// How many books were ticked, in Specific Books.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub books: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayId>,
    /// The server played the run again and got this score.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub checked: bool,
    /// How many questions a checked run took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub questions: Option<u32>,
}

impl Entry {
    /// An entry's details besides its name and score. The date stays in UTC, since the server renders it.
    pub fn facts(&self) -> Vec<Message> {
        let checked = self.questions.map(|count| msg!("board-checked", count));
        let books = self.books.map(|count| msg!("book-count", count));
        let day = self.date.get(..10).and_then(Day::parse);
        let day = day.map_or_else(|| Message::verbatim(&self.date), Day::short_title);
        [checked, books, Some(day)].into_iter().flatten().collect()
    }
}

/// Where a name stands after it sent a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub entries: Vec<Entry>,
    /// `None` outside the entries that a board keeps, like `best`.
    pub rank: Option<u32>,
    pub best: Option<Points>,
    pub improved: bool,
}

/// A replay, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub board: BoardId,
    pub entry: Entry,
    pub replay: Replay,
}

/// Sixteen hex digits in lower case, and so safe in an address or as a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ReplayId(String);

impl ReplayId {
    pub fn parse(text: &str) -> Option<Self> {
        let is_id = text.len() == 16 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        is_id.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ReplayId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a replay's id is 16 hex digits")
    }
}

impl fmt::Display for ReplayId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facts(more: &str) -> Vec<String> {
        let entry: Entry = serde_json::from_str(&format!(r#"{{"rank":1,"name":"Ada","score":3,{more}}}"#)).unwrap();
        entry.facts().iter().map(Message::to_string).collect()
    }

    #[test]
    fn a_date_reads_as_its_day() {
        assert_eq!(facts(r#""date":"2026-01-05T23:59:59Z""#), ["5 Jan 2026"]);
        assert_eq!(facts(r#""date":"2026-00-05""#), ["2026-00-05"]);
    }

    #[test]
    fn an_entry_tells_its_questions_and_books() {
        let told = facts(r#""date":"2026-10-15T09:30:00Z","questions":1,"books":2"#);
        assert_eq!(told, ["✓ Scored in 1 question", "2 books", "15 Oct 2026"]);
    }
}
