//! The series that a site offers before its host has added a book: three folk tales, model-written.
//!
//! Each folder in `tales/` holds a `story.md` and the `art.svg` of its cover. The build script binds them into EPUBs
//! with the files in `templates/`, the same bytes each time.

pub const SERIES_ID: &str = "Fireside Tales";

#[derive(Clone, Copy, Debug)]
pub struct StarterBook {
    pub file_name: &'static str,
    /// An EPUB 3 file.
    pub bytes: &'static [u8],
}

/// In reading order, which is also the order of their file names.
pub const BOOKS: &[StarterBook] = include!(concat!(env!("OUT_DIR"), "/books.rs"));

#[cfg(test)]
mod tests;
