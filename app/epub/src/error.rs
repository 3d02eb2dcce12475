//! The error for a book file that can't be read, with its cause worded in English.

use oracle_words::Worded;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// A refusal. The message names the cause and the cure, and leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    pub kind: ErrorKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorKind {
    Damaged,
    Drm,
    NoText,
    TooLarge,
    /// The file is in a format that this crate doesn't read.
    NotEpub,
    /// The source failed to give its bytes. This says nothing about the book.
    Unreadable,
}

impl From<Refusal> for ReadError {
    fn from(refusal: Refusal) -> Self {
        Self { kind: refusal.kind(), message: refusal.message().to_string() }
    }
}
