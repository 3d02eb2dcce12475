//! Tells text about a book from the text of its story, for sections whose titles don't.

use std::collections::BTreeSet;

use memchr::memmem;

use super::phrases::{ANNOUNCEMENTS, LEGAL, SHOP_TALK};
use super::{fold, is_unspaced};

/// How many different signs of talk about books `text` shows, which has a paragraph on each line. Legal wording and the
/// author's name count double, and so does talk that runs through most of the paragraphs.
pub fn count(text: &str, author: Option<&str>) -> usize {
    let folded = Folded::new(text);
    let talk = folded.said(SHOP_TALK);
    let runs_through = talk.phrases > 1 && talk.lines.len() > 2 && talk.lines.len() * 3 > folded.long_lines * 2;
    let legal = folded.said(LEGAL).phrases + usize::from(text.contains('©'));
    talk.phrases + 2 * (legal + usize::from(runs_through)) + author.map_or(0, |name| mentions(text, &folded, name))
}

/// A surname alone is half a sign, and none without its capital: Black and King are words too.
fn mentions(text: &str, folded: &Folded, author: &str) -> usize {
    let Some((_, surname)) = author.rsplit_once(' ') else { return 0 };
    if folded.text.contains(&format!(" {} ", fold(author))) {
        return 2;
    }
    let is_said = || text.split(|it: char| !it.is_alphanumeric()).any(|word| word == surname);
    usize::from(surname.len() > 3 && is_said())
}

pub fn is_legal(text: &str) -> bool {
    Folded::new(text).said(LEGAL).phrases + usize::from(text.contains('©')) >= 2
}

/// How many different phrases of `text` announce another book.
pub fn announcements(text: &str) -> usize {
    if text.is_empty() { 0 } else { Folded::new(text).said(ANNOUNCEMENTS).phrases }
}

/// Folded lines, with a space before and after each word.
struct Folded {
    text: String,
    line_ends: Vec<usize>,
    /// How many are longer than a heading.
    long_lines: usize,
}

#[derive(Default)]
struct Said {
    phrases: usize,
    lines: BTreeSet<usize>,
}

impl Folded {
    fn new(text: &str) -> Self {
        let mut folded = Self { text: " ".into(), line_ends: Vec::new(), long_lines: 0 };
        for line in text.lines() {
            folded.text.extend([&fold(line), " "]);
            folded.line_ends.push(folded.text.len());
            folded.long_lines += usize::from(line.len() > 60);
        }
        folded
    }

    /// A phrase must start a word, in scripts that part their words.
    fn said(&self, phrases: &str) -> Said {
        let starts_a_word = |at: usize| self.text.get(..at).is_some_and(|before| before.ends_with(' '));
        let mut said = Said::default();
        for phrase in phrases.split(", ") {
            let places = memmem::find_iter(self.text.as_bytes(), phrase);
            let mut places = places.filter(|at| starts_a_word(*at) || phrase.starts_with(is_unspaced)).peekable();
            said.phrases += usize::from(places.peek().is_some());
            said.lines.extend(places.map(|at| self.line_ends.partition_point(|end| *end <= at)));
        }
        said
    }
}
