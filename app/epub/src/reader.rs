//! Reads a whole book, stage by stage.

use crate::archive::Archive;
use crate::contents::Contents;
use crate::markup::{self, Element, Visitor};
use crate::package::Package;
use crate::{Block, Book, Chapter, ReadError, drm, text};

#[derive(Default)]
struct Paragraphs {
    blocks: Vec<Block>,
    open: Vec<bool>,
    line: String,
}

impl Visitor for Paragraphs {
    fn open(&mut self, element: &Element) {
        if element.name == "p" {
            self.line.clear();
        }
        self.open.push(element.name == "p");
    }

    fn text(&mut self, text: &str) {
        text::append(&mut self.line, text);
    }

    fn close(&mut self) {
        if self.open.pop() == Some(true) && !self.line.is_empty() && self.blocks.len() < crate::limits::PARAGRAPHS {
            self.blocks.push(Block::paragraph(self.line.trim_end()));
        }
    }
}

pub fn read(archive: &mut Archive) -> Result<Book, ReadError> {
    let package = Package::read(archive)?;
    let files: Vec<_> = package.spine.iter().filter(|item| item.linear).map(|item| item.file).collect();
    archive.check_sizes(&files)?;
    drm::check(archive, &files)?;
    let contents = match package.nav.or(package.ncx) {
        Some(file) => Contents::parse(&archive.read(file)?, archive.name(file))?,
        None => Contents::default(),
    };
    let mut chapters = Vec::new();
    for file in files {
        let bytes = archive.read(file)?;
        if drm::has_licence(archive) && drm::is_scrambled(&bytes) {
            return Err(ReadError::drm());
        }
        let mut paragraphs = Paragraphs::default();
        markup::walk(&bytes, &mut paragraphs)?;
        let entry =
            contents.entries.iter().find(|it| it.target.as_ref().and_then(|it| archive.find(&it.path)) == Some(file));
        if paragraphs.blocks.iter().any(Block::is_passage) {
            let title = entry.map_or_else(|| format!("Section {}", chapters.len() + 1), |it| it.label.clone());
            chapters.push(Chapter { title, blocks: paragraphs.blocks, ..Chapter::default() });
        }
    }
    if chapters.is_empty() {
        return Err(ReadError::no_text());
    }
    let _ = package.guide.iter().map(|it| (&it.kind, &it.target, contents.entries.first().map(|it| it.depth)));
    Ok(Book { metadata: package.metadata, chapters, left_out: Vec::new(), warnings: package.missing })
}
