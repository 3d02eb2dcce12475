//! A range of one book's chapters, made into a series of its own. What is asked, the strip and the points then all
//! keep to the range.

use std::ops::Range;

use super::Pages;
use crate::{
    catalog::Series,
    engine::{BookManifest, Guide, Manifest, Place, Surroundings},
};

/// Chapters and passages are counted from the range's first.
pub struct Excerpt<'a, E> {
    pub series: Series,
    pages: &'a dyn Pages<Error = E>,
    book: u32,
    chapters: Range<usize>,
    passages: Range<u32>,
}

impl<'a, E> Excerpt<'a, E> {
    /// `None` if the book has no such chapters.
    pub fn new(series: &Series, pages: &'a dyn Pages<Error = E>, book: u32, chapters: Range<u32>) -> Option<Self> {
        let (whole, about) = (series.manifest.book(book)?, series.books.get(book as usize)?);
        let chapters = chapters.start as usize..chapters.end as usize;
        let kept = whole.chapters.get(chapters.clone()).filter(|kept| !kept.is_empty())?;
        let first_of = |chapter| whole.chapters.iter().take(chapter).map(|chapter| chapter.passages).sum::<u32>();
        let passages = first_of(chapters.start)..first_of(chapters.end);
        let part = BookManifest {
            text_hash: whole.text_hash,
            chapters: kept.to_vec(),
            dropped: recounted(&whole.dropped, &passages),
            blanks: Vec::new(),
        };
        let series = Series {
            id: series.id.clone(),
            name: about.short_title.clone(),
            books: vec![about.clone()],
            manifest: Manifest { fingerprint: series.manifest.fingerprint, books: vec![part] },
            problems: Vec::new(),
        };
        Some(Self { series, pages, book, chapters, passages })
    }
}

impl<E> Pages for Excerpt<'_, E> {
    type Error = E;

    fn guide(&self, _book: u32) -> Result<Guide, E> {
        let whole = self.pages.guide(self.book)?;
        Ok(Guide {
            telling: recounted(&whole.telling, &self.passages),
            openings: whole.openings.get(self.chapters.clone()).unwrap_or_default().to_vec(),
            opening_passages: recounted(&whole.opening_passages, &self.passages),
        })
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, E> {
        self.pages.surroundings(Place { book: self.book, index: place.index + self.passages.start, ..place })
    }
}

fn recounted(passages: &[u32], kept: &Range<u32>) -> Vec<u32> {
    passages.iter().filter(|passage| kept.contains(passage)).map(|passage| passage - kept.start).collect()
}
