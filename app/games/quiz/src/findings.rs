//! What the site makes of a library, as messages that a page words in its own language.
//!
//! The command line and the JSON API have the same in English, as a [`Report`].

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::{
    catalog::Problem,
    report::{ActivityReport, BookReport, Report, SeriesReport},
};

/// A file that can't be used, or a mistake in `series.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// `None` for a fault of a mix as a whole.
    pub file: Option<String>,
    /// The cause and the cure.
    pub message: Message,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// Faults of the library as a whole, each with its cure.
    pub notices: Vec<Message>,
    pub series: Vec<SeriesFindings>,
    pub activities: Vec<ActivityFindings>,
    /// Files that can't be used and belong to no series.
    pub problems: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesFindings {
    pub id: String,
    pub name: String,
    /// In reading order.
    pub books: Vec<BookFindings>,
    /// How many files are still to be read.
    pub waiting: u32,
    pub problems: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookFindings {
    pub file: String,
    pub title: String,
    pub language: Option<String>,
    pub chapters: u32,
    pub passages: u32,
    /// What Response Descriptor can ask.
    pub blanks: u32,
    pub warnings: Vec<Message>,
}

/// A Guess It set or a Study book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActivityFindings {
    pub file: String,
    pub title: String,
    /// A summary of what the file is and what it holds.
    pub summary: Message,
}

impl Fault {
    pub const fn new(file: String, message: Message) -> Self {
        Self { file: Some(file), message }
    }

    /// The name of what is at fault.
    pub fn subject(&self) -> Message {
        self.file.as_ref().map_or_else(|| msg!("mix-problem"), Message::verbatim)
    }
}

impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        Self { file: fault.subject().to_string(), message: fault.message.to_string() }
    }
}

impl From<Findings> for Report {
    fn from(findings: Findings) -> Self {
        let english = |messages: &[Message]| -> Vec<String> { messages.iter().map(Message::to_string).collect() };
        let book = |BookFindings { file, title, chapters, passages, blanks, warnings, .. }| BookReport {
            file,
            title,
            chapters,
            passages,
            blanks,
            warnings: english(&warnings),
        };
        let series = |SeriesFindings { id, name, books, waiting, problems }| SeriesReport {
            id,
            name,
            books: books.into_iter().map(book).collect(),
            waiting,
            problems: problems.iter().map(Problem::from).collect(),
        };
        let activity =
            |ActivityFindings { file, title, summary }| ActivityReport { file, title, summary: summary.to_string() };
        Self {
            notices: english(&findings.notices),
            series: findings.series.into_iter().map(series).collect(),
            activities: findings.activities.into_iter().map(activity).collect(),
            problems: findings.problems.iter().map(Problem::from).collect(),
        }
    }
}
