//! Series that are made up of other series' books: one book alone, or a mix.
//!
//! The id names the books, so an address can be shared and nothing is stored.
//!
//! | Id | Series |
//! |---|---|
//! | `book-CODE` | One of the library's books |
//! | `mix-CODECODE…` | Several of them |
//! | `own-…-CODE` | One book of a player's own series |

use std::fmt;

use oracle_common::file_names::stem;
use xxhash_rust::xxh64::xxh64;

use crate::catalog::{Series, SeriesBook, is_own};

/// The most books in a mix. Each adds to its address, and a run may open them all.
pub const MOST_IN_MIX: usize = 24;

/// How many books the site picks for a mix.
pub const PICKED_FOR_MIX: usize = 8;

const BOOK_ID_START: &str = "book-";
const MIX_ID_START: &str = "mix-";
const CODE_DIGITS: usize = 10;

/// In a made-up series, a book's key is the id of its home, this, and its key there. No id has one.
const HOME_END: char = '/';

/// Names a book by its series and its file's name, so that it outlasts a change of text or format, and other books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BookCode(u64);

impl BookCode {
    /// The code of each book of an ordinary series, from their keys in reading order.
    pub fn all<'a>(series_id: &str, keys: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut taken: Vec<Self> = Vec::new();
        let code = |key: &str| {
            let plain = Self::of(series_id, key);
            match taken.binary_search(&plain) {
                // Two books whose files differ only in their endings.
                Ok(_) => Self::hash(series_id, key, "whole"),
                Err(place) => {
                    taken.insert(place, plain);
                    plain
                }
            }
        };
        keys.map(code).collect()
    }

    fn of(series_id: &str, key: &str) -> Self {
        let volume = key.rsplit_once('#').filter(|(_, number)| number.parse::<u32>().is_ok());
        let (file, volume) = volume.unwrap_or((key, ""));
        Self::hash(series_id, stem(file), volume)
    }

    fn hash(series_id: &str, name: &str, volume: &str) -> Self {
        Self(xxh64([series_id, name, volume].join("/").as_bytes(), 0) >> (64 - 4 * CODE_DIGITS))
    }

    pub fn parse(digits: &str) -> Option<Self> {
        let is_code = digits.len() == CODE_DIGITS && digits.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'));
        u64::from_str_radix(digits, 16).ok().filter(|_| is_code).map(Self)
    }

    /// The id of the series that is this book of the library alone.
    pub fn alone_id(self) -> String {
        format!("{BOOK_ID_START}{self}")
    }
}

impl fmt::Display for BookCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0CODE_DIGITS$x}", self.0)
    }
}

/// The library's book that this id plays alone.
pub fn book_alone(series_id: &str) -> Option<BookCode> {
    BookCode::parse(series_id.strip_prefix(BOOK_ID_START)?)
}

/// The books of a mix, however many. One book makes no mix.
pub fn books_of_mix(series_id: &str) -> Option<Vec<BookCode>> {
    let digits = series_id.strip_prefix(MIX_ID_START).filter(|digits| digits.len() > CODE_DIGITS)?;
    digits.as_bytes().chunks(CODE_DIGITS).map(|code| BookCode::parse(str::from_utf8(code).ok()?)).collect()
}

/// The id of the series of these books. It is the same in whatever order they were picked.
pub fn id_of(books: &[BookCode]) -> String {
    let mut books = books.to_vec();
    books.sort_unstable();
    books.dedup();
    match books.as_slice() {
        [book] => book.alone_id(),
        books => books.iter().fold(MIX_ID_START.into(), |id, book| format!("{id}{book}")),
    }
}

/// The player's own series and the book of it that this id plays alone.
pub fn own_book_alone(series_id: &str) -> Option<(&str, BookCode)> {
    let (home, code) = series_id.rsplit_once('-')?;
    Some((home, BookCode::parse(code)?)).filter(|_| crate::catalog::is_own_series(home))
}

pub fn is_mix(series_id: &str) -> bool {
    books_of_mix(series_id).is_some()
}

/// Whether the series is one book alone, or a mix.
pub fn is_made_up(series_id: &str) -> bool {
    book_alone(series_id).is_some() || own_book_alone(series_id).is_some() || is_mix(series_id)
}

/// Whether the server keeps boards and a daily for a series. A mix has none, since there is no end to mixes.
pub fn has_boards(series_id: &str) -> bool {
    !is_own(series_id) && !is_mix(series_id)
}

/// The id of the series that a book really belongs to, and its key there.
pub fn home_of(series: &Series, book: u32) -> Option<(&str, &str)> {
    let key = &series.books.get(book as usize)?.key;
    key.split_once(HOME_END).filter(|_| is_made_up(&series.id)).or(Some((&series.id, key)))
}

/// A book of the series `home`, as a made-up series has it.
pub fn borrowed(home: &str, book: SeriesBook) -> SeriesBook {
    SeriesBook { key: format!("{home}{HOME_END}{}", book.key), ..book }
}
