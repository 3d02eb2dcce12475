//! Reads a choice of chapters as people write it: `1-5, 8`.

use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("Name the chapters to tick, as in 1-5, 8.")]
    Empty,
    #[error("“{0}” is not a chapter or a range of chapters. Write them as in 1-5, 8.")]
    Unreadable(String),
    #[error("There is no chapter {number}. This book has chapters 1 to {last}.")]
    NoSuchChapter { number: u32, last: u32 },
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
