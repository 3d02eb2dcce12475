//! A book's text as one list of lines, whatever files and markup it came in. A chapter is a range of these lines.

mod boilerplate;
mod builder;
mod markup_signs;
mod notes;
mod reflow;
mod run_on;
mod style;

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use crate::archive::FileId;
use crate::href::{self, Target};
use crate::markup::{self, Markup};
use crate::matter::Matter;
use crate::{Refusal, label};

/// The least weight that counts as some prose.
pub const PROSE: usize = 120;

#[derive(Default)]
pub struct Flow {
    pub lines: Vec<Line>,
    pub documents: Vec<Document>,
    /// Lines that are one link each, and where they lead: the book's own contents page.
    pub links: Vec<(usize, Target)>,
    by_file: BTreeMap<FileId, usize>,
    anchor_count: usize,
    raised_marks: Vec<notes::RaisedMark>,
    cascade: style::Cascade,
    /// By their loose paths.
    sheets: BTreeMap<String, Rc<style::Sheet>>,
    /// The weight of all lines before each line, and of all.
    weight_before: Vec<usize>,
}

pub struct Document {
    pub path: String,
    /// Its `<title>`.
    pub title: String,
    pub first_line: usize,
    /// Each id with the line that it stands in or before, sorted.
    anchors: Vec<(Box<str>, usize)>,
}

/// A paragraph or a heading.
#[derive(Clone, Debug, Default)]
pub struct Line {
    /// White space is collapsed; a `<br>` is a line feed.
    pub text: String,
    pub has_breaks: bool,
    pub kind: LineKind,
    /// Why this line is not story, wherever it stands.
    pub matter: Option<Matter>,
    pub division: Division,
    pub starts_document: bool,
    /// Bold, centred or of a class such as `chapter-title`: how headings look in books that have no heading tags.
    pub stands_out: bool,
    /// It is set beside the text that follows, as a drop cap is.
    floats: bool,
    /// How many quotations, lists and tables it is in.
    inset: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineKind {
    #[default]
    Paragraph,
    /// A heading, with its level from 1 to 6.
    Heading(u8),
    SceneBreak,
    /// Its text is the picture's `alt`.
    Picture,
}

/// What the markup around a line says that it is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Division {
    #[default]
    Unknown,
    Chapter,
    /// Front or back matter in general. Books put prologues and epilogues there too.
    Outside(Matter),
}

impl Line {
    /// How much running prose this is, in bytes. Titles, dates and the like weigh nothing.
    pub fn weight(&self) -> usize {
        if self.matter.is_none() && self.is_prose() { self.text.len() } else { 0 }
    }

    pub fn is_prose(&self) -> bool {
        self.kind == LineKind::Paragraph && (self.text.len() >= PROSE || !self.stands_out && ends_sentence(&self.text))
    }

    /// The first `length` bytes of the lines' text.
    pub fn sample<'a>(lines: impl Iterator<Item = &'a Line>, length: usize) -> String {
        let mut sample = String::new();
        for Line { text, .. } in lines {
            let Some(room) = length.checked_sub(sample.len()) else { break };
            sample.extend([text.get(..text.floor_char_boundary(room)).unwrap_or_default(), "\n"]);
        }
        sample
    }

    pub fn is_heading(&self) -> bool {
        matches!(self.kind, LineKind::Heading(_))
    }

    /// Whether it could name a chapter.
    pub fn is_title_sized(&self) -> bool {
        match self.kind {
            LineKind::Heading(_) => true,
            LineKind::Paragraph if self.stands_out && self.text.len() >= PROSE => {
                self.text.len() < 400 && label::may_be_numbered(&self.text)
            }
            LineKind::Paragraph | LineKind::Picture => {
                (1..PROSE).contains(&self.text.len()) && !(self.has_breaks && self.text.lines().count() > 3)
            }
            LineKind::SceneBreak => false,
        }
    }
}

pub fn ends_sentence(text: &str) -> bool {
    const STOPS: &str = ".!?…:—\"”’'»«“。！？」』．।॥؟۔";
    text.ends_with('.') || text.ends_with(|last| STOPS.contains(last))
}

impl Flow {
    /// Adds the next document of the spine. `division` is what the spine says of it.
    pub fn append(&mut self, file: FileId, path: &str, page: &Markup, division: Division) -> Result<(), Refusal> {
        let mut builder = builder::Builder::new(self, path, division);
        markup::walk(page, &mut builder)?;
        let mut document = builder.finish();
        document.anchors.sort_unstable();
        if let Some(first) = self.lines.get_mut(document.first_line) {
            first.starts_document = true;
        }
        self.by_file.insert(file, self.documents.len());
        self.documents.push(document);
        Ok(())
    }

    /// Makes a style sheet known to the pages that link to it, which are appended later.
    pub fn add_style_sheet(&mut self, path: &str, css: &[u8]) {
        let sheet = self.cascade.parse(String::from_utf8_lossy(css).trim_start_matches('\u{FEFF}'));
        self.sheets.insert(href::loose(path), Rc::new(sheet));
    }

    /// Makes links to `file` lead to the last document, which stands in for it.
    pub fn stand_in_for(&mut self, file: FileId) {
        self.by_file.entry(file).or_insert(self.documents.len().saturating_sub(1));
    }

    /// Applies what can be known only once all documents are in.
    pub fn finish(&mut self) {
        boilerplate::distrust_sweeping_markup(&mut self.lines);
        boilerplate::mark_gutenberg_licence(&mut self.lines);
        notes::leave_out_labelled(&mut self.lines);
        notes::pair_with_marks(&mut self.lines, &self.raised_marks);
        if let Some(numbers) = reflow::join_pieces(&mut self.lines) {
            self.renumber(&numbers);
        }
        let mut sum = 0;
        self.weight_before = [0].into_iter().chain(self.lines.iter().map(Line::weight)).collect();
        for weight in &mut self.weight_before {
            sum += *weight;
            *weight = sum;
        }
    }

    fn renumber(&mut self, numbers: &[usize]) {
        let renumber = |line: &mut usize| *line = numbers.get(*line).copied().unwrap_or(self.lines.len());
        self.links.iter_mut().for_each(|(line, _)| renumber(line));
        for document in &mut self.documents {
            renumber(&mut document.first_line);
            document.anchors.iter_mut().for_each(|(_, line)| renumber(line));
        }
    }

    pub fn weight(&self, lines: Range<usize>) -> usize {
        let before = |line: usize| self.weight_before.get(line).or(self.weight_before.last()).copied().unwrap_or(0);
        before(lines.end).saturating_sub(before(lines.start))
    }

    pub fn total_weight(&self) -> usize {
        self.weight(0..self.lines.len())
    }

    pub fn starts_document(&self, line: usize) -> bool {
        self.lines.get(line).is_some_and(|line| line.starts_document)
    }

    pub fn has_prose(&self, lines: Range<usize>) -> bool {
        self.weight(lines) >= PROSE
    }

    /// The short lines that a section opens with, among which its heading is, with their numbers.
    pub fn opening(&self, lines: Range<usize>) -> impl Iterator<Item = (usize, &Line)> {
        let leading = (lines.start..)
            .zip(self.slice(lines))
            .take(12)
            .take_while(|(_, line)| line.weight() < PROSE || line.is_title_sized());
        leading.filter(|(_, line)| line.is_title_sized() && (line.matter.is_none() || line.is_heading()))
    }

    pub fn document(&self, file: FileId) -> Option<&Document> {
        self.documents.get(*self.by_file.get(&file)?)
    }

    pub fn has_text(&self, file: FileId) -> bool {
        let Some(&index) = self.by_file.get(&file) else { return false };
        let start = |index: usize| self.documents.get(index).map_or(self.lines.len(), |it| it.first_line);
        self.slice(start(index)..start(index + 1)).iter().any(|line| line.kind == LineKind::Paragraph)
    }

    pub fn document_at(&self, line: usize) -> Option<&Document> {
        self.documents.get(self.documents.partition_point(|document| document.first_line <= line).checked_sub(1)?)
    }

    pub fn slice(&self, range: Range<usize>) -> &[Line] {
        self.lines.get(range).unwrap_or_default()
    }
}

impl Document {
    pub fn anchor(&self, id: &str) -> Option<usize> {
        let (found, line) = self.anchors.get(self.anchors.partition_point(|(it, _)| **it < *id))?;
        (**found == *id).then_some(*line)
    }
}
