//! No spoilers: how far a player has read in a series.

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::{ChapterLayout, TextHash, layout::SurelyRead};
use crate::catalog::Series;

/// The books that are read. Any other is unread, and so is one that the host adds later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    version: Version<1>,
    books: Vec<ReadBook>,
}

/// A book is known by its text, so that its file may be renamed, or else by its file, so that its text may be mended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ReadBook {
    text_hash: TextHash,
    key: String,
    /// `None` for all of them.
    chapters: Option<u32>,
    /// The chapters that were counted, in a book that is partly read. The first release stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<ChapterLayout>,
}

impl Reading {
    /// Every book that the series has now.
    pub fn whole(series: &Series) -> Self {
        let mut reading = Self::default();
        (0..series.books.len() as u32).for_each(|book| reading.set(series, book, u32::MAX));
        reading
    }

    fn position(&self, series: &Series, book: u32) -> Option<usize> {
        let (text_hash, key) = series.known_by(book)?;
        let has_moved = |read: &ReadBook| series.book_of(read.text_hash).is_some();
        let by_text = self.books.iter().position(|read| read.text_hash == text_hash);
        by_text.or_else(|| self.books.iter().position(|read| read.key == key && !has_moved(read)))
    }

    /// How many of a book's chapters are read, from its first. If they have changed, only those that surely are.
    pub fn chapters(&self, series: &Series, book: u32) -> u32 {
        self.surely_read(series, book).map_or(0, |read| read.chapters).min(series.chapter_count(book))
    }

    /// Whether a book has changed so that the player may have read more than [`Self::chapters`] says.
    pub fn is_in_doubt(&self, series: &Series, book: u32) -> bool {
        self.surely_read(series, book).is_some_and(|read| !read.is_exact)
    }

    fn surely_read(&self, series: &Series, book: u32) -> Option<SurelyRead> {
        let (read, now) = (self.books.get(self.position(series, book)?)?, series.manifest.book(book)?);
        Some(match read.chapters {
            Some(chapters) if read.text_hash != now.text_hash() => {
                // A number alone says nothing: the first chapter may have been a preface that is now left out.
                let recut = read.layout.as_ref().and_then(|layout| layout.beside(now));
                recut.map_or(SurelyRead { chapters: 0, is_exact: false }, |recut| recut.surely_read(chapters))
            }
            chapters => SurelyRead { chapters: chapters.unwrap_or(u32::MAX), is_exact: true },
        })
    }

    /// Gives a layout to each partly read book that lacks one and is unchanged. Says whether there was any.
    pub(crate) fn note_layouts(&mut self, series: &Series) -> bool {
        let mut noted = false;
        for read in self.books.iter_mut().filter(|read| read.chapters.is_some() && read.layout.is_none()) {
            read.layout =
                series.book_of(read.text_hash).and_then(|book| series.manifest.book(book)).map(ChapterLayout::of);
            noted |= read.layout.is_some();
        }
        noted
    }

    /// Zero marks the book unread, and its number of chapters or more marks it read to the end.
    pub fn set(&mut self, series: &Series, book: u32, chapters: u32) {
        if let Some(position) = self.position(series, book) {
            self.books.remove(position);
        }
        if let Some((text_hash, key)) = series.known_by(book).filter(|_| chapters > 0) {
            let chapters = (chapters < series.chapter_count(book)).then_some(chapters);
            let layout = chapters.and(series.manifest.book(book)).map(ChapterLayout::of);
            self.books.push(ReadBook { text_hash, key: key.to_owned(), chapters, layout });
        }
    }

    /// The chapters read in each book, or `None` if nothing is unread.
    pub fn limit(&self, series: &Series) -> Option<Vec<u32>> {
        let read: Vec<u32> = (0..series.books.len() as u32).map(|book| self.chapters(series, book)).collect();
        (0..).zip(&read).any(|(book, &chapters)| chapters < series.chapter_count(book)).then_some(read)
    }

    /// Whether a chapter is read, going by titles alone, as a replay must. One that can't be found counts as unread.
    pub fn has_read_titled(&self, series: &Series, book_title: &str, chapter_title: &str) -> bool {
        let books = (0..).zip(&series.books).zip(&series.manifest.books);
        let mut matches = books
            .filter(|((_, book), _)| book.title == book_title)
            .flat_map(|((book, _), manifest)| (0..).zip(&manifest.chapters).map(move |(n, chapter)| (book, n, chapter)))
            .filter(|(_, _, chapter)| chapter.title == chapter_title)
            .peekable();
        matches.peek().is_some() && matches.all(|(book, chapter, _)| chapter < self.chapters(series, book))
    }

    /// Keeps this device's own: taking the other's word could spoil a book.
    pub fn merge(&mut self, _other: Self) {}
}
