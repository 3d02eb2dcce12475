//! The common form into which every book format is read. The chapter finder sees nothing else of a file.

use oracle_words::Message;

use crate::archive::FileId;
use crate::contents::Contents;
use crate::flow::{Division, Flow};
use crate::markup::{self, Markup};
use crate::package::Landmark;
use crate::{LeftOut, Limit, Metadata, Refusal, limits};

#[derive(Default)]
pub struct Edition {
    pub metadata: Metadata,
    /// The text of the pages, in reading order.
    pub flow: Flow,
    /// Each table of contents that the file has, the most trusted first.
    pub contents: Vec<Contents>,
    pub landmarks: Vec<Landmark>,
    /// The pages that were not read.
    pub skipped: Vec<LeftOut>,
    pub warnings: Vec<Message>,
}

/// Which page of the flow a link's path names.
pub type FindPage<'a> = &'a dyn Fn(&str) -> Option<FileId>;

/// Adds a page of a format that has no files. Its path is its number.
pub fn append_page(flow: &mut Flow, number: usize, page: &[u8]) -> Result<(), Refusal> {
    if page.len() as u64 > limits::DOCUMENT_BYTES {
        return Err(Limit::Document.into());
    }
    flow.append(
        number,
        &number.to_string(),
        &Markup { bytes: page.into(), fallback: markup::forgive },
        Division::Unknown,
    )
}

pub fn page_by_number(path: &str) -> Option<FileId> {
    path.parse().ok()
}
