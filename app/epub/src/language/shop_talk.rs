//! Tells writing about a book from the story itself, for sections whose titles don't show which they are.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{fold, is_unspaced, phrases};

static SHOP_TALK: LazyLock<Index> = LazyLock::new(|| Index::new(phrases::SHOP_TALK));
static LEGAL: LazyLock<Index> = LazyLock::new(|| Index::new(phrases::LEGAL));
static ANNOUNCEMENTS: LazyLock<Index> = LazyLock::new(|| Index::new(phrases::ANNOUNCEMENTS));

/// How many different signs of talk about books `text` shows, which has a paragraph on each line. Legal wording and the
/// author's name count double, and so does talk that runs through most of the paragraphs.
pub fn count(text: &str, author: Option<&str>) -> usize {
    let folded = Folded::new(text);
    let talk = folded.said(&SHOP_TALK);
    let runs_through = talk.phrases > 1 && talk.lines.len() > 2 && talk.lines.len() * 3 > folded.long_lines * 2;
    let legal = folded.said(&LEGAL).phrases + usize::from(text.contains('©'));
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
    Folded::new(text).said(&LEGAL).phrases + usize::from(text.contains('©')) >= 2
}

/// How many different phrases of `text` announce another book.
pub fn announcements(text: &str) -> usize {
    if text.is_empty() { 0 } else { Folded::new(text).said(&ANNOUNCEMENTS).phrases }
}

/// Phrases sorted by their first bytes, so that a text is read once however many there are.
struct Index(Vec<(u32, &'static str)>);

impl Index {
    fn new(list: &'static str) -> Self {
        let mut phrases: Vec<_> = list.split(", ").map(|phrase| (Self::key(phrase), phrase)).collect();
        phrases.sort_unstable();
        Self(phrases)
    }

    fn key(text: &str) -> u32 {
        text.as_bytes().first_chunk().map_or(0, |&[a, b, c]| u32::from_be_bytes([0, a, b, c]))
    }

    /// The phrases that `text` starts with.
    fn starting(&self, text: &str) -> impl Iterator<Item = &'static str> {
        let key = Self::key(text);
        let from_key = self.0.iter().skip(self.0.partition_point(|(own, _)| *own < key));
        from_key
            .take_while(move |(own, _)| *own == key)
            .map(|(_, phrase)| *phrase)
            .filter(move |it| text.starts_with(it))
    }
}

/// Folded lines, with a space before and after each word.
struct Folded {
    text: String,
    line_ends: Vec<usize>,
    /// Where a phrase may start: at each word, or anywhere in scripts that don't part their words.
    starts: Vec<usize>,
    /// How many are longer than a heading.
    long_lines: usize,
}

struct Said {
    phrases: usize,
    lines: BTreeSet<usize>,
}

impl Folded {
    fn new(text: &str) -> Self {
        let mut folded = Self { text: " ".into(), line_ends: Vec::new(), starts: Vec::new(), long_lines: 0 };
        for line in text.lines() {
            folded.text.extend([&fold(line), " "]);
            folded.line_ends.push(folded.text.len());
            folded.long_lines += usize::from(line.len() > 60);
        }
        let start = |(at, character): (usize, char)| match character {
            ' ' => Some(at + 1),
            _ => is_unspaced(character).then_some(at),
        };
        folded.starts = folded.text.char_indices().filter_map(start).collect();
        folded
    }

    fn said(&self, index: &Index) -> Said {
        let (mut phrases, mut lines) = (BTreeSet::new(), BTreeSet::new());
        for &at in &self.starts {
            for phrase in index.starting(self.text.get(at..).unwrap_or_default()) {
                phrases.insert(phrase);
                lines.insert(self.line_ends.partition_point(|end| *end <= at));
            }
        }
        Said { phrases: phrases.len(), lines }
    }
}
