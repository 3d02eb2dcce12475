//! What the site makes of a library, file by file. `chapter-oracle check` prints it, in English.

use serde::{Deserialize, Serialize};

use crate::catalog::Problem;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Faults of the library as a whole, each with its cure.
    pub notices: Vec<String>,
    pub series: Vec<SeriesReport>,
    pub activities: Vec<ActivityReport>,
    /// Files that can't be used and belong to no series.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesReport {
    pub id: String,
    pub name: String,
    /// In reading order.
    pub books: Vec<BookReport>,
    /// How many files are still to be read.
    pub waiting: u32,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookReport {
    pub file: String,
    pub title: String,
    pub chapters: u32,
    pub passages: u32,
    /// What Response Descriptor can ask.
    pub blanks: u32,
    pub warnings: Vec<String>,
}

/// A Guess It set or a Study book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActivityReport {
    pub file: String,
    pub title: String,
    /// What the file is and what it holds: "Guess It set, 12 sentences".
    pub summary: String,
}

impl Report {
    pub fn book_count(&self) -> u32 {
        self.series.iter().map(|series| series.books.len() as u32).sum()
    }

    pub fn waiting(&self) -> u32 {
        self.series.iter().map(|series| series.waiting).sum()
    }

    pub fn problem_count(&self) -> u32 {
        let in_series: usize = self.series.iter().map(|series| series.problems.len()).sum();
        (self.notices.len() + self.problems.len() + in_series) as u32
    }
}
