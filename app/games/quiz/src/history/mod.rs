//! What a player knows of one series. It holds no text, and only the latest of everything, so its size is bounded.
//!
//! Every answer carries its time. Two devices' histories therefore merge by taking the latest of both.

mod practice;

use std::collections::BTreeMap;

use oracle_common::version::Version;
pub use practice::{REDONE_MISSES, WEAK_CHAPTERS};
use serde::{Deserialize, Serialize};

use crate::{
    catalog::Series,
    engine::{Outcome, PlaceKind, Points, Record, SavedRun, TextHash, WallTime},
};

/// A chapter is judged by this many of its latest answers.
pub const ANSWERS_PER_CHAPTER: usize = 5;
pub const KEPT_RUNS: usize = 200;
const KEPT_ANSWERS: usize = 4000;
const KEPT_BOOKS: usize = 200;
const MISSES_PER_BOOK: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    version: Version<1>,
    books: BTreeMap<TextHash, BookHistory>,
    /// Oldest first.
    runs: Vec<PastRun>,
}

/// Kept under the hash of the book's text, which a new file name doesn't change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct BookHistory {
    /// With `chapter_count`, finds the book again after its text was mended.
    key: String,
    chapter_count: u32,
    /// Each chapter's answers, oldest first.
    chapters: BTreeMap<u32, Vec<Stamp>>,
    /// The last answer to each passage that was once missed.
    misses: BTreeMap<u32, Stamp>,
}

/// An answer's time, doubled, plus one if it was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Stamp(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRun {
    pub at: WallTime,
    /// Runs of one name have scores that can be compared.
    pub name: String,
    pub score: Points,
    pub asked: u32,
    pub right: u32,
}

/// A chapter's latest answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub asked: u32,
    pub right: u32,
}

/// In the order in which chapters need practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knowledge {
    Weak,
    Shaky,
    Unasked,
    Known,
}

impl Stamp {
    const fn new(at: WallTime, right: bool) -> Self {
        Self(at.saturating_mul(2) | right as u64)
    }

    const fn is_right(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Tally {
    pub const fn knowledge(self) -> Knowledge {
        match self {
            Self { asked: 0, .. } => Knowledge::Unasked,
            Self { asked, right } if right * 4 >= asked * 3 => Knowledge::Known,
            Self { asked, right } if right * 5 >= asked * 2 => Knowledge::Shaky,
            _ => Knowledge::Weak,
        }
    }
}

impl History {
    /// The hash under which a book's history is kept: its own, or that of its text before a mend.
    fn hash_of(&self, series: &Series, book: u32) -> Option<TextHash> {
        let (text_hash, key) = series.known_by(book)?;
        let was_this_book = |(old, history): &(&TextHash, &BookHistory)| {
            history.key == key && history.chapter_count == series.chapter_count(book) && series.book_of(**old).is_none()
        };
        let earlier = || self.books.iter().find(was_this_book).map(|(old, _)| *old);
        if self.books.contains_key(&text_hash) { Some(text_hash) } else { earlier() }
    }

    /// Notes an answer about a chapter. Blanks and questions that timed out say nothing about one.
    pub fn add_answer(&mut self, series: &Series, record: &Record, at: WallTime) {
        let spot = record.spot;
        let book = series.book_of(spot.text_hash());
        let Some(book) = book.filter(|_| spot.kind == PlaceKind::Passage && record.outcome != Outcome::Timeout) else {
            return;
        };
        let kept_as = self.hash_of(series, book);
        let mut history = kept_as.and_then(|hash| self.books.remove(&hash)).unwrap_or_default();
        if kept_as != Some(spot.text_hash()) {
            // A mend keeps the chapters, but may shift the passages.
            history.misses.clear();
        }
        history.key = series.known_by(book).map(|(_, key)| key.to_owned()).unwrap_or_default();
        history.chapter_count = history.chapter_count.max(series.chapter_count(book));
        let stamp = Stamp::new(at, record.outcome.scores());
        history.chapters.entry(spot.chapter).or_default().push(stamp);
        if !stamp.is_right() || history.misses.contains_key(&spot.index) {
            history.misses.insert(spot.index, stamp);
        }
        self.books.insert(spot.text_hash(), history);
        self.trim();
    }

    pub fn add_run(&mut self, run: &SavedRun, at: WallTime) {
        let standing = run.standing;
        if standing.asked > 0 {
            let name = run.setup.name().to_owned();
            self.runs.push(PastRun { at, name, score: standing.score, asked: standing.asked, right: standing.right });
            self.trim();
        }
    }

    pub fn runs(&self) -> &[PastRun] {
        &self.runs
    }

    /// One for each of the book's chapters.
    pub fn tallies(&self, series: &Series, book: u32) -> Vec<Tally> {
        let history = self.hash_of(series, book).and_then(|hash| self.books.get(&hash));
        let tally = |chapter: u32| {
            let answers = history.and_then(|history| history.chapters.get(&chapter)).map_or(&[][..], Vec::as_slice);
            Tally { asked: answers.len() as u32, right: answers.iter().filter(|stamp| stamp.is_right()).count() as u32 }
        };
        (0..series.chapter_count(book)).map(tally).collect()
    }

    pub fn merge(&mut self, other: Self) {
        for (hash, theirs) in other.books {
            let ours = self.books.entry(hash).or_insert_with(|| theirs.clone());
            for (chapter, stamps) in theirs.chapters {
                let answers = ours.chapters.entry(chapter).or_default();
                stamps.into_iter().for_each(|stamp| insert_in_order(answers, stamp, |stamp| *stamp));
            }
            for (passage, stamp) in theirs.misses {
                ours.misses.entry(passage).and_modify(|last| *last = stamp.max(*last)).or_insert(stamp);
            }
        }
        other.runs.into_iter().for_each(|run| insert_in_order(&mut self.runs, run, |run| run.at));
        self.trim();
    }

    fn trim(&mut self) {
        keep_last(&mut self.runs, KEPT_RUNS);
        for book in self.books.values_mut() {
            book.chapters.values_mut().for_each(|answers| keep_last(answers, ANSWERS_PER_CHAPTER));
            let oldest = oldest_kept(book.misses.values().copied(), MISSES_PER_BOOK);
            book.misses.retain(|_, stamp| *stamp >= oldest);
        }
        let oldest = oldest_kept(self.books.values().flat_map(BookHistory::answers), KEPT_ANSWERS);
        let latest = |book: &BookHistory| book.answers().max().unwrap_or(Stamp(0));
        let oldest_book = oldest_kept(self.books.values().map(latest), KEPT_BOOKS);
        self.books.retain(|_, book| {
            book.misses.retain(|_, stamp| *stamp >= oldest);
            book.chapters.retain(|_, answers| {
                answers.retain(|stamp| *stamp >= oldest);
                !answers.is_empty()
            });
            !book.chapters.is_empty() && latest(book) >= oldest_book
        });
    }
}

impl BookHistory {
    fn answers(&self) -> impl Iterator<Item = Stamp> {
        self.chapters.values().flatten().copied()
    }
}

fn keep_last<T>(items: &mut Vec<T>, count: usize) {
    items.drain(..items.len().saturating_sub(count));
}

/// The oldest of the latest `count` stamps, or the oldest possible if there are no more than that.
fn oldest_kept(stamps: impl Iterator<Item = Stamp>, count: usize) -> Stamp {
    let mut stamps: Vec<u64> = stamps.map(|stamp| stamp.0).collect();
    if stamps.len() <= count {
        return Stamp(0);
    }
    stamps.sort_unstable();
    Stamp(stamps.into_iter().nth_back(count - 1).unwrap_or(0))
}

/// Does nothing if the item is there already.
fn insert_in_order<T: PartialEq, K: Ord>(items: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) {
    if !items.contains(&item) {
        items.insert(items.partition_point(|other| key(other) <= key(&item)), item);
    }
}
