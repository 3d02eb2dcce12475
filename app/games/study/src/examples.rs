//! The outlines that are built in until the host adds some. Their books don't exist.
//!
//! Progress is stored by a book's name and follows its titles. So these books are kept and sent in English, and only
//! shown in the player's language.

use oracle_words::{Message, msg};

use super::book::{Book, BookId, Chapter, Kind};

const CALCULUS_NAME: &str = "Example: First Calculus";
const SCALES_NAME: &str = "Example: Twelve Scales";

const CALCULUS: &[(&str, u32)] = &[
    ("Functions and their graphs", 24),
    ("Limits", 18),
    ("The derivative", 32),
    ("Interlude: a quarrel over credit", 0),
    ("Highest, lowest, fastest", 27),
    ("The integral", 30),
    ("Areas and volumes", 21),
    ("Series", 16),
];
const SCALES: &[(&str, u32)] = &[("The major scales, round the circle of fifths", 12)];

pub fn examples() -> Vec<Book> {
    let book = |(name, chapters): (&str, &[(&str, u32)])| Book {
        name: name.to_owned(),
        cover: None,
        source: None,
        chapters: chapters.iter().map(|&(title, tasks)| Chapter { title: title.to_owned(), tasks }).collect(),
    };
    [(CALCULUS_NAME, CALCULUS), (SCALES_NAME, SCALES)].map(book).into()
}

impl BookId {
    /// The name as the player reads it.
    pub fn shown_name(&self) -> String {
        match (self.kind, self.name.as_str()) {
            (Kind::BuiltIn, CALCULUS_NAME) => msg!("study-example-calculus").to_string(),
            (Kind::BuiltIn, SCALES_NAME) => msg!("study-example-scales").to_string(),
            _ => self.name.clone(),
        }
    }
}

/// An example's titles as the player reads them. `None` for any other book.
pub(super) fn shown_titles(book: &Book) -> Option<Vec<String>> {
    let titles = match book.name.as_str() {
        CALCULUS_NAME => vec![
            msg!("study-example-functions"),
            msg!("study-example-limits"),
            msg!("study-example-derivative"),
            msg!("study-example-interlude"),
            msg!("study-example-extremes"),
            msg!("study-example-integral"),
            msg!("study-example-areas"),
            msg!("study-example-series"),
        ],
        SCALES_NAME => vec![msg!("study-example-major-scales")],
        _ => return None,
    };
    examples().contains(book).then(|| titles.iter().map(Message::to_string).collect())
}
