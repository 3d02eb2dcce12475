//! Follows chapters from one cut of a book to another, as when the reader improves or the host mends it.
//!
//! Chapters that both cuts have by name are landmarks. Between two landmarks, passages are counted.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{BookManifest, manifest::locate};

const RADIX: u32 = 36;
const NAME_DIGITS: usize = 5;

/// How a book was cut into chapters, short enough to store. It holds no title, since some may be unread.
///
/// Each chapter is one word: five digits of its name's hash and then its number of passages, in base 36.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ChapterLayout(String);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Chapter {
    name: u32,
    passages: u32,
}

/// An old cut of a book beside its new one.
pub(crate) struct Recut {
    old: Vec<Chapter>,
    new: Vec<Chapter>,
    /// The old and new index of each chapter that both have, ascending in both.
    landmarks: Vec<(usize, usize)>,
}

/// The chapters from one landmark, or from the book's start, up to the next landmark.
struct Stretch<'a> {
    old: &'a [Chapter],
    new: &'a [Chapter],
    old_start: usize,
    new_start: usize,
    starts_at_landmark: bool,
}

/// How far a reader has come in a new cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SurelyRead {
    pub chapters: u32,
    /// Otherwise they may have read more.
    pub is_exact: bool,
}

impl ChapterLayout {
    pub fn of(book: &BookManifest) -> Self {
        let word = |chapter: Chapter| format!("{:0>NAME_DIGITS$}{}", digits(chapter.name), digits(chapter.passages));
        Self(chapters(book).map(word).collect::<Vec<_>>().join(" "))
    }

    /// Compares this stored layout with the book's present chapters. `None` if the layout is damaged.
    pub fn beside(&self, book: &BookManifest) -> Option<Recut> {
        let number = |digits| u32::from_str_radix(digits, RADIX).ok();
        let old = self.0.split_whitespace().map(|word| {
            let (name, passages) = word.split_at_checked(NAME_DIGITS)?;
            Some(Chapter { name: number(name)?, passages: number(passages)? })
        });
        let (old, new) = (old.collect::<Option<Vec<_>>>()?, chapters(book).collect::<Vec<_>>());
        Some(Recut { landmarks: landmarks(&old, &new), old, new })
    }
}

impl Recut {
    /// The new chapters that hold nothing beyond the first `read` old ones.
    pub fn surely_read(&self, read: u32) -> SurelyRead {
        let stretch = self.stretch_around(read.saturating_sub(1) as usize);
        let read_here = (read as usize).saturating_sub(stretch.old_start);
        let (taken, is_exact) = if stretch.is_even() {
            stretch.up_to_shared_cut(read_here)
        } else {
            // Text has come or gone, so only the landmark can be placed. If it has grown, it may reach further.
            let is_all_read = read_here >= stretch.old.len();
            let is_read = stretch.landmark().is_some_and(|(old, new)| old == new || (new < old && is_all_read));
            (usize::from(is_read), is_read && read_here == 1)
        };
        SurelyRead { chapters: (stretch.new_start + taken) as u32, is_exact }
    }

    /// The new chapter that has an old one's text. `None` if that is left out now.
    pub fn chapter(&self, old: u32) -> Option<u32> {
        let stretch = self.stretch_around(old as usize);
        let position = old as usize - stretch.old_start;
        let is_landmark = position == 0 && stretch.starts_at_landmark;
        let found = if is_landmark || (!stretch.is_even() && stretch.old.len() == stretch.new.len()) {
            position
        } else {
            let middle =
                passages(stretch.old.iter().take(position)) + u64::from(stretch.old.get(position)?.passages / 2);
            locate(stretch.new.iter().map(|chapter| chapter.passages), middle.try_into().ok()?)?.0
        };
        Some((stretch.new_start + found) as u32)
    }

    /// Whether every passage still has its index.
    pub fn keeps_passages(&self) -> bool {
        let starts = self.landmarks.iter().map(|&(old, _)| old);
        starts.chain([0]).all(|start| self.stretch_around(start).is_even())
            && self.landmarks.first().is_none_or(|&(old, new)| old > 0 || passages(self.new.iter().take(new)) == 0)
    }

    fn stretch_around(&self, old: usize) -> Stretch<'_> {
        let passed = self.landmarks.partition_point(|&(landmark, _)| landmark <= old);
        let start = passed.checked_sub(1).and_then(|last| self.landmarks.get(last)).copied();
        let (old_start, new_start) = start.unwrap_or_default();
        let (old_end, new_end) = self.landmarks.get(passed).copied().unwrap_or((self.old.len(), self.new.len()));
        let (old, new) = (part(&self.old, old_start..old_end), part(&self.new, new_start..new_end));
        Stretch { old, new, old_start, new_start, starts_at_landmark: start.is_some() }
    }
}

impl Stretch<'_> {
    /// Whether it has as many passages as it had, so that only its cuts or titles differ.
    fn is_even(&self) -> bool {
        passages(self.old.iter()) == passages(self.new.iter())
    }

    /// How many new chapters end at or before the end of the first `read` old ones, and whether they end just there.
    ///
    /// Lengths can add up by chance, so only an end that both cuts have is trusted. A chapter that is now split may
    /// have hidden the next one, so no more chapters are taken than were read.
    fn up_to_shared_cut(&self, read: usize) -> (usize, bool) {
        let (old_ends, new_ends) = (ends(self.old.iter().take(read)), ends(self.new.iter().take(read)));
        let Some(&limit) = old_ends.last() else { return (0, false) };
        let shared = new_ends.iter().rfind(|end| old_ends.binary_search(end).is_ok());
        // Chapters without passages end there too, and may be unread.
        let shared = shared.filter(|&&end| end > 0).map(|&end| new_ends.partition_point(|&earlier| earlier < end) + 1);
        let landmark = self.landmark().filter(|&(_, new)| u64::from(new) <= limit).map(|_| 1);
        let taken = shared.or(landmark).unwrap_or(0);
        (taken, taken.checked_sub(1).and_then(|last| new_ends.get(last)) == Some(&limit))
    }

    /// How many passages its landmark had, and has.
    fn landmark(&self) -> Option<(u32, u32)> {
        self.starts_at_landmark.then_some((self.old.first()?.passages, self.new.first()?.passages))
    }
}

/// A chapter with only a number goes by its opening words, since numbers shift.
fn chapters(book: &BookManifest) -> impl Iterator<Item = Chapter> {
    book.chapters.iter().map(|chapter| Chapter {
        name: short_hash(chapter.opening.as_deref().unwrap_or(chapter.name())),
        passages: chapter.passages,
    })
}

fn short_hash(name: &str) -> u32 {
    (xxh64(name.as_bytes(), 0) % u64::from(RADIX).pow(NAME_DIGITS as u32)) as u32
}

/// Where several chapters share a name, as when each is named for its narrator, their lengths tell them apart.
fn landmarks(old: &[Chapter], new: &[Chapter]) -> Vec<(usize, usize)> {
    let mut pairs = only_ones(old, new, |chapter| chapter);
    pairs.extend(only_ones(old, new, |chapter| Chapter { passages: 0, ..chapter }));
    // A pair that crosses another may be a false match, so both go.
    let mut lowest_after: Vec<usize> = pairs.values().copied().skip(1).chain([usize::MAX]).collect();
    lowest_after.iter_mut().rfold(usize::MAX, |lowest, here| {
        *here = lowest.min(*here);
        *here
    });
    let mut highest_before = None;
    let in_order = pairs.into_iter().zip(lowest_after).filter(|&((_, new), lowest_after)| {
        let is_in_order = highest_before < Some(new) && new < lowest_after;
        highest_before = highest_before.max(Some(new));
        is_in_order
    });
    in_order.map(|(pair, _)| pair).collect()
}

/// From old index to new, the chapters whose `likeness` each cut has exactly once.
fn only_ones(old: &[Chapter], new: &[Chapter], likeness: fn(Chapter) -> Chapter) -> BTreeMap<usize, usize> {
    let index = |chapters: &[Chapter]| {
        let mut only = BTreeMap::new();
        // In an abridged series, a chapter with only a number has nothing to be known by.
        for (position, &chapter) in chapters.iter().enumerate().filter(|(_, chapter)| chapter.name != short_hash("")) {
            only.entry(likeness(chapter)).and_modify(|found| *found = None).or_insert(Some(position));
        }
        only
    };
    let new = index(new);
    index(old).into_iter().filter_map(|(likeness, old)| old.zip(*new.get(&likeness)?)).collect()
}

fn part(chapters: &[Chapter], range: Range<usize>) -> &[Chapter] {
    chapters.get(range).unwrap_or_default()
}

fn passages<'a>(chapters: impl Iterator<Item = &'a Chapter>) -> u64 {
    chapters.map(|chapter| u64::from(chapter.passages)).sum()
}

/// How many passages lie before the end of each.
fn ends<'a>(chapters: impl Iterator<Item = &'a Chapter>) -> Vec<u64> {
    let add = |sum: &mut u64, chapter: &Chapter| {
        *sum += u64::from(chapter.passages);
        Some(*sum)
    };
    chapters.scan(0, add).collect()
}

fn digits(number: u32) -> String {
    let higher = if number >= RADIX { digits(number / RADIX) } else { String::new() };
    higher.chars().chain(char::from_digit(number % RADIX, RADIX)).collect()
}
