//! Why a file was refused.

use serde::{Deserialize, Serialize};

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
    NotEpub,
    /// The source failed to give its bytes. This says nothing about the book.
    Unreadable,
}
