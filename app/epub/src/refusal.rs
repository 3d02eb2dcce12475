//! Why a file was refused, in a form that can be put into any language.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use crate::{ErrorKind, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message())]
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
    /// The file's bytes match no known book format.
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

    /// Its [message](Worded::message) for someone who has no command line.
    pub fn for_players(&self) -> Message {
        Self::without_command(&self.message())
    }

    /// If `message` advises running a command, the message that says the same without one.
    pub fn without_command(message: &Message) -> Message {
        match (message.id(), message.argument("cause"), message.argument("format")) {
            ("reader-damaged-or-unusual", Some(cause), _) => msg!("reader-plain-damaged-or-unusual", cause),
            ("reader-convert", _, Some(format)) => msg!("reader-plain-convert", format),
            ("reader-unusual-zip", ..) => msg!("reader-plain-unusual-zip"),
            _ => message.clone(),
        }
    }

    pub(crate) fn no_text(has_short_lines: bool) -> Self {
        if has_short_lines { Self::OnlyShortLines } else { Self::OnlyPictures }
    }

    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Damaged(damage) if damage.may_be_unusual() => {
                msg!("reader-damaged-or-unusual", cause = damage.cause())
            }
            Self::Damaged(damage) => msg!("reader-damaged", cause = damage.cause()),
            Self::Drm => msg!("reader-drm"),
            Self::OnlyPictures => msg!("reader-only-pictures"),
            Self::OnlyShortLines => msg!("reader-only-short-lines"),
            Self::TooLarge(limit) => msg!("reader-too-large", cause = limit.cause()),
            Self::OtherFormat(format) => format.cure(),
            Self::Zipped => msg!("reader-zipped"),
            Self::Unreadable(cause) => msg!("reader-unreadable", cause),
        }
    }
}

impl Damage {
    /// Whether the file may be sound, and only of a kind that this reader doesn't know.
    fn may_be_unusual(&self) -> bool {
        matches!(self, Self::NoBook | Self::Tables | Self::Text)
    }

    fn cause(&self) -> Message {
        match self {
            Self::Empty => msg!("reader-damage-empty"),
            Self::CutShort => msg!("reader-damage-cut-short"),
            Self::WebPage => msg!("reader-damage-web-page"),
            Self::NoBook => msg!("reader-damage-no-book"),
            Self::FileList => msg!("reader-damage-file-list"),
            Self::Packing(name) => msg!("reader-damage-packing", name),
            Self::NotText(name) => msg!("reader-damage-not-text", name),
            Self::NotPlainXml => msg!("reader-damage-not-plain-xml"),
            Self::NoPackage => msg!("reader-damage-no-package"),
            Self::NoPages => msg!("reader-damage-no-pages"),
            Self::NoMetadata => msg!("reader-damage-no-metadata"),
            Self::NoCover => msg!("reader-damage-no-cover"),
            Self::CoverIsNoPicture => msg!("reader-damage-cover-is-no-picture"),
            Self::Tables => msg!("reader-damage-tables"),
            Self::Text => msg!("reader-damage-text"),
        }
    }
}

impl Limit {
    /// The counts are text, since the JSON API gives them without separators.
    fn cause(&self) -> Message {
        match self {
            Self::File(name) => msg!("reader-limit-file", name, most = limits::in_mib(limits::DOCUMENT_BYTES)),
            Self::Files => msg!("reader-limit-files", most = limits::ENTRIES.to_string()),
            Self::Document => msg!("reader-limit-document", most = limits::in_mib(limits::DOCUMENT_BYTES)),
            Self::Text => msg!("reader-limit-text", most = limits::in_mib(limits::BOOK_BYTES)),
            Self::Tags => msg!("reader-limit-tags", most = limits::TAGS.to_string()),
            Self::Nesting => msg!("reader-limit-nesting", most = limits::NESTING.to_string()),
            Self::Items => msg!("reader-limit-items", most = limits::ENTRIES.to_string()),
            Self::Entries => msg!("reader-limit-entries", most = limits::ENTRIES.to_string()),
            Self::Paragraphs => msg!("reader-limit-paragraphs", most = limits::PARAGRAPHS.to_string()),
            Self::Chapters => msg!("reader-limit-chapters", most = limits::CHAPTERS.to_string()),
        }
    }
}

impl OtherFormat {
    fn cure(self) -> Message {
        match (self, self.name()) {
            (_, Some(format)) => msg!("reader-convert", format),
            (Self::Kfx, _) => msg!("reader-kfx"),
            (Self::Topaz, _) => msg!("reader-topaz"),
            _ => msg!("reader-unusual-zip"),
        }
    }

    /// `None` for those that have a message of their own.
    fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Kfx | Self::Topaz | Self::UnusualZip => return None,
            Self::PrintReplica => "Kindle Print Replica (AZW4)",
            Self::PalmDoc => "PalmDOC",
            Self::Pdf => "PDF",
            Self::Djvu => "DjVu",
            Self::Word => "Word",
            Self::OpenDocument => "LibreOffice",
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_given_a_command_and_a_player_is_not() {
        for refusal in [Refusal::from(Damage::NoBook), OtherFormat::Pdf.into(), OtherFormat::UnusualZip.into()] {
            assert!(refusal.to_string().ends_with("Calibre: ebook-convert FILE book.epub"));
            assert!(refusal.for_players().to_string().ends_with("the free program Calibre."));
        }
        assert_eq!(Refusal::Drm.for_players(), Refusal::Drm.message());
    }
}
