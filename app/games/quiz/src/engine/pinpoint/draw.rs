//! Draws the passages of a run. The same `Order` on the same books gives the same `Sheet`, on every platform.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Clue, Level, MAX_CLUES, PINPOINT_PASSAGES, Sheet};
use crate::{
    catalog::Series,
    engine::{
        BookManifest, ChapterManifest, Guide, Manifest, Mode, Place, PlaceKind, Seed, Setup, Surroundings,
        dealer::{below, generator},
        manifest::locate,
    },
};

/// A paragraph beside a passage is cut to this many bytes, since the sheet is stored with the run.
const NEIGHBOUR_BYTES: usize = 1500;

/// What to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    pub seed: Seed,
    pub level: Level,
    /// See [`Setup::read`].
    pub read: Option<Vec<u32>>,
    /// How many passages. There are fewer if the books have no more, and never more than [`MAX_CLUES`].
    pub count: u32,
}

/// Whoever has the books of a series.
pub trait Pages {
    type Error;

    fn guide(&self, book: u32) -> Result<Guide, Self::Error>;
    fn surroundings(&self, place: Place) -> Result<Surroundings, Self::Error>;
}

impl Order {
    pub const fn new(seed: Seed, level: Level, read: Option<Vec<u32>>) -> Self {
        Self { seed, level, read, count: PINPOINT_PASSAGES }
    }

    pub fn of_length(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// The setup of the run that plays this order's sheet.
    pub fn setup(&self, series: &Series) -> Setup {
        Setup::seeded(series, Mode::Normal, self.seed, &[], self.read.clone())
    }

    fn chapters_read(&self, book: u32) -> u32 {
        self.read.as_ref().map_or(u32::MAX, |read| read.get(book as usize).copied().unwrap_or(0))
    }

    /// The book of each question. [`Self::fill`] reads no other.
    pub fn books(&self, manifest: &Manifest) -> Vec<u32> {
        self.draw_books(manifest, &mut generator(self.seed))
    }

    /// A long book comes up more often than a short one, though not in proportion, and less each time that it has.
    fn draw_books(&self, manifest: &Manifest, rng: &mut ChaCha8Rng) -> Vec<u32> {
        let in_play = (0..).zip(&manifest.books).map(|(index, book)| book.passages_in_first(self.chapters_read(index)));
        let mut piles: Vec<(u32, u32)> = in_play.map(|passages| (passages, 0)).collect();
        let mut draw = || {
            let weight = |&(left, drawn): &(u32, u32)| (u64::from(left) << 16).isqrt() as u32 / (drawn + 1);
            let total = piles.iter().map(weight).fold(0, u32::saturating_add);
            let (book, _) = locate(piles.iter().map(weight), below(rng, total)?)?;
            let (left, drawn) = piles.get_mut(book)?;
            (*left, *drawn) = (*left - 1, *drawn + 1);
            Some(book as u32)
        };
        std::iter::from_fn(&mut draw).take(self.count.min(MAX_CLUES) as usize).collect()
    }

    pub fn fill<E>(&self, manifest: &Manifest, pages: &dyn Pages<Error = E>) -> Result<Sheet, E> {
        let mut rng = generator(self.seed);
        let mut guides = BTreeMap::new();
        let mut places: Vec<Place> = Vec::new();
        for index in self.draw_books(manifest, &mut rng) {
            let Some(book) = manifest.book(index) else { continue };
            let guide = match guides.remove(&index) {
                Some(guide) => guide,
                None => pages.guide(index)?,
            };
            let asked: Vec<u32> = places.iter().filter(|place| place.book == index).map(|place| place.index).collect();
            let best = self.best_passages(book, self.chapters_read(index), &guide, &asked);
            let passage = below(&mut rng, best.len() as u32).and_then(|nth| best.get(nth as usize));
            places.extend(passage.map(|&passage| Place { book: index, kind: PlaceKind::Passage, index: passage }));
            guides.insert(index, guide);
        }
        self.sheet(manifest, &places, &guides, pages)
    }

    /// The sheet of passages that are chosen already. Each must be a passage of the series.
    pub fn fill_with<E>(
        &self,
        manifest: &Manifest,
        places: &[Place],
        pages: &dyn Pages<Error = E>,
    ) -> Result<Sheet, E> {
        let guides = places.iter().map(|place| Ok((place.book, pages.guide(place.book)?)));
        self.sheet(manifest, places, &guides.collect::<Result<_, E>>()?, pages)
    }

    /// The passages to choose from: telling ones if the level wants them and any is left, and of those the ones in
    /// chapters that haven't come up yet.
    fn best_passages(&self, book: &BookManifest, chapters_read: u32, guide: &Guide, asked: &[u32]) -> Vec<u32> {
        let listed = |list: &[u32], passage: u32| list.binary_search(&passage).is_ok();
        let end: u32 = book.chapters.iter().take(chapters_read as usize).map(|chapter| chapter.passages).sum();
        let is_opening = |passage| listed(&guide.opening_passages, passage);
        // Such as a book of fables, each one paragraph long.
        let has_only_openings = (0..end).all(|passage| is_opening(passage) || listed(&book.dropped, passage));
        let mut ranked = Vec::new();
        let mut start = 0;
        for chapter in book.chapters.iter().take(chapters_read as usize) {
            let passages = start..start + chapter.passages;
            start = passages.end;
            let has_come_up = asked.iter().any(|passage| passages.contains(passage));
            let may_ask = |&passage: &u32| {
                !asked.contains(&passage)
                    && !listed(&book.dropped, passage)
                    && (has_only_openings || !is_opening(passage))
            };
            let is_dull = |passage| self.level != Level::Expert && !listed(&guide.telling, passage);
            ranked.extend(passages.filter(may_ask).map(|passage| ((is_dull(passage), has_come_up), passage)));
        }
        let best = ranked.iter().map(|(rank, _)| *rank).min();
        ranked.into_iter().filter(|(rank, _)| Some(*rank) == best).map(|(_, passage)| passage).collect()
    }

    fn sheet<E>(
        &self,
        manifest: &Manifest,
        places: &[Place],
        guides: &BTreeMap<u32, Guide>,
        pages: &dyn Pages<Error = E>,
    ) -> Result<Sheet, E> {
        let mut clues = Vec::new();
        for &place in places {
            let Some(book) = manifest.book(place.book) else { continue };
            clues.push(Clue { place, book: book.text_hash(), text: shortened(pages.surroundings(place)?) });
        }
        let openings = guides.iter().filter_map(|(&index, guide)| {
            let gives_away = |place: &Place| place.book == index && guide.opening_passages.contains(&place.index);
            let book = manifest.book(index).filter(|_| !places.iter().any(gives_away))?;
            let chapters = book.chapters.iter().zip(&guide.openings).take(self.chapters_read(index) as usize);
            // The browser's manifest of a large series has no opening words.
            let is_known = |chapter: &ChapterManifest| chapter.opening.is_some() && !manifest.is_large();
            let words = chapters.map(|(chapter, words)| if is_known(chapter) { String::new() } else { words.clone() });
            Some((book.text_hash(), words.collect()))
        });
        Ok(Sheet { level: self.level, clues, openings: openings.collect() })
    }
}

/// A paragraph that is too long loses its far end, and nothing beyond it is kept.
fn shortened(mut text: Surroundings) -> Surroundings {
    let is_long = |paragraph: &String| paragraph.len() > NEIGHBOUR_BYTES;
    text.before.drain(..text.before.iter().rposition(is_long).unwrap_or(0));
    if let Some(first) = text.before.first_mut().filter(|first| is_long(first)) {
        let cut = first.ceil_char_boundary(first.len() - NEIGHBOUR_BYTES);
        let space = first.get(cut..).and_then(|rest| rest.find(' ')).unwrap_or(0);
        first.replace_range(..cut + space, "…");
    }
    text.after.truncate(text.after.iter().position(is_long).map_or(usize::MAX, |long| long + 1));
    if let Some(last) = text.after.last_mut().filter(|last| is_long(last)) {
        let cut = last.floor_char_boundary(NEIGHBOUR_BYTES);
        last.replace_range(last.get(..cut).and_then(|kept| kept.rfind(' ')).unwrap_or(cut).., " …");
    }
    text
}
