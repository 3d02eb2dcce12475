//! Where a set came from, which decides where its progress, audio and results belong.

use oracle_common::stored::Key;
use oracle_guess_it::{Kind, Set, stored::GameInProgress};
use oracle_quiz::catalog;

use super::{address, games};
use crate::{browser, urls};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The books folder, or the examples.
    Hosted(String),
    /// This browser's shelf.
    Mine(String),
    Link,
    Books(BookGame),
    /// A player is about to type the item.
    Own,
    Preview,
}

impl Origin {
    /// A result would quote a player's own books, which never leave the device.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Books(BookGame { series, .. }) if catalog::is_own(series))
    }

    pub fn progress_key(&self, set: &Set) -> Option<Key<GameInProgress>> {
        match self {
            Self::Mine(id) => Some(GameInProgress::of_own_set(id)),
            Self::Books(game) => Some(Key::new(&format!("{}{}", game.id_before_seed(), game.seed))),
            Self::Own | Self::Preview => None,
            _ => self.activity(set).map(|activity| Key::new(&activity)),
        }
    }

    /// The set's name in xAPI statements. A teacher's set and the class's link to it have the same one.
    pub fn activity(&self, set: &Set) -> Option<String> {
        Some(match self {
            Self::Hosted(id) => format!("sets/{}", urls::escape(id)),
            Self::Mine(_) | Self::Link => format!("shared/{}", set.fingerprint()),
            Self::Books(game) => game.path(),
            Self::Own if set.kind == Kind::Wordle => "own/word".to_owned(),
            Self::Own => "own/sentence".to_owned(),
            Self::Preview => return None,
        })
    }
}

pub fn kind_name(kind: Kind) -> &'static str {
    if kind == Kind::Wordle { "wordle" } else { "sentences" }
}

/// A game from a series, or from one of its books. The same seed gives the same items again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookGame {
    pub series: String,
    pub book: Option<u32>,
    pub kind: Kind,
    pub seed: u32,
}

impl BookGame {
    /// The game that was left halfway, or else a new one.
    pub fn current(series: String, book: Option<u32>, kind: Kind) -> Self {
        let new = Self { series, book, kind, seed: 0 }.another();
        Self { seed: games::unfinished_seed(&new.id_before_seed()).unwrap_or(new.seed), ..new }
    }

    pub fn another(self) -> Self {
        Self { seed: browser::random_seed() as u32, ..self }
    }

    pub fn address(&self) -> String {
        let book = self.book.map(|book| format!("&book={book}")).unwrap_or_default();
        address(&format!("/{}?seed={}{book}", self.path(), self.seed))
    }

    fn path(&self) -> String {
        format!("books/{}/{}", urls::page_segment(&self.series), kind_name(self.kind))
    }

    fn id_before_seed(&self) -> String {
        format!("{}/{}/", self.path(), self.book.map_or_else(|| "any".to_owned(), |book| book.to_string()))
    }
}
