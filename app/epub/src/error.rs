//! Why a file was refused.

use std::fmt::Display;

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

impl ReadError {
    pub(crate) fn damaged(cause: impl Display) -> Self {
        let message = format!("The file is damaged: {cause}. Download or copy it again.");
        Self { kind: ErrorKind::Damaged, message }
    }

    pub(crate) fn drm() -> Self {
        let message = "The book is locked with DRM, so its text can't be read. Use a DRM-free copy.".into();
        Self { kind: ErrorKind::Drm, message }
    }

    pub(crate) fn no_text(has_short_lines: bool) -> Self {
        let cause = if has_short_lines {
            "no paragraph is long enough to ask about, as in verse or a picture book"
        } else {
            "its pages may be pictures, as in a comic or a scan"
        };
        let message = format!("The book has no story text: {cause}. Use an edition with real text, in prose.");
        Self { kind: ErrorKind::NoText, message }
    }

    pub(crate) fn too_large(cause: impl Display) -> Self {
        let message = format!(
            "The book is too large: {cause}. Use another edition, or split or convert it, for example with Calibre."
        );
        Self { kind: ErrorKind::TooLarge, message }
    }

    pub(crate) fn not_epub(format: &str) -> Self {
        let message = format!(
            "This is {format}, and only EPUB is read. Convert it, for example with Calibre: \
             ebook-convert FILE book.epub"
        );
        Self { kind: ErrorKind::NotEpub, message }
    }

    pub(crate) fn wrapped() -> Self {
        let message = "This is a ZIP archive with an EPUB inside it. Unzip it, and use the EPUB.".into();
        Self { kind: ErrorKind::NotEpub, message }
    }

    pub(crate) fn unreadable(cause: impl Display) -> Self {
        let message = format!("The file can't be read just now: {cause}. Check its disk and its permissions.");
        Self { kind: ErrorKind::Unreadable, message }
    }
}
