//! Books and covers, for the server to send. A file is found by its name in the index, never by a path from outside,
//! and only a file that has been read as a book is ever handed out.

use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use oracle_epub::{Correction, Cover, ErrorKind};
use xxhash_rust::xxh64::xxh64;

use super::Library;
use crate::Unavailable;
use crate::shelf::ShelvedBook;

/// Long enough for a sleeping disk to spin up.
pub(super) const FILE_PATIENCE: Duration = Duration::from_secs(15);

const COVER_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookSource {
    Path(PathBuf),
    Embedded(&'static [u8]),
}

struct Usable {
    book: Arc<ShelvedBook>,
    /// Where in the book's file its cover is.
    cover: Option<String>,
    corrections: Vec<Correction>,
}

impl Library {
    /// `None` unless the series has a usable book of this name.
    pub fn book_file(&self, series: &str, file: &str) -> Result<Option<BookSource>, Unavailable> {
        let Some(Usable { book, .. }) = self.usable(series, file)? else { return Ok(None) };
        if let Some(bytes) = book.embedded {
            return Ok(Some(BookSource::Embedded(bytes)));
        }
        let path = self.books.join(&*book.path);
        let opened = self.errands.run(FILE_PATIENCE, move || fs::File::open(&path).map(|_| path))?;
        Ok(Some(BookSource::Path(opened?)))
    }

    /// What `series.toml` does to the file, for [`oracle_epub::open_corrected`]. A book's selection is of the result.
    pub fn corrections(&self, series: &str, file: &str) -> Result<Option<Vec<Correction>>, Unavailable> {
        Ok(self.usable(series, file)?.map(|usable| usable.corrections))
    }

    /// A `cover.jpg` beside the book wins over the one inside it.
    pub fn cover(&self, series: &str, file: &str) -> Result<Option<Cover>, Unavailable> {
        let Some(Usable { book, cover, .. }) = self.usable(series, file)? else { return Ok(None) };
        let books = self.books.clone();
        self.errands.run(FILE_PATIENCE, move || {
            let beside = book.cover.as_ref().and_then(|(path, _)| picture(&books.join(&**path)));
            let (None, Some(inside)) = (&beside, cover) else { return Ok(beside) };
            let read = match book.embedded {
                Some(bytes) => oracle_epub::cover(Cursor::new(bytes), &inside),
                None => oracle_epub::cover(fs::File::open(books.join(&*book.path))?, &inside),
            };
            match read {
                Err(error) if error.kind == ErrorKind::Unreadable => Err(Unavailable::unreadable(&error.message)),
                read => Ok(read.ok()),
            }
        })?
    }

    /// An id that is different for each [`Self::cover`] and each version of it. The cover isn't read for this.
    pub fn cover_id(&self, series: &str, file: &str) -> Result<Option<u64>, Unavailable> {
        let Some(Usable { book, cover, .. }) = self.usable(series, file)? else { return Ok(None) };
        let place = book.embedded.unwrap_or_else(|| book.path.as_os_str().as_encoded_bytes());
        let id = xxh64(book.version().as_bytes(), xxh64(place, 0));
        Ok((cover.is_some() || book.cover.is_some()).then_some(id))
    }

    fn usable(&self, series: &str, file: &str) -> Result<Option<Usable>, Unavailable> {
        let shelf = self.shelf(series, |book| file.ends_with(&book.name))?;
        let Some(book) = shelf.as_ref().and_then(|shelf| shelf.book(file)) else { return Ok(None) };
        let books = std::slice::from_ref(book);
        self.indexer.read_now(books, Duration::MAX);
        if self.indexer.is_spare(book) {
            return Ok(None);
        }
        let entry = self.indexer.entries(books).pop().flatten().ok_or_else(Unavailable::no_answer)?;
        match &entry.record.outcome {
            Ok(contents) => Ok(Some(Usable {
                book: book.clone(),
                cover: contents.metadata.cover.clone(),
                corrections: contents.corrections.clone(),
            })),
            Err(error) if error.kind == ErrorKind::Unreadable => Err(Unavailable(error.message.clone())),
            Err(_) => Ok(None),
        }
    }
}

fn picture(path: &Path) -> Option<Cover> {
    let mut bytes = Vec::new();
    fs::File::open(path).ok()?.take(COVER_BYTES).read_to_end(&mut bytes).ok()?;
    Cover::from_bytes(bytes)
}

impl From<io::Error> for Unavailable {
    fn from(error: io::Error) -> Self {
        Self(oracle_words::msg!("library-book-away", cause = error.to_string()))
    }
}
