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

use xxhash_rust::xxh64::xxh64;

use crate::{
    catalog::{Series, SeriesBook, is_own, is_own_series},
    engine::{Manifest, Token},
};

/// The most books in a mix. Each adds to its address, and a run may open them all.
pub const MOST_IN_MIX: usize = 24;

/// How many books the site picks for a mix.
pub const PICKED_FOR_MIX: usize = 8;

const BOOK_ID_START: &str = "book-";
const MIX_ID_START: &str = "mix-";
const CODE_DIGITS: usize = 10;

/// In a made-up series, a book's key is its home series' id, this separator, and its key there. No id has a `/`.
const HOME_END: char = '/';

/// Identifies a book by its location, so the code stays the same when its text changes or other books are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BookCode(u64);

impl BookCode {
    /// `volume` counts the books of one file from 1. Addresses and boards rest on the result, so it must never change.
    pub fn new(place: &str, volume: u64) -> Self {
        Self(xxh64(place.as_bytes(), volume) >> (64 - 4 * CODE_DIGITS))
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
    Some((home, BookCode::parse(code)?)).filter(|_| is_own_series(home))
}

/// The id that plays alone the book with this key, of the player's own series `home`.
pub fn own_alone_id(home: &str, key: &str) -> String {
    format!("{home}-{}", BookCode::new(key, 1))
}

/// The series that one of [`own_alone_id`]'s ids names, if `home` still has the book.
pub fn own_alone(home: &Series, id: &str) -> Option<Series> {
    let mut books = home.books.iter().zip(&home.manifest.books);
    let (book, manifest) = books.find(|(book, _)| own_alone_id(&home.id, &book.key) == id)?;
    // The passages that are dropped depend on the books before it, and change what is dealt.
    let dropped: Vec<u8> = manifest.dropped.iter().flat_map(|index| index.to_le_bytes()).collect();
    let fingerprint = Token(xxh64(&dropped, manifest.text_hash().bits()));
    Some(Series {
        id: id.into(),
        name: book.title.clone(),
        books: vec![borrowed(&home.id, book.clone())],
        manifest: Manifest { fingerprint, books: vec![manifest.clone()] },
        problems: Vec::new(),
    })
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
    SeriesBook { key: format!("{home}{HOME_END}{}", book.key), short_title: book.title.clone(), ..book }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{catalog::own_id, engine::BookManifest};

    fn series(id: &str, keys: &[&str]) -> Series {
        let book = |key: &&str| SeriesBook { key: (*key).into(), title: key.to_uppercase(), ..SeriesBook::default() };
        let text = |n| BookManifest { text_hash: Token(n), chapters: vec![], dropped: vec![], blanks: vec![] };
        let manifest = Manifest { books: (0..keys.len() as u64).map(text).collect(), ..Manifest::default() };
        Series { id: id.into(), books: keys.iter().map(book).collect(), manifest, ..Series::default() }
    }

    #[test]
    fn a_book_keeps_its_id() {
        // The start of XXH64's published value for no bytes.
        assert_eq!(BookCode::new("", 0).alone_id(), "book-ef46db3751");
    }

    #[test]
    fn a_mix_has_one_id_in_whatever_order_it_was_picked() {
        let [a, b] = ["a", "b"].map(|place| BookCode::new(place, 1));
        assert_eq!(id_of(&[a, b, a]), id_of(&[b, a]));
        assert_eq!(books_of_mix(&id_of(&[a, b])), Some(vec![a.min(b), a.max(b)]));
        assert_eq!(book_alone(&id_of(&[a, a])), Some(a));
    }

    #[test]
    fn a_folder_is_not_taken_for_a_made_up_series() {
        for id in ["mix-", "mix-tape", "mix-0123456789", "mix-0123456789é12345678", "book-club", "book-+123456789"] {
            assert!(!is_made_up(id) && has_boards(id), "{id}");
        }
    }

    #[test]
    fn only_mixes_and_own_books_have_no_boards() {
        let [a, b] = ["a", "b"].map(|place| BookCode::new(place, 1));
        let ids = [a.alone_id(), id_of(&[a, b]), own_id(1), own_alone_id(&own_id(1), "key")];
        assert_eq!(ids.map(|id| has_boards(&id)), [true, false, false, false]);
    }

    #[test]
    fn an_own_book_alone_is_private_and_knows_its_home() {
        let home = series(&own_id(7), &["alder", "birch"]);
        let alone = own_alone(&home, &own_alone_id(&home.id, "birch")).unwrap();
        assert!(alone.is_own());
        assert_eq!((alone.name.as_str(), alone.manifest.books.as_slice()), ("BIRCH", &home.manifest.books[1..]));
        assert_eq!(home_of(&alone, 0), Some((home.id.as_str(), "birch")));
        assert_eq!(home_of(&alone, 0), home_of(&home, 1));
        assert_eq!(own_alone(&home, &own_alone_id(&home.id, "cedar")), None);
    }
}
