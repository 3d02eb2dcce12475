//! A refusal in English.

use serde::{Deserialize, Serialize};

use crate::{Damage, Limit, OtherFormat, Refusal, limits};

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
        let no_text = |cause| format!("The book has no story text: {cause}. Use an edition with real text, in prose.");
        let message = match &refusal {
            Refusal::Damaged(damage) => format!("The file is damaged: {}. Download or copy it again.", damaged(damage)),
            Refusal::Drm => "The book is locked with DRM, so its text can't be read. Use a DRM-free copy.".into(),
            Refusal::OnlyPictures => no_text("its pages may be pictures, as in a comic or a scan"),
            Refusal::OnlyShortLines => {
                no_text("no paragraph is long enough to ask about, as in verse or a picture book")
            }
            Refusal::TooLarge(limit) => format!(
                "The book is too large: {}. Use another edition, or split or convert it, for example with Calibre.",
                passed(limit)
            ),
            Refusal::OtherFormat(format) => other_format(*format),
            Refusal::Zipped => "This is a ZIP archive with books inside it. Unzip it, and use those.".into(),
            Refusal::Unreadable(cause) => {
                format!("The file can't be read just now: {cause}. Check its disk and its permissions.")
            }
        };
        Self { kind: refusal.kind(), message }
    }
}

fn damaged(damage: &Damage) -> String {
    match damage {
        Damage::Empty => "it is empty",
        Damage::CutShort => "its end is missing, as when a download stops early",
        Damage::WebPage => "it is a web page saved under a book's name",
        Damage::NoBook => "it is no EPUB, Kindle or FB2 book",
        Damage::FileList => "its list of files is broken",
        Damage::Packing(name) => return format!("{name} can't be unpacked"),
        Damage::NotText(name) => return format!("{name} is not text"),
        Damage::NotPlainXml => "a page is not plain XML",
        Damage::NoPackage => "it has no package file (.opf) to list its pages",
        Damage::NoPages => "the pages that it lists are not in it",
        Damage::NoMetadata => "it holds no metadata",
        Damage::NoCover => "its cover is missing",
        Damage::CoverIsNoPicture => "its cover is not a picture",
        Damage::Tables => "the tables that say where its text is are broken",
        Damage::Text => "its text can't be unpacked",
    }
    .into()
}

fn passed(limit: &Limit) -> String {
    let document = limits::in_mib(limits::DOCUMENT_BYTES);
    match limit {
        Limit::Files => format!("it holds more than {} files", limits::ENTRIES),
        Limit::File(name) => format!("{name} unpacks to more than {document} MiB"),
        Limit::Document => format!("a document may decode to more than {document} MiB"),
        Limit::Text => format!("its text unpacks to more than {} MiB", limits::in_mib(limits::BOOK_BYTES)),
        Limit::Tags => format!("its markup has more than {} tags", limits::TAGS),
        Limit::Nesting => format!("its markup is nested more than {} deep", limits::NESTING),
        Limit::Items => format!("its package lists more than {} items", limits::ENTRIES),
        Limit::Entries => format!("its contents have more than {} entries", limits::ENTRIES),
        Limit::Paragraphs => format!("it has more than {} paragraphs", limits::PARAGRAPHS),
        Limit::Chapters => format!("it has more than {} chapters", limits::CHAPTERS),
    }
}

fn other_format(format: OtherFormat) -> String {
    let convert = "Convert it, for example with Calibre: ebook-convert FILE book.epub";
    let (name, cure) = match format {
        OtherFormat::Kfx => (
            "a Kindle book in KFX format",
            "Use a DRM-free copy in EPUB, AZW3 or MOBI. If this one has no DRM, Calibre converts it with its KFX Input plug-in.",
        ),
        OtherFormat::Topaz => ("a Kindle book in Topaz format", "Use a DRM-free copy in EPUB, AZW3 or MOBI."),
        OtherFormat::PrintReplica => ("a Kindle Print Replica (AZW4)", convert),
        OtherFormat::PalmDoc => ("a PalmDOC file", convert),
        OtherFormat::Pdf => ("a PDF", convert),
        OtherFormat::Djvu => ("a DjVu file", convert),
        OtherFormat::Word => ("a Word document", convert),
        OtherFormat::OpenDocument => ("an OpenDocument file", convert),
        OtherFormat::UnusualZip => ("a ZIP archive packed in an unusual way", convert),
    };
    format!("This is {name}, which can't be read. {cure}")
}
