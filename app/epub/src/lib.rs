//! Finds the chapters and paragraphs of an EPUB. Bytes go in; nothing here touches files or the network.

mod archive;
mod book;
mod chapters;
mod contents;
mod cover;
mod detect;
mod drm;
mod edition;
mod error;
mod finder;
mod flow;
mod format;
mod gather;
mod href;
mod label;
mod language;
mod limits;
mod markup;
mod matter;
mod metadata;
mod outline;
mod package;
mod reader;
mod refusal;
mod source;
mod story;
mod text;
mod text_only;
mod titles;
pub mod unicode;

use std::io::{Cursor, Read, Seek, Write};

use archive::with_archive;
pub use book::{
    Block, BlockKind, Book, Chapter, LeftOut, Metadata, Naming, PASSAGE_LENGTH, PartName, Selection, SeriesTag,
};
pub use cover::Cover;
pub use error::{ErrorKind, ReadError};
pub use format::{Format, book_stem};
use package::Package;
pub use refusal::{Damage, Limit, OtherFormat, Refusal};

/// Goes up whenever the same file may read differently, so that indexes and caches are built again.
pub const READER_VERSION: u32 = 1;

/// Reads a book of any format, which is told from its bytes.
pub fn open(bytes: &[u8]) -> Result<Book, Refusal> {
    with_archive(&mut Cursor::new(bytes), markup::forgive, reader::read)
}

/// Like [`open`], with the refusal in English.
pub fn read(bytes: &[u8]) -> Result<Book, ReadError> {
    Ok(open(bytes)?)
}

/// Like [`read`], but refuses a book with a page that is not well-formed XML, or is several megabytes long.
///
/// A program that calls only this one has no HTML parser in it.
pub fn read_well_formed(bytes: &[u8]) -> Result<Book, ReadError> {
    Ok(with_archive(&mut Cursor::new(bytes), markup::refuse, reader::read)?)
}

/// Reads a book, fetching only the parts of `source` that hold text. It needs no buffering.
///
/// A failure of `source` itself is always [`ErrorKind::Unreadable`].
pub fn read_from(mut source: impl Read + Seek) -> Result<Book, ReadError> {
    Ok(with_archive(&mut source, markup::forgive, reader::read)?)
}

/// Reads only a book's metadata. This works on most books with DRM, too.
pub fn metadata(mut source: impl Read + Seek) -> Result<Metadata, ReadError> {
    Ok(with_archive(&mut source, markup::forgive, |archive| Ok(Package::read(archive)?.metadata))?)
}

/// Reads a package file that stands alone, such as Calibre's `metadata.opf`. The result names no cover.
pub fn metadata_from_opf(opf: &[u8]) -> Result<Metadata, ReadError> {
    Ok(package::metadata_of(opf)?)
}

/// Reads the picture at `path`, which is a book's [`Metadata::cover`].
pub fn cover(mut source: impl Read + Seek, path: &str) -> Result<Cover, ReadError> {
    Ok(with_archive(&mut source, markup::forgive, |archive| Cover::read(archive, path))?)
}

/// Writes a smaller EPUB, without pictures, fonts and sound, that reads as `source` does.
pub fn copy_text_only(mut source: impl Read + Seek, copy: impl Write + Seek) -> Result<(), ReadError> {
    Ok(with_archive(&mut source, markup::forgive, |archive| text_only::write(archive, copy))?)
}
