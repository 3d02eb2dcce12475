//! What the engine knows of a series: enough to deal and to judge, and none of the passages' text.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

use super::{BookSummary, Fingerprint, Place, PlaceKind, Prompt, TextHash, Token};

/// A series of more books than this [is large](Manifest::is_large).
pub const MANY_BOOKS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    /// Two manifests with one fingerprint deal the same runs.
    pub fingerprint: Token,
    pub books: Vec<BookManifest>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookManifest {
    pub text_hash: Token,
    pub chapters: Vec<ChapterManifest>,
    /// The passages that are never dealt, in ascending order.
    pub dropped: Vec<u32>,
    /// In the order of their words.
    pub blanks: Vec<BlankCount>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChapterManifest {
    pub title: String,
    pub part: Option<String>,
    /// The first words, for a chapter that has only a number. They are empty in an [abridged](crate::abridged) series.
    pub opening: Option<String>,
    pub passages: u32,
}

/// How many of a book's blanks hide one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlankCount {
    /// In lower case.
    pub word: String,
    pub count: u32,
}

impl Manifest {
    /// Joins the books of a series, given in reading order.
    pub fn new<'a>(summaries: impl IntoIterator<Item = &'a BookSummary>) -> Self {
        let mut in_earlier_books = HashSet::new();
        let books: Vec<BookManifest> = summaries
            .into_iter()
            .map(|summary| {
                let dropped = dropped_passages(summary, &in_earlier_books);
                in_earlier_books.extend(&summary.passage_hashes);
                BookManifest {
                    text_hash: summary.text_hash,
                    chapters: summary.chapters.clone(),
                    dropped,
                    blanks: summary.blanks.clone(),
                }
            })
            .collect();
        Self { fingerprint: fingerprint(&books).into(), books }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint.into()
    }

    /// A large series reaches the browser [abridged](crate::abridged), and no page lists all of it.
    pub fn is_large(&self) -> bool {
        self.books.len() > MANY_BOOKS
    }

    pub fn book(&self, index: u32) -> Option<&BookManifest> {
        self.books.get(index as usize)
    }

    pub fn passages_in_play(&self) -> u32 {
        self.books.iter().map(BookManifest::passages_in_play).sum()
    }

    pub fn blank_count(&self) -> u32 {
        self.books.iter().flat_map(|book| &book.blanks).map(|blanks| blanks.count).sum()
    }
}

impl ChapterManifest {
    /// Whether it has opening words that were left out.
    pub fn is_abridged(&self) -> bool {
        self.opening.as_ref().is_some_and(String::is_empty)
    }

    /// The title less its part, for a list that shows the part above it.
    pub fn name(&self) -> &str {
        self.part.as_ref().and_then(|_| self.title.split_once(" · ")).map_or(&self.title, |(_, name)| name)
    }
}

impl BookManifest {
    pub fn text_hash(&self) -> TextHash {
        self.text_hash.into()
    }

    pub fn passages_in_play(&self) -> u32 {
        self.passages_in_first(u32::MAX)
    }

    /// How many passages are in play in the book's first `chapters`.
    pub(super) fn passages_in_first(&self, chapters: u32) -> u32 {
        let end: u32 = self.chapters.iter().take(chapters as usize).map(|chapter| chapter.passages).sum();
        end.saturating_sub(self.dropped.partition_point(|&dropped| dropped < end) as u32)
    }

    /// The index of the `nth` passage among those in play.
    pub(super) fn passage_in_play(&self, nth: u32) -> u32 {
        self.dropped.iter().fold(nth, |index, &dropped| index + u32::from(dropped <= index))
    }

    /// Whether the book has a place of this kind and index.
    pub fn has(&self, kind: PlaceKind, index: u32) -> bool {
        match kind {
            PlaceKind::Passage => self.chapter_of(index).is_some(),
            PlaceKind::Blank => self.blank_word(index).is_some(),
        }
    }

    pub fn chapter_of(&self, passage: u32) -> Option<u32> {
        locate(self.chapters.iter().map(|chapter| chapter.passages), passage).map(|(chapter, _)| chapter as u32)
    }

    /// The chapter of a question, whatever its kind.
    pub fn chapter_asked(&self, place: Place, prompt: &Prompt) -> Option<u32> {
        match prompt {
            Prompt::Passage(_) => self.chapter_of(place.index),
            Prompt::Blank { chapter, .. } => Some(*chapter),
        }
    }

    pub fn blank_word(&self, blank: u32) -> Option<&str> {
        let (word, _) = locate(self.blanks.iter().map(|blanks| blanks.count), blank)?;
        self.blanks.get(word).map(|blanks| blanks.word.as_str())
    }
}

/// Lays groups of the given sizes end to end, and finds the group that `position` is in and how far into it.
pub(super) fn locate(sizes: impl Iterator<Item = u32>, mut position: u32) -> Option<(usize, u32)> {
    for (group, size) in sizes.enumerate() {
        if position < size {
            return Some((group, position));
        }
        position -= size;
    }
    None
}

fn dropped_passages(summary: &BookSummary, in_earlier_books: &HashSet<u64>) -> Vec<u32> {
    let chapters = summary.chapters.iter().enumerate().flat_map(|(n, chapter)| (0..chapter.passages).map(move |_| n));
    // For each text, the one place where it is asked and its chapter, or `None` when it has no single answer.
    let mut asked_at: HashMap<u64, Option<(u32, usize)>> = HashMap::new();
    for ((index, &hash), chapter) in (0..).zip(&summary.passage_hashes).zip(chapters) {
        let asked = asked_at.entry(hash).or_insert(Some((index, chapter)));
        if asked.is_some_and(|(_, first_chapter)| first_chapter != chapter)
            || in_earlier_books.contains(&hash)
            || summary.openings.binary_search(&index).is_ok()
        {
            *asked = None;
        }
    }
    (0..)
        .zip(&summary.passage_hashes)
        .filter(|&(index, hash)| asked_at.get(hash).copied().flatten().is_none_or(|(asked, _)| asked != index))
        .map(|(index, _)| index)
        .collect()
}

fn fingerprint(books: &[BookManifest]) -> Fingerprint {
    let mut hasher = Xxh64::new(0);
    for book in books {
        hasher.update(&book.text_hash().bits().to_le_bytes());
        let counts = [book.chapters.len(), book.dropped.len(), book.blanks.len()].map(|count| count as u32);
        let passages = book.chapters.iter().map(|chapter| chapter.passages);
        for number in counts.into_iter().chain(passages).chain(book.dropped.iter().copied()) {
            hasher.update(&number.to_le_bytes());
        }
        for blanks in &book.blanks {
            hasher.update(blanks.word.as_bytes());
            hasher.update(&blanks.count.to_le_bytes());
        }
    }
    Fingerprint::new(hasher.digest())
}
