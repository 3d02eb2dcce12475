//! The messages between the page and the worker. Both run the same build, so they need no version.

use oracle_epub::{Book, ReadError, Selection};
use oracle_games::{
    catalog::Series,
    guess_it::Kind,
    quiz::{Place, Prompt, Surroundings, Token},
};
use serde::{Deserialize, Serialize};

use crate::urls;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Job {
    Open(BookRef),
    /// Closes every book but these.
    Keep(Vec<Token>),
    Prompt(BookRef, Place),
    Surroundings(BookRef, Place),
    Read(Vec<u8>),
    /// Makes a Guess It set of books, each with its title and the number of chapters that are read.
    GuessIt {
        title: String,
        books: Vec<(String, u32, BookRef)>,
        kind: Kind,
        seed: u64,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Done {
    Nothing,
    Prompt(Prompt),
    Surroundings(Surroundings),
    Book(Box<Book>),
    /// A set as JSON, or why the books make none.
    GuessIt(Result<String, String>),
}

/// Where a book is, and what the manifest says that it holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct BookRef {
    pub url: String,
    pub selection: Selection,
    pub text_hash: Token,
}

impl BookRef {
    pub fn new(series: &Series, index: u32) -> Result<Self, OpenError> {
        let (book, manifest) =
            series.books.get(index as usize).zip(series.manifest.book(index)).ok_or(OpenError::Changed)?;
        Ok(Self {
            url: urls::book(&series.id, &book.file),
            selection: book.selection.clone(),
            text_hash: manifest.text_hash,
        })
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
    #[error("The part of the page that opens books has stopped. Try again, or reload the page.")]
    Crashed,
}
