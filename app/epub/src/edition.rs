//! What a format yields, and all that the chapter finder knows of a file.

use crate::archive::FileId;
use crate::contents::Contents;
use crate::flow::Flow;
use crate::package::Landmark;
use crate::{LeftOut, Metadata};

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
    pub warnings: Vec<String>,
}

/// Which page of the flow a link's path names.
pub type FindPage<'a> = &'a dyn Fn(&str) -> Option<FileId>;
