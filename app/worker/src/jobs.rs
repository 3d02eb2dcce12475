//! The messages between the page and the worker. Both run the same build, so they need no version.

use oracle_common::language::TextLanguage;
use oracle_epub::{Refusal, Selection};
use oracle_guess_it::Kind;
use oracle_quiz::{
    catalog::SeriesCard,
    engine::{Manifest, Order, Place, Prompt, Sheet, Surroundings, TextHash},
};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use crate::database::DatabaseError;

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Quiz(QuizJob),
    /// Of the book that comes with the message.
    Outline,
    Own(OwnJob),
    /// Makes a Guess It set of books, each with its title and the number of chapters that are read.
    GuessIt {
        title: String,
        books: Vec<(String, u32, BookRef)>,
        kind: Kind,
        seed: u64,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum QuizJob {
    Open(BookRef),
    /// Closes every book but these.
    Keep(Vec<TextHash>),
    Prompt(BookRef, Place),
    Surroundings(BookRef, Place),
    /// `books` are all of the series, of which it opens those that it needs.
    Sheet {
        manifest: Manifest,
        books: Vec<BookRef>,
        order: Order,
    },
}

/// `id` is that of a player's own series, and `build` is the version of the site's assets.
#[derive(Debug, Serialize, Deserialize)]
pub enum OwnJob {
    List,
    Series {
        id: String,
        build: String,
    },
    /// The book is the file that comes with the message.
    Add {
        id: String,
        new_name: Option<String>,
        build: String,
    },
    Rename {
        id: String,
        name: String,
    },
    RemoveBook {
        id: String,
        book: TextHash,
    },
    Remove {
        id: String,
    },
    SaveAgain,
    /// Undoes the removal of this number.
    Restore(u32),
    /// The removal of this number will not be undone.
    LetGo(u32),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Done {
    Nothing,
    /// How many bytes of text the book has.
    Opened(u32),
    Prompt(Prompt),
    Surroundings(Surroundings),
    Sheet(Sheet),
    Outline(Outline),
    Listings(Vec<Listing>),
    /// The number of a removal.
    Removed(u32),
    /// A series as JSON, if there is one.
    Series(Option<String>),
    /// A set as JSON, or why the books make none.
    GuessIt(Result<String, Message>),
}

/// Where a book is, and what the manifest says that it holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BookRef {
    pub source: Source,
    pub selection: Selection,
    pub text_hash: TextHash,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Source {
    /// The addresses of the file, and of the host's corrections to it.
    Library { file: String, corrections: String },
    /// A key in the store of the player's own books.
    Own(String),
}

/// One of the player's own series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub card: SeriesCard,
    /// Each book's key and title.
    pub books: Vec<(TextHash, String)>,
    /// The language that each of `books` declares.
    pub languages: Vec<Option<String>>,
    /// The name from the player or from a folder.
    pub given_name: Option<String>,
    /// Why the series, as it is now, lasts only for this visit.
    pub unsaved: Option<DatabaseError>,
}

impl Listing {
    pub fn language_of(&self, book: TextHash) -> TextLanguage {
        let found = self.books.iter().zip(&self.languages).find(|((key, _), _)| *key == book);
        TextLanguage::of(found.and_then(|(_, language)| language.as_deref()))
    }
}

/// The titles of a book and of its chapters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub title: Option<String>,
    pub chapters: Vec<String>,
}

/// No message names the book, which could be the answer to the open question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message())]
pub enum OpenError {
    Offline,
    Status(u16),
    /// The book is gone, or isn't the one in the manifest.
    Changed,
    Refused(Refusal),
    /// Why a series won't take a file.
    NotAdded(Message),
    NoAccess,
    Gone,
    Storage,
    Unreadable,
    Crashed,
}

impl Worded for OpenError {
    fn message(&self) -> Message {
        match self {
            Self::Offline => msg!("api-offline"),
            Self::Status(status) => msg!("book-not-sent", status = status.to_string()),
            Self::Changed => msg!("books-changed"),
            Self::Refused(refusal) => refusal.message(),
            Self::NotAdded(message) => message.clone(),
            Self::NoAccess => msg!("book-no-access"),
            Self::Gone => msg!("book-gone"),
            Self::Storage => msg!("books-storage-blocked"),
            Self::Unreadable => msg!("books-stored-unreadable"),
            Self::Crashed => msg!("books-worker-stopped"),
        }
    }
}
