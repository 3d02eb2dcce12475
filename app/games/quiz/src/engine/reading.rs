//! No spoilers: how far a player has read in a series.

use std::ops::Not;

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::{ChapterLayout, TextHash, layout::SurelyRead};
use crate::{catalog::Series, spoilers::is_title_read};

/// The books that are read. Any other is unread, and so is one that the host adds later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    version: Version<1>,
    books: Vec<ReadBook>,
    /// Set while the limit was made from a mix or a book alone, where the series' other books couldn't be listed.
    #[serde(default, skip_serializing_if = "Not::not")]
    rest_is_read: bool,
}

/// Progress in one book. Matched by text hash, which survives a rename, or else by key, which survives an edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ReadBook {
    text_hash: TextHash,
    key: String,
    /// How many chapters are read. `None` means all of them.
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

    /// The reader of a series in order, who has read `chapters` of `book`, all before it and nothing after it.
    pub fn up_to(series: &Series, book: u32, chapters: u32) -> Self {
        let mut reading = Self::default();
        (0..book).for_each(|earlier| reading.set(series, earlier, u32::MAX));
        reading.set(series, book, chapters);
        reading
    }

    /// The book and chapters that [`Self::up_to`] would be given, if something is unread and the rest was read in order.
    pub fn bookmark(&self, series: &Series) -> Option<(u32, u32)> {
        let limit = self.limit(series)?;
        let last = limit.iter().rposition(|&chapters| chapters > 0)? as u32;
        let is_in_order = (0..last).zip(&limit).all(|(book, &chapters)| chapters == series.chapter_count(book));
        is_in_order.then(|| (last, self.chapters(series, last)))
    }

    /// Every book of a series that isn't at hand.
    pub(crate) fn whole_unseen() -> Self {
        Self { rest_is_read: true, ..Self::default() }
    }

    /// Copies a book's progress from the reading of its `home` series, where the book has the key `home_key`.
    pub(crate) fn borrow(&mut self, series: &Series, book: u32, home: &Self, home_key: &str) {
        let read = home.position_by(series, book, home_key).and_then(|position| home.books.get(position));
        match read.zip(series.known_by(book)) {
            Some((read, (_, key))) => self.books.push(ReadBook { key: key.to_owned(), ..read.clone() }),
            None if home.rest_is_read => self.set(series, book, u32::MAX),
            None => {}
        }
    }

    fn position(&self, series: &Series, book: u32) -> Option<usize> {
        self.position_by(series, book, series.known_by(book)?.1)
    }

    fn position_by(&self, series: &Series, book: u32, key: &str) -> Option<usize> {
        let (text_hash, _) = series.known_by(book)?;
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
        let Some(position) = self.position(series, book) else {
            return self.rest_is_read.then_some(SurelyRead { chapters: u32::MAX, is_exact: true });
        };
        let (read, now) = (self.books.get(position)?, series.manifest.book(book)?);
        Some(match read.chapters {
            Some(chapters @ 1..) if read.text_hash != now.text_hash() => {
                // A number alone says nothing: the first chapter may have been a preface that is now left out.
                let recut = read.layout.as_ref().and_then(|layout| layout.beside(now));
                recut.map_or(SurelyRead { chapters: 0, is_exact: false }, |recut| recut.surely_read(chapters))
            }
            chapters => SurelyRead { chapters: chapters.unwrap_or(u32::MAX), is_exact: true },
        })
    }

    /// Lists the books that only counted as read, so that one added later doesn't. Says whether it had to.
    pub(crate) fn list_the_rest(&mut self, series: &Series) -> bool {
        if !std::mem::take(&mut self.rest_is_read) {
            return false;
        }
        for book in 0..series.books.len() as u32 {
            if self.position(series, book).is_none() {
                self.set(series, book, u32::MAX);
            }
        }
        true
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
        if let Some((_, key)) = series.known_by(book) {
            self.set_by(series, book, key, chapters);
        }
    }

    /// [`Self::set`], for a book that this reading knows by another key than `series` does.
    pub(crate) fn set_by(&mut self, series: &Series, book: u32, key: &str, chapters: u32) {
        if let Some(position) = self.position_by(series, book, key) {
            self.books.remove(position);
        }
        if let Some((text_hash, _)) = series.known_by(book).filter(|_| chapters > 0 || self.rest_is_read) {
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
        let read = (0..series.books.len() as u32).map(|book| self.chapters(series, book));
        is_title_read(series, &read.collect::<Vec<_>>(), &|book| book.title == book_title, chapter_title)
    }

    /// Keeps this device's own: taking the other's word could spoil a book.
    pub fn merge(&mut self, _other: Self) {}
}
