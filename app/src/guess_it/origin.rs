//! Where a set came from, which decides where its progress, audio and results belong.

use oracle_common::stored::Key;
use oracle_guess_it::{Kind, Set, stored::GameInProgress};
use oracle_quiz::catalog;

use super::address;
use crate::{browser, urls};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The books folder, or the examples.
    Hosted(String),
    /// This browser's shelf.
    Mine(String),
    Link,
    Books {
        series: String,
        book: Option<u32>,
    },
    /// A player is about to type the item.
    Own,
    Preview,
}

impl Origin {
    /// A result would quote a player's own books, which never leave the device.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Books { series, .. } if catalog::is_own(series))
    }

    pub fn progress_key(&self, set: &Set) -> Option<Key<GameInProgress>> {
        match self {
            Self::Mine(id) => Some(GameInProgress::of_own_set(id)),
            Self::Own | Self::Preview => None,
            _ => self.activity(set).map(|activity| Key::new(&activity)),
        }
    }

    /// The set's name in xAPI statements. A teacher's set and the class's link to it have the same one.
    pub fn activity(&self, set: &Set) -> Option<String> {
        Some(match self {
            Self::Hosted(id) => format!("sets/{}", urls::escape(id)),
            Self::Mine(_) | Self::Link => format!("shared/{}", set.fingerprint()),
            Self::Books { series, .. } => format!("books/{}/{}", urls::page_segment(series), kind_name(set.kind)),
            Self::Own if set.kind == Kind::Wordle => "own/word".to_owned(),
            Self::Own => "own/sentence".to_owned(),
            Self::Preview => return None,
        })
    }
}

pub fn kind_name(kind: Kind) -> &'static str {
    if kind == Kind::Wordle { "wordle" } else { "sentences" }
}

/// The address of a new game from a series, or from one of its books. The seed in it lets a reload resume the game.
pub fn new_book_game(series: &str, book: Option<u32>, kind: Kind) -> String {
    let book = book.map(|book| format!("&book={book}")).unwrap_or_default();
    let seed = browser::random_seed() as u32;
    address(&format!("/books/{}/{}?seed={seed}{book}", urls::page_segment(series), kind_name(kind)))
}
