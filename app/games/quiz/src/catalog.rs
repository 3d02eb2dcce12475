//! Series and books as pages see them, wherever they come from.

use oracle_common::language::TextLanguage;
use oracle_epub::Selection;
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

pub use crate::made_up::{has_boards, home_of};
use crate::{
    engine::{Manifest, TextHash, Token},
    shelves::{Terms, plain},
};

/// How many themes `style/themes.css` offers to series that have none of their own.
pub const SHARED_THEMES: u8 = 8;

/// How the id of a player's own series starts. Sixteen random hex digits follow, so it tells nothing of the books.
pub const OWN_ID_START: &str = "own-";

/// The id and name of the series of the books that lie directly in the books folder and name no series.
pub const LOOSE_BOOKS_ID: &str = "Books";

/// What the series picker shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    pub series: Vec<SeriesCard>,
    /// The host has no usable books, so the starter series stands in.
    pub starter_only: bool,
    /// Faults of the library as a whole, such as a missing folder, each with its cure.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesCard {
    pub id: String,
    pub name: String,
    pub author: Option<String>,
    /// Books that can be played, or that are still to be indexed.
    pub book_count: u32,
    /// Files that can't be used.
    pub problem_count: u32,
    /// The covers of the first few books; three are shown.
    pub covers: Vec<BookFile>,
}

impl SeriesCard {
    /// Whether every typed word stands in the series' name or author, whatever its case and accents.
    pub fn matches(&self, typed: &str) -> bool {
        Terms::new(typed).are_in(&plain(&[&self.name, self.author.as_deref().unwrap_or_default()]))
    }
}

/// A file of a series, as its addresses name it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookFile {
    /// Unique in the series.
    pub name: String,
    /// Changes whenever the file does, so that caches let go of it.
    pub version: String,
}

/// All that a run needs, but for the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub id: String,
    pub name: String,
    /// The usable books in reading order: `books[n]` is `manifest.books[n]`.
    pub books: Vec<SeriesBook>,
    pub manifest: Manifest,
    pub problems: Vec<Problem>,
}

impl Series {
    /// See [`is_own`].
    pub fn is_own(&self) -> bool {
        is_own(&self.id)
    }

    /// The two things by which a book is found again: its text's hash and its key.
    pub fn known_by(&self, book: u32) -> Option<(TextHash, &str)> {
        Some((self.manifest.book(book)?.text_hash(), &self.books.get(book as usize)?.key))
    }

    pub fn book_of(&self, text: TextHash) -> Option<u32> {
        self.manifest.books.iter().position(|book| book.text_hash() == text).map(|index| index as u32)
    }

    /// [`Self::known_by`], with a token for the hash.
    pub fn identity(&self, book: u32) -> Option<(Token, &str)> {
        self.known_by(book).map(|(text, key)| (text.into(), key))
    }

    /// [`Self::book_of`], with a token for the hash.
    pub fn book_with_text(&self, text_hash: Token) -> Option<u32> {
        self.book_of(text_hash.into())
    }

    pub fn chapter_count(&self, book: u32) -> u32 {
        self.manifest.book(book).map_or(0, |book| book.chapters.len() as u32)
    }

    pub fn book_language(&self, book: u32) -> TextLanguage {
        self.books.get(book as usize).map(SeriesBook::text_language).unwrap_or_default()
    }

    /// The language that all its books have, which is taken for that of its name.
    pub fn language(&self) -> TextLanguage {
        agreed(self.books.iter().map(SeriesBook::text_language)).unwrap_or_default()
    }

    pub fn card(&self) -> SeriesCard {
        SeriesCard {
            id: self.id.clone(),
            name: self.name.clone(),
            author: agreed(self.books.iter().filter_map(|book| book.author.as_ref())).cloned(),
            book_count: self.books.len() as u32,
            problem_count: self.problems.len() as u32,
            covers: self.books.iter().filter(|book| book.has_cover).map(|book| book.file.clone()).collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesBook {
    /// What ticks remember the book by: its file's name, with `#2` and so on for the volumes of an omnibus.
    pub key: String,
    pub file: BookFile,
    pub selection: Selection,
    pub title: String,
    /// The title on an answer button.
    pub short_title: String,
    pub author: Option<String>,
    pub language: Option<String>,
    pub has_cover: bool,
}

impl SeriesBook {
    pub fn text_language(&self) -> TextLanguage {
        TextLanguage::of(self.language.as_deref())
    }

    /// The file whose address gives its cover, if it has one.
    pub fn cover(&self) -> Option<BookFile> {
        self.has_cover.then(|| self.file.clone())
    }
}

/// A file that can't be used, or a mistake in `series.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    /// The cause and the cure.
    pub message: String,
}

/// The value that all of them have.
pub(crate) fn agreed<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|value| value == *first))
}

/// Whether a series is a player's own. It is on their device alone, and nothing about it may be sent anywhere.
pub fn is_own(series_id: &str) -> bool {
    is_own_series(series_id) || crate::made_up::own_book_alone(series_id).is_some()
}

/// Unlike [`is_own`], false for one book of such a series.
pub(crate) fn is_own_series(series_id: &str) -> bool {
    let is_random = |digits: &str| digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    series_id.strip_prefix(OWN_ID_START).is_some_and(is_random)
}

/// The message for a series' name, if the site made that name up.
///
/// Such a name is sent and stored in English, in challenges and rooms too, so it is known by its words.
pub fn name_from_site(name: &str) -> Option<Message> {
    if name == LOOSE_BOOKS_ID {
        return Some(msg!("shelf-books"));
    }
    let (count, noun) = name.strip_prefix("A mix of ")?.split_once(' ')?;
    let count: u32 = count.parse().ok().filter(|_| matches!(noun, "book" | "books"))?;
    Some(msg!("mix-name", count))
}

/// The id for a new series of a player's own.
pub fn own_id(random: u64) -> String {
    format!("{OWN_ID_START}{random:016x}")
}

/// The name that style sheets know a series by.
pub fn slug(series_id: &str) -> String {
    series_id.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

/// Which shared theme a series gets, from 1 to [`SHARED_THEMES`].
pub fn shared_theme(slug: &str) -> u8 {
    (xxh64(slug.as_bytes(), 0) % u64::from(SHARED_THEMES)) as u8 + 1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_series_is_found_by_any_words_of_its_name_or_author() {
        let card = SeriesCard { name: "Arsène Lupin".into(), author: Some("Leblanc".into()), ..SeriesCard::default() };
        let found = ["", "ARSENE", "blanc lup", "lupin holmes"].map(|typed| card.matches(typed));
        assert_eq!(found, [true, true, true, false]);
    }

    #[test]
    fn a_folder_is_not_taken_for_a_players_own_series() {
        assert!(is_own(&own_id(0)) && is_own(&own_id(u64::MAX)));
        assert_eq!(["own-", "own-1984", "own-favourite-novels", "Oz"].map(is_own), [false; 4]);
    }

    #[test]
    fn only_a_name_that_the_site_made_up_is_translated() {
        for message in [msg!("mix-name", count = 1), msg!("mix-name", count = 24), msg!("shelf-books")] {
            assert_eq!(name_from_site(&message.to_string()), Some(message));
        }
        assert!(["A mix of 3 tales", "A mix of old books", "Oz"].iter().all(|name| name_from_site(name).is_none()));
    }

    #[test]
    fn a_slug_keeps_letters_and_digits_in_lower_case() {
        assert_eq!(slug("The Lord of the Rings"), "thelordoftherings");
        assert_eq!(slug("Harry_Potter-1 \"]{"), "harrypotter1");
        assert_eq!(slug("Война и мир"), "войнаимир");
    }

    #[test]
    fn a_series_keeps_its_shared_theme() {
        assert_eq!(["oz", "sherlockholmes", "longnovels"].map(shared_theme), [7, 2, 3]);
    }

    #[test]
    fn every_shared_theme_is_given_out() {
        let given: BTreeSet<u8> = (0..200).map(|n| shared_theme(&format!("series{n}"))).collect();
        assert_eq!(given, (1..=SHARED_THEMES).collect());
    }
}
