//! Shares a Study book by encoding it in the fragment of a link, the part after `#`.

use super::book::{Book, BookError};
use oracle_common::link::{self, Format, LinkError};
use oracle_words::{Message, Worded, msg};

const FORMAT: Format = Format { tag: 's', version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SharedBookError {
    Link(#[from] LinkError),
    Book(#[from] BookError),
}

impl Worded for SharedBookError {
    fn message(&self) -> Message {
        match self {
            Self::Link(error) => error.message(),
            Self::Book(fault) => msg!("study-shared-unusable", why = fault.message()),
        }
    }
}

pub fn encode(book: &Book) -> Result<String, LinkError> {
    link::encode(FORMAT, book)
}

pub fn decode(fragment: &str) -> Result<Book, SharedBookError> {
    Ok(link::decode::<Book>(FORMAT, fragment)?.checked()?)
}
