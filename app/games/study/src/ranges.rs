//! Reads a choice of chapters as people write it: `1-5, 8`.

use std::collections::BTreeSet;

use oracle_words::{Message, Worded, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RangeError {
    Empty,
    Unreadable(String),
    NoSuchChapter { number: u32, last: u32 },
}

impl Worded for RangeError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("study-range-empty"),
            Self::Unreadable(text) => msg!("study-range-unreadable", text),
            Self::NoSuchChapter { number, last } => {
                msg!("study-range-no-such-chapter", number = number.to_string(), last = last.to_string())
            }
        }
    }
}

/// The chapters that `text` names, in a book whose last is `last`. `7-` runs to the end.
pub fn read(text: &str, last: u32) -> Result<BTreeSet<u32>, RangeError> {
    let dashed = text.replace(['–', '—', '−'], "-").replace("..", "-").replace(" to ", "-");
    let closed_up = dashed.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut chapters = BTreeSet::new();
    for part in closed_up.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|part| !part.is_empty()) {
        let chapter = |text: &str| match text.parse() {
            Ok(number) if (1..=last).contains(&number) => Ok(number),
            Ok(number) => Err(RangeError::NoSuchChapter { number, last }),
            Err(_) => Err(RangeError::Unreadable(part.to_owned())),
        };
        let (from, to) = match part.split_once('-') {
            None => (chapter(part)?, chapter(part)?),
            Some((from, "")) => (chapter(from)?, last),
            Some((from, to)) => (chapter(from)?, chapter(to)?),
        };
        chapters.extend(from.min(to)..=from.max(to));
    }
    if chapters.is_empty() { Err(RangeError::Empty) } else { Ok(chapters) }
}
