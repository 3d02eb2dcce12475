//! A book in the fragment of a link.

use super::book::{Book, BookError};
use oracle_common::link::{self, Format, LinkError};

const FORMAT: Format = Format { tag: 's', version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SharedBookError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("The book in this link can't be used, so ask its sender to mend it. {0}")]
    Book(#[from] BookError),
}

pub fn encode(book: &Book) -> Result<String, LinkError> {
    link::encode(FORMAT, book)
}

pub fn decode(fragment: &str) -> Result<Book, SharedBookError> {
    Ok(link::decode::<Book>(FORMAT, fragment)?.checked()?)
}
