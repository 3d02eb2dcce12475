//! A refusal in English.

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
    /// It is in a format that is not read.
    NotEpub,
    /// The source failed to give its bytes. This says nothing about the book.
    Unreadable,
}

impl From<Refusal> for ReadError {
    fn from(refusal: Refusal) -> Self {
        Self { kind: refusal.kind(), message: refusal.message().to_string() }
    }
}
