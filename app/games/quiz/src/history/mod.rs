//! What a player knows of one series. It holds no text, and only the latest of everything, so its size is bounded.
//!
//! Every answer carries its time. Two devices' histories therefore merge by taking the latest of both.
//!
//! Answers stay under the text that they were given on. When a book is mended, those on its other texts are moved to
//! its chapters as they are read, so nothing is lost if the mend is undone.

mod book;
mod practice;

use std::collections::BTreeMap;

use oracle_common::version::Version;
pub use practice::{REDONE_MISSES, WEAK_CHAPTERS};
use serde::{Deserialize, Serialize};

use self::book::{BookHistory, Stamp};
use crate::{
    catalog::Series,
    engine::{Mode, Outcome, PlaceKind, Points, Record, RunName, SavedRun, TextHash, WallTime},
};

/// A chapter is judged by this many of its latest answers.
pub const ANSWERS_PER_CHAPTER: usize = 5;
pub const KEPT_RUNS: usize = 200;
/// One right answer may be luck.
const RIGHT_ANSWERS_TO_KNOW: u32 = 2;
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRun {
    pub at: WallTime,
    /// A [`RunName`]'s id or, from the first release, its English name. Read it by [`Self::run_name`].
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

impl PastRun {
    /// Runs of one name have scores that can be compared. `None` for a mode that this release doesn't have.
    pub fn run_name(&self) -> Option<RunName> {
        RunName::from_id(&self.name).or_else(|| match self.name.as_str() {
            "Practice" => Some(RunName::Practice),
            "Daily" => Some(RunName::Daily),
            name => Mode::ALL.into_iter().find(|mode| mode.name() == name).map(RunName::Mode),
        })
    }

    /// The share of answers that were right, in percent.
    pub fn accuracy(&self) -> u32 {
        self.right.saturating_mul(100).checked_div(self.asked).unwrap_or(0).min(100)
    }
}

impl Tally {
    pub const fn knowledge(self) -> Knowledge {
        match self {
            Self { asked: 0, .. } => Knowledge::Unasked,
            Self { asked, right } if right >= RIGHT_ANSWERS_TO_KNOW && right * 4 >= asked * 3 => Knowledge::Known,
            Self { asked, right } if right * 5 >= asked * 2 => Knowledge::Shaky,
            _ => Knowledge::Weak,
        }
    }

    /// Lower for a chapter that needs more practice. One that was never missed needs none, even before it is known.
    const fn need(self) -> Knowledge {
        if self.asked > 0 && self.right == self.asked { Knowledge::Known } else { self.knowledge() }
    }
}

impl History {
    /// The answers on a book's text, and those on its other texts.
    fn of_book(&self, series: &Series, book: u32) -> BookHistory {
        let own = series.known_by(book).and_then(|(text_hash, _)| self.books.get(&text_hash));
        let mut history = own.cloned().unwrap_or_default();
        self.on_other_texts(series, book).for_each(|other| history.merge(&other));
        history
    }

    /// The histories of the same file with a text that the series no longer has, moved to the book's chapters.
    fn on_other_texts(&self, series: &Series, book: u32) -> impl Iterator<Item = BookHistory> {
        let key = series.known_by(book).map(|(_, key)| key);
        let others =
            self.books.iter().filter(move |(text, other)| Some(&*other.key) == key && series.book_of(**text).is_none());
        others.filter_map(move |(_, other)| Some(other.moved_to(series.manifest.book(book)?)))
    }

    /// Notes an answer about a chapter. Blanks and questions that timed out say nothing about one.
    pub fn add_answer(&mut self, series: &Series, record: &Record, at: WallTime) {
        let spot = record.spot;
        let book = series.book_of(spot.text_hash());
        let Some(book) = book.filter(|_| spot.kind == PlaceKind::Passage && record.outcome != Outcome::Timeout) else {
            return;
        };
        let Some(((_, key), manifest)) = series.known_by(book).zip(series.manifest.book(book)) else { return };
        let missed_before_mend = self.on_other_texts(series, book).any(|other| other.misses.contains_key(&spot.index));
        let history = self.books.entry(spot.text_hash()).or_default();
        history.describe(key, manifest);
        let stamp = Stamp::new(at, record.outcome.scores());
        history.chapters.entry(spot.chapter).or_default().push(stamp);
        if !stamp.is_right() || missed_before_mend || history.misses.contains_key(&spot.index) {
            history.misses.insert(spot.index, stamp);
        }
        self.trim();
    }

    pub fn add_run(&mut self, run: &SavedRun, at: WallTime) {
        let standing = run.standing;
        if standing.asked > 0 {
            let name = run.name().id().to_owned();
            self.runs.push(PastRun { at, name, score: standing.score, asked: standing.asked, right: standing.right });
            self.trim();
        }
    }

    pub fn runs(&self) -> &[PastRun] {
        &self.runs
    }

    /// A tally of answers for each of the book's chapters.
    pub fn tallies(&self, series: &Series, book: u32) -> Vec<Tally> {
        let history = self.of_book(series, book);
        let tally = |chapter: u32| {
            let answers = history.chapters.get(&chapter).map_or(&[][..], Vec::as_slice);
            Tally { asked: answers.len() as u32, right: answers.iter().filter(|stamp| stamp.is_right()).count() as u32 }
        };
        (0..series.chapter_count(book)).map(tally).collect()
    }

    pub fn merge(&mut self, other: Self) {
        for (hash, theirs) in other.books {
            self.books.entry(hash).and_modify(|ours| ours.merge(&theirs)).or_insert(theirs);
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
