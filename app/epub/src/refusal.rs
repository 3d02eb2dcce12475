//! Why a file was refused, in a form that can be put into any language.

use serde::{Deserialize, Serialize};

use crate::ErrorKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    Damaged(Damage),
    Drm,
    /// It has no story text at all.
    OnlyPictures,
    /// No paragraph is long enough to ask about.
    OnlyShortLines,
    TooLarge(Limit),
    OtherFormat(OtherFormat),
    /// A ZIP archive with books inside it.
    Zipped,
    /// The source failed to give its bytes, with what the system said. This says nothing about the book.
    Unreadable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Damage {
    Empty,
    CutShort,
    WebPage,
    /// Its bytes are those of no known format.
    NoBook,
    /// A ZIP archive's list of files.
    FileList,
    /// The file of this name, in an archive, can't be unpacked.
    Packing(String),
    /// The page of this name is noise.
    NotText(String),
    NotPlainXml,
    NoPackage,
    NoPages,
    NoMetadata,
    NoCover,
    CoverIsNoPicture,
    /// A Kindle file's headers or indexes.
    Tables,
    /// A Kindle file's text can't be unpacked.
    Text,
}

/// The limit that a file has passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Limit {
    Files,
    /// The size of the file of this name, in an archive.
    File(String),
    /// The size of one document, as text.
    Document,
    Text,
    Tags,
    Nesting,
    Items,
    Entries,
    Paragraphs,
    Chapters,
}

/// A format that is known, and not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OtherFormat {
    Kfx,
    Topaz,
    PrintReplica,
    PalmDoc,
    Pdf,
    Djvu,
    Word,
    OpenDocument,
    /// A ZIP archive that is packed by another method than Deflate.
    UnusualZip,
}

impl Refusal {
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Damaged(_) => ErrorKind::Damaged,
            Self::Drm => ErrorKind::Drm,
            Self::OnlyPictures | Self::OnlyShortLines => ErrorKind::NoText,
            Self::TooLarge(_) => ErrorKind::TooLarge,
            Self::OtherFormat(_) | Self::Zipped => ErrorKind::NotEpub,
            Self::Unreadable(_) => ErrorKind::Unreadable,
        }
    }

    pub(crate) fn no_text(has_short_lines: bool) -> Self {
        if has_short_lines { Self::OnlyShortLines } else { Self::OnlyPictures }
    }

    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl From<Damage> for Refusal {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::TooLarge(limit)
    }
}

impl From<OtherFormat> for Refusal {
    fn from(format: OtherFormat) -> Self {
        Self::OtherFormat(format)
    }
}
