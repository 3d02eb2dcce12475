//! A player's report that a question is faulty, in the forms that it takes from the player to the host.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::engine::{PlaceKind, Prompt, Spot, Token};

/// The most that a [`QuestionReport`] may take as JSON. Only its series' id varies in length.
pub const MAX_REPORT_BYTES: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    WrongChapter,
    NotStory,
    Garbled,
}

/// What a player sends: a place and a reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionReport {
    pub series: String,
    /// The book.
    pub text_hash: Token,
    pub kind: PlaceKind,
    pub index: u32,
    pub reason: Reason,
}

/// What is kept of a report. It knows the question by its text, since any correction moves a book's places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Complaint {
    pub series: String,
    pub file: String,
    pub kind: PlaceKind,
    /// See [`mark`].
    pub text: Token,
    pub reason: Reason,
    /// The title that is said to be wrong. Empty for the other reasons.
    pub chapter: String,
}

/// A complaint, and how often it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    /// The number by which the host refers to this reported question.
    pub number: u32,
    pub count: u32,
    pub complaint: Complaint,
}

/// A reported question that is still asked as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reported {
    pub number: u32,
    pub count: u32,
    pub reason: Reason,
    pub series: String,
    pub series_name: String,
    pub file: String,
    pub chapter: String,
    pub passage: String,
    /// The language that its book declares.
    pub language: Option<String>,
    /// Where the series' `series.toml` is, or would be, from the books folder down.
    pub series_toml: String,
    /// Ways to mend the question, with the likeliest first. Any one of them is enough.
    pub remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remedy {
    pub kind: RemedyKind,
    /// To be added at the end of `series.toml`.
    pub lines: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemedyKind {
    Start,
    Join,
    Rename,
    LeaveOut,
    Ban,
}

impl Reason {
    pub const ALL: [Self; 3] = [Self::WrongChapter, Self::NotStory, Self::Garbled];

    pub const fn id(self) -> &'static str {
        match self {
            Self::WrongChapter => "wrong-chapter",
            Self::NotStory => "not-story",
            Self::Garbled => "garbled",
        }
    }
}

impl Worded for Reason {
    fn message(&self) -> Message {
        match self {
            Self::WrongChapter => msg!("report-wrong-chapter"),
            Self::NotStory => msg!("report-not-story"),
            Self::Garbled => msg!("report-garbled"),
        }
    }
}

impl Worded for RemedyKind {
    fn message(&self) -> Message {
        match self {
            Self::Start => msg!("remedy-start"),
            Self::Join => msg!("remedy-join"),
            Self::Rename => msg!("remedy-rename"),
            Self::LeaveOut => msg!("remedy-leave-out"),
            Self::Ban => msg!("remedy-ban"),
        }
    }
}

impl QuestionReport {
    pub fn new(series: String, spot: Spot, reason: Reason) -> Self {
        Self { series, text_hash: spot.text_hash, kind: spot.kind, index: spot.index, reason }
    }
}

/// The hash of what a question shows of its own paragraph.
pub fn mark(shown: &str) -> Token {
    Token(xxh64(shown.as_bytes(), 0))
}

/// What a question shows of its own paragraph.
pub fn shown(prompt: &Prompt) -> &str {
    match prompt {
        Prompt::Passage(text) => text,
        Prompt::Blank { cloze, .. } => &cloze.passage,
    }
}
