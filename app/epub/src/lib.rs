//! Finds the chapters and paragraphs of a book: an EPUB, a Kindle file or an FB2. Bytes go in; nothing here touches
//! files or the network.
//!
//! A format yields an edition, which is metadata, text and contents. One finder makes chapters of any edition.

mod archive;
mod book;
mod chapters;
mod container;
mod contents;
mod corrections;
mod cover;
mod detect;
mod edition;
mod epub;
mod error;
mod explanation;
mod fiction_book;
mod finder;
mod flow;
mod format;
mod href;
mod kindle;
mod label;
mod language;
mod limits;
mod markup;
mod matter;
mod metadata;
mod numerals;
mod outline;
mod package;
mod refusal;
mod same_book;
mod source;
mod story;
mod text;
mod titles;
pub mod unicode;

use std::io::{Cursor, Read, Seek, Write};

use archive::Archive;
pub use book::{
    Block, BlockKind, Book, Chapter, LeftOut, Metadata, Naming, PASSAGE_LENGTH, PartName, Selection, SeriesTag,
};
use container::with_container;
pub use corrections::{Aside, Correction, Uncorrected};
pub use cover::Cover;
pub use error::{ErrorKind, ReadError};
pub use explanation::{Explanation, Fate, Reason};
pub use format::{Format, book_stem};
pub use language::{numbers::roman, volume_name};
pub use numerals::{LeadingNumber, leading_number};
pub use refusal::{Damage, Limit, OtherFormat, Refusal};
pub use same_book::{BookCopy, copies_by_book};
use source::with_source;

/// Goes up whenever the same file may read differently, so that indexes and caches are built again.
pub const READER_VERSION: u32 = 2;

/// Reads a book of any format, which is told from its bytes.
pub fn open(bytes: &[u8]) -> Result<Book, Refusal> {
    open_from(Cursor::new(bytes))
}

/// Like [`open`], but fetches only the parts of `source` that hold text. It needs no buffering.
///
/// A failure of `source` itself is always [`Refusal::Unreadable`].
pub fn open_from(source: impl Read + Seek) -> Result<Book, Refusal> {
    Ok(open_uncorrected(source)?.book)
}

/// Like [`open`], with a host's corrections. This gives the browser the very book that the server indexed.
pub fn open_corrected(bytes: &[u8], corrections: &[Correction]) -> Result<Book, Refusal> {
    Ok(open_uncorrected(Cursor::new(bytes))?.correct(corrections))
}

/// Like [`open_from`], with the sections that were left out, from which a book's corrections are worked out.
pub fn open_uncorrected(mut source: impl Read + Seek) -> Result<Uncorrected, Refusal> {
    with_container(&mut source, |file| file.book())
}

/// [`open`], with the refusal put into words.
pub fn read(bytes: &[u8]) -> Result<Book, ReadError> {
    Ok(open(bytes)?)
}

/// [`open_from`], with the refusal put into words.
pub fn read_from(source: impl Read + Seek) -> Result<Book, ReadError> {
    Ok(open_from(source)?)
}

/// Like [`read`], but only for an EPUB whose pages are well-formed XML, and not several megabytes long.
///
/// A program that calls only this one has no HTML parser in it.
pub fn read_well_formed(bytes: &[u8]) -> Result<Book, ReadError> {
    Ok(with_source(&mut Cursor::new(bytes), |mut source| match detect::kind(&source.peek(0, detect::HEAD)?)? {
        detect::Kind::Zip => epub::read(&mut Archive::open(source, markup::refuse)?),
        _ => Err(Damage::NotPlainXml.into()),
    })?
    .book)
}

/// Reads only a book's metadata. This works on most books with DRM, too.
pub fn metadata(mut source: impl Read + Seek) -> Result<Metadata, ReadError> {
    Ok(with_container(&mut source, |file| file.metadata())?)
}

/// Reads a package file that stands alone, such as Calibre's `metadata.opf`. The result names no cover.
pub fn metadata_from_opf(opf: &[u8]) -> Result<Metadata, ReadError> {
    Ok(package::metadata_of(opf)?)
}

/// Reads the picture at `path`, which is a book's [`Metadata::cover`].
pub fn cover(mut source: impl Read + Seek, path: &str) -> Result<Cover, ReadError> {
    Ok(with_container(&mut source, |file| file.cover(path))?)
}

/// Writes a smaller file of the same format, without pictures, fonts and sound, that reads as `source` does.
pub fn copy_text_only(mut source: impl Read + Seek, copy: impl Write + Seek) -> Result<(), ReadError> {
    Ok(with_container(&mut source, |file| file.copy_text_only(copy))?)
}
