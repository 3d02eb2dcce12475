//! Suggests practice rounds from a player's history of answers.

use std::collections::{BTreeMap, BTreeSet};

use super::{History, Knowledge, Tally};
use crate::{
    catalog::Series,
    engine::{Place, PlaceKind, Setup, deal_places},
};

pub const REDONE_MISSES: usize = 20;
pub const WEAK_CHAPTERS: usize = 5;
const PASSAGES_PER_CHAPTER: usize = 2;

impl History {
    /// The latest passages in play that were missed and haven't been got right since.
    pub fn misses(&self, series: &Series, setup: &Setup) -> Vec<Place> {
        let mut by_time = BTreeMap::new();
        for (book, manifest) in (0..).zip(&series.manifest.books) {
            let misses = self.of_book(series, book).misses.into_iter();
            for (index, stamp) in misses.filter(|(index, stamp)| !stamp.is_right() && !manifest.dropped.contains(index))
            {
                by_time.insert((stamp.0, book, index), Place { book, kind: PlaceKind::Passage, index });
            }
        }
        by_time.into_values().rev().filter(|&place| setup.allows(&series.manifest, place)).take(REDONE_MISSES).collect()
    }

    /// Passages from the least known chapters in play, shuffled by the setup's seed. Where few chapters are weak, others
    /// make up the number, or every answer would be plain.
    pub fn weakest(&self, series: &Series, setup: &Setup) -> Vec<Place> {
        let tallies: Vec<_> = (0..series.books.len() as u32).map(|book| self.tallies(series, book)).collect();
        let mut setup = setup.clone();
        // Every passage in play is dealt, which in a large series would never end.
        if series.manifest.is_large() {
            setup.books = neediest_books(series, &setup, &tallies);
        }
        let mut by_chapter: BTreeMap<(u32, u32), Vec<(usize, Place)>> = BTreeMap::new();
        for (turn, place) in deal_places(&series.manifest, &setup).enumerate() {
            let Some(chapter) = series.manifest.book(place.book).and_then(|book| book.chapter_of(place.index)) else {
                continue;
            };
            let places = by_chapter.entry((place.book, chapter)).or_default();
            places.extend((places.len() < PASSAGES_PER_CHAPTER).then_some((turn, place)));
        }
        let mut by_need = BTreeMap::new();
        for ((book, chapter), places) in by_chapter {
            let tally = tallies.get(book as usize).and_then(|book| book.get(chapter as usize)).copied();
            let tally = tally.unwrap_or_default();
            let share_right = (tally.right * 100).checked_div(tally.asked);
            by_need.insert((tally.need(), share_right, places.first().map(|(turn, _)| *turn)), places);
        }
        let in_turn: BTreeMap<usize, Place> = by_need.into_values().take(WEAK_CHAPTERS).flatten().collect();
        in_turn.into_values().collect()
    }

    /// Whether any chapter in play has been missed and isn't known.
    pub fn has_weak_chapter(&self, series: &Series, setup: &Setup) -> bool {
        setup.books.iter().any(|&book| {
            let offered = setup.chapters_offered(&series.manifest, book) as usize;
            self.tallies(series, book).iter().take(offered).any(|tally| tally.need() < Knowledge::Unasked)
        })
    }
}

/// Enough books in play to hold the weakest chapters, in ascending order. `tallies` has each book's.
fn neediest_books(series: &Series, setup: &Setup, tallies: &[Vec<Tally>]) -> Vec<u32> {
    let mut by_need = BTreeSet::new();
    for (book, chapters) in setup.books.iter().filter_map(|&book| Some((book, tallies.get(book as usize)?))) {
        let offered = chapters.iter().take(setup.chapters_offered(&series.manifest, book) as usize);
        let need = offered.map(|tally| (tally.need(), (tally.right * 100).checked_div(tally.asked))).min();
        by_need.extend(need.map(|need| (need, book)));
    }
    let books: Vec<u32> = by_need.into_iter().take(WEAK_CHAPTERS).map(|(_, book)| book).collect();
    setup.books.iter().copied().filter(|book| books.contains(book)).collect()
}
