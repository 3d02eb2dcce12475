//! Which files are books, going by their names. How a book is read depends only on its bytes.

use crate::OtherFormat;

/// A book file's format. When a book comes in several formats, the one that sorts first is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Format {
    Epub,
    /// Kobo's flavour of EPUB, under a name that other programs take for an EPUB's.
    KepubEpub,
    Kepub,
    Azw3,
    Fb2,
    ZippedFb2,
    Azw,
    Mobi,
}

/// An ending stands before any shorter one that it ends with.
const BOOKS: [(&str, Format); 8] = [
    (".kepub.epub", Format::KepubEpub),
    (".epub", Format::Epub),
    (".kepub", Format::Kepub),
    (".azw3", Format::Azw3),
    (".azw", Format::Azw),
    (".mobi", Format::Mobi),
    (".fb2", Format::Fb2),
    (".fb2.zip", Format::ZippedFb2),
];

const OTHERS: [(&str, OtherFormat); 7] = [
    (".kfx", OtherFormat::Kfx),
    (".kfx-zip", OtherFormat::Kfx),
    (".azw1", OtherFormat::Topaz),
    (".tpz", OtherFormat::Topaz),
    (".azw4", OtherFormat::PrintReplica),
    (".pdf", OtherFormat::Pdf),
    (".djvu", OtherFormat::Djvu),
];

impl Format {
    /// `None` unless the name or path is that of a book that can be read.
    pub fn of_name(name: &str) -> Option<Self> {
        split(name, &BOOKS).map(|(_, format)| format)
    }

    /// How the names of books end, in lower case: `.epub`, `.fb2.zip` and so on.
    pub fn endings() -> impl Iterator<Item = &'static str> {
        BOOKS.iter().map(|(ending, _)| *ending)
    }

    /// Whether the name ends in `.epub`.
    pub fn is_epub(self) -> bool {
        matches!(self, Self::Epub | Self::KepubEpub)
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Epub | Self::KepubEpub | Self::Kepub => "application/epub+zip",
            Self::Azw3 => "application/vnd.amazon.mobi8-ebook",
            Self::Azw | Self::Mobi => "application/x-mobipocket-ebook",
            Self::Fb2 => "application/x-fictionbook+xml",
            Self::ZippedFb2 => "application/zip",
        }
    }
}

impl OtherFormat {
    /// `None` unless the name or path is that of a book that would have to be converted.
    pub fn of_name(name: &str) -> Option<Self> {
        split(name, &OTHERS).map(|(_, format)| format)
    }
}

/// A book's name or path without its format's ending. Any other name stays whole.
pub fn book_stem(name: &str) -> &str {
    split(name, &BOOKS).map(|(stem, _)| stem).or_else(|| Some(split(name, &OTHERS)?.0)).unwrap_or(name)
}

fn split<'a, T: Copy>(name: &'a str, endings: &[(&str, T)]) -> Option<(&'a str, T)> {
    endings.iter().find_map(|(wanted, format)| {
        let (stem, ending) = name.split_at_checked(name.len().checked_sub(wanted.len())?)?;
        ending.eq_ignore_ascii_case(wanted).then_some((stem, *format))
    })
}
