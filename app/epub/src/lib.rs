//! Finds the chapters and paragraphs of an EPUB. Bytes go in; nothing here touches files or the network.

mod book;
mod error;

pub use book::{Block, BlockKind, Book, Chapter, LeftOut, Metadata, PASSAGE_LENGTH, Selection, SeriesTag};
pub use error::{ErrorKind, ReadError};

/// Goes up whenever the same file may read differently, so that indexes and caches are built again.
pub const READER_VERSION: u32 = 1;
