//! What a player knows of one book's text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ANSWERS_PER_CHAPTER, insert_in_order, keep_last};
use crate::engine::{BookManifest, ChapterLayout, WallTime};

/// Kept under the hash of the book's text, which a new file name doesn't change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BookHistory {
    /// Finds the book again after its text was mended.
    pub key: String,
    chapter_count: u32,
    /// Finds its chapters again then. The first release stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<ChapterLayout>,
    /// Each chapter's answers, oldest first.
    pub chapters: BTreeMap<u32, Vec<Stamp>>,
    /// The last answer to each passage that was once missed.
    pub misses: BTreeMap<u32, Stamp>,
}

/// An answer's time, doubled, plus one if it was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stamp(pub u64);

impl Stamp {
    pub const fn new(at: WallTime, right: bool) -> Self {
        Self(at.saturating_mul(2) | right as u64)
    }

    pub const fn is_right(self) -> bool {
        self.0 % 2 == 1
    }
}

impl BookHistory {
    /// A puzzle's copy of a book may lack its last chapters, so the longest layout is kept.
    pub fn describe(&mut self, key: &str, book: &BookManifest) {
        key.clone_into(&mut self.key);
        let count = book.chapters.len() as u32;
        if count > self.chapter_count || (count == self.chapter_count && self.layout.is_none()) {
            (self.chapter_count, self.layout) = (count, Some(ChapterLayout::of(book)));
        }
    }

    pub fn answers(&self) -> impl Iterator<Item = Stamp> {
        self.chapters.values().flatten().copied()
    }

    /// The same answers, under the chapters that the book has now. Without a layout, each keeps its number.
    pub fn moved_to(&self, book: &BookManifest) -> Self {
        let recut = self.layout.as_ref().and_then(|layout| layout.beside(book));
        let last = (book.chapters.len() as u32).saturating_sub(1);
        let mut moved = Self::default();
        for (&chapter, stamps) in &self.chapters {
            if let Some(now) = recut.as_ref().map_or(Some(chapter.min(last)), |recut| recut.chapter(chapter)) {
                moved.add_answers(now, stamps);
            }
        }
        if recut.is_some_and(|recut| recut.keeps_passages()) {
            moved.misses.clone_from(&self.misses);
        }
        moved
    }

    /// Takes in another history of the same text.
    pub fn merge(&mut self, other: &Self) {
        if (other.chapter_count, other.layout.is_some()) > (self.chapter_count, self.layout.is_some()) {
            (self.chapter_count, self.layout) = (other.chapter_count, other.layout.clone());
        }
        other.chapters.iter().for_each(|(&chapter, stamps)| self.add_answers(chapter, stamps));
        for (&passage, &stamp) in &other.misses {
            self.misses.entry(passage).and_modify(|last| *last = stamp.max(*last)).or_insert(stamp);
        }
    }

    fn add_answers(&mut self, chapter: u32, stamps: &[Stamp]) {
        let answers = self.chapters.entry(chapter).or_default();
        stamps.iter().for_each(|&stamp| insert_in_order(answers, stamp, |stamp| *stamp));
        keep_last(answers, ANSWERS_PER_CHAPTER);
    }
}
