//! The sizes past which a file is refused. Each is far above any real book; docs/books.md lists them.

const MIB: u64 = 1024 * 1024;

/// The largest size of one document or picture, once unpacked.
pub const DOCUMENT_BYTES: u64 = 64 * MIB;
/// All of a book's documents, unpacked. Pictures and fonts are never unpacked, so they don't count.
pub const BOOK_BYTES: u64 = 128 * MIB;
/// Files in the archive; also items in the package, and entries in the contents.
pub const ENTRIES: usize = 50_000;
/// The archive's list of files.
pub const DIRECTORY_BYTES: u64 = 16 * MIB;
/// Elements inside one another.
pub const NESTING: usize = 5_000;
/// Opening and closing tags in all of a book's documents.
pub const TAGS: usize = 3_000_000;
/// Paragraphs and headings in a book.
pub const PARAGRAPHS: usize = 1_000_000;
/// A paragraph is cut to this many bytes.
pub const PARAGRAPH_BYTES: usize = 1 << 20;
/// Chapters in a book.
pub const CHAPTERS: usize = 10_000;
/// Titles, names and labels are cut to this many bytes.
pub const LABEL_BYTES: usize = 1_000;

pub const fn in_mib(bytes: u64) -> u64 {
    bytes / MIB
}
