//! Reads a choice of chapters as people write it: `1-5, 8`.

use std::collections::BTreeSet;

use oracle_words::{Message, Worded, msg};

use super::numbering::Numbering;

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
    let mut chapters = BTreeSet::new();
    for part in &parts(text) {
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ChoiceError {
    Range(#[from] RangeError),
    NoSuchNumber { text: String, first: String, last: String },
}

impl Worded for ChoiceError {
    fn message(&self) -> Message {
        match self {
            Self::Range(error) => error.message(),
            Self::NoSuchNumber { text, first, last } => msg!("study-range-no-such-number", text, first, last),
        }
    }
}

/// The positions of the rows that `text` names by the book's own numbers. `3` takes in 3.1, 3.2 and so on, and a range
/// takes in all the rows between its ends.
pub fn read_printed(text: &str, numbering: &Numbering) -> Result<BTreeSet<u32>, ChoiceError> {
    let last = numbering.headings().len() as u32;
    if numbering.is_by_position() {
        return Ok(read(text, last)?);
    }
    let numbers = || (1..).zip(numbering.headings()).filter_map(|(at, it)| Some((at, it.number.as_deref()?)));
    let named = |wanted: &str| {
        let wanted = wanted.trim_end_matches('.').to_ascii_uppercase();
        let is_named =
            |number: &str| number.strip_prefix(&wanted).is_some_and(|it| it.is_empty() || it.starts_with(['.', '-']));
        numbers().filter(|(_, number)| is_named(number)).map(|(at, _)| at).collect::<Vec<u32>>()
    };
    let range = |from: &str, to: &str| {
        let (from, to) = (named(from), if to.is_empty() { vec![last] } else { named(to) });
        Some((*from.first()?.min(to.first()?)..=*from.last()?.max(to.last()?)).collect())
    };
    let mut chapters = BTreeSet::new();
    for part in parts(text) {
        // Some books print a section as 3-2, so a dash may be part of a number.
        let ranged = || part.match_indices('-').take(3).find_map(|(at, _)| range(part.get(..at)?, part.get(at + 1..)?));
        let Some(rows) = Some(named(&part)).filter(|rows| !rows.is_empty()).or_else(ranged) else {
            let end = |end: Option<(u32, &str)>| end.map(|(_, number)| number.to_owned()).unwrap_or_default();
            return Err(ChoiceError::NoSuchNumber {
                text: part,
                first: end(numbers().next()),
                last: end(numbers().last()),
            });
        };
        chapters.extend(rows);
    }
    if chapters.is_empty() { Err(RangeError::Empty.into()) } else { Ok(chapters) }
}

/// The numbers and ranges in `text`, each range with one plain dash.
fn parts(text: &str) -> Vec<String> {
    let dashed = text.replace(['–', '—', '−'], "-").replace("..", "-").replace(" to ", "-");
    let closed_up = dashed.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let parts = closed_up.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}
