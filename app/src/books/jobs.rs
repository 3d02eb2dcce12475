//! The messages between the page and the worker. Both run the same build, so they need no version.

use oracle_epub::{Book, ReadError, Selection};
use oracle_guess_it::Kind;
use oracle_quiz::{
    catalog::Series,
    engine::{Place, Prompt, Surroundings, Token},
};
use serde::{Deserialize, Serialize};

use super::{own::Listing, worker::own_store::Part};
use crate::urls;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Job {
    Quiz(QuizJob),
    Read(Vec<u8>),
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
pub(super) enum QuizJob {
    Open(BookRef),
    /// Closes every book but these.
    Keep(Vec<Token>),
    Prompt(BookRef, Place),
    Surroundings(BookRef, Place),
}

/// `id` is that of a player's own series, and `build` is the version of the site's assets.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum OwnJob {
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
        book: Token,
    },
    Remove {
        id: String,
    },
    SaveAgain,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Done {
    Nothing,
    Prompt(Prompt),
    Surroundings(Surroundings),
    Book(Box<Book>),
    Listings(Vec<Listing>),
    /// A series as JSON, if there is one.
    Series(Option<String>),
    /// A set as JSON, or why the books make none.
    GuessIt(Result<String, String>),
}

/// Where a book is, and what the manifest says that it holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct BookRef {
    pub source: Source,
    pub selection: Selection,
    pub text_hash: Token,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Source {
    /// An address on the server.
    Library(String),
    /// A key in the store of the player's own books.
    Own(String),
}

impl BookRef {
    pub fn new(series: &Series, index: u32) -> Result<Self, OpenError> {
        let (book, manifest) =
            series.books.get(index as usize).zip(series.manifest.book(index)).ok_or(OpenError::Changed)?;
        let source = if series.is_own() {
            Source::Own(Part::File.key(&series.id, &book.file.name))
        } else {
            Source::Library(urls::book(&series.id, &book.file))
        };
        Ok(Self { source, selection: book.selection.clone(), text_hash: manifest.text_hash })
    }
}

/// No message names the book, which could be the answer to the open question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum OpenError {
    #[error("The server can't be reached. Check your connection, then try again.")]
    Offline,
    #[error("The server can't send a book just now (status {0}). Try again in a moment.")]
    Status(u16),
    /// The book is gone, or isn't the one in the manifest.
    #[error("The books have changed on the server. Reload the page.")]
    Changed,
    #[error(transparent)]
    Refused(ReadError),
    #[error("{0}")]
    NotAdded(String),
    #[error("The file can't be read. Check that it is still there, and choose it again.")]
    NoAccess,
    #[error("The book is no longer on this device. Add it again under Your own books.")]
    Gone,
    #[error("This browser won't let the site at its storage. Allow site data, then try again.")]
    Storage,
    #[error("What is stored for this series can't be read. Remove it under Your own books, and add its books again.")]
    Unreadable,
    #[error("The part of the page that opens books has stopped. Try again, or reload the page.")]
    Crashed,
}

impl oracle_words::Worded for OpenError {
    fn message(&self) -> oracle_words::Message {
        oracle_words::Message::verbatim(self.to_string())
    }
}
