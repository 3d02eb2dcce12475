//! The lines that could start a section, whether or not the contents list them.

use super::Evidence;
use crate::flow::{Line, LineKind, ends_sentence};
use crate::label::{self, Label, Unit};
use crate::language::casing;
use crate::language::titles::Sign;
use crate::limits;
use crate::matter::Matter;

/// The level of a heading that is marked up as a paragraph or a picture.
pub const UNMARKED: u8 = 7;

pub struct Heading {
    pub line: usize,
    pub level: u8,
    pub label: Label,
    pub sign: Option<Sign>,
    pub starts_document: bool,
    /// A real heading, or a line that looks like one.
    pub stands_out: bool,
}

impl Heading {
    pub fn is_real(&self) -> bool {
        self.level < UNMARKED
    }

    pub fn says_chapter(&self) -> bool {
        self.label.unit == Some(Unit::Chapter)
    }

    pub fn is_bare_number(&self) -> bool {
        self.label.is_number_only() && self.label.unit.is_none()
    }

    /// Its words alone show that it starts a chapter or a part.
    pub fn is_structural(&self) -> bool {
        self.says_chapter() || self.label.is_part() || self.sign.is_some_and(Sign::is_story)
    }
}

pub fn find(evidence: &Evidence) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut at_top = false;
    for (at, line) in evidence.flow.lines.iter().enumerate() {
        at_top |= line.starts_document;
        if headings.len() < limits::ENTRIES {
            headings.extend(heading(evidence, at, line, at_top));
        }
        at_top &= matches!(line.kind, LineKind::Picture | LineKind::SceneBreak);
    }
    drop_lists_of_chapters(&mut headings);
    headings
}

fn heading(evidence: &Evidence, at: usize, line: &Line, starts_document: bool) -> Option<Heading> {
    let is_inset = matches!(line.matter, Some(Matter::Licence | Matter::Illustrations | Matter::Epigraph));
    if is_inset || !line.is_title_sized() {
        return None;
    }
    let level = if let LineKind::Heading(level) = line.kind { level } else { UNMARKED };
    let is_set_off = line.stands_out || starts_document && casing::is_shouting(&line.text);
    let ending = if is_set_off { line.text.trim_end_matches(['.', '!', '?']) } else { &line.text };
    let looks_the_part = line.kind == LineKind::Paragraph && (is_set_off || starts_document) && !ends_sentence(ending);
    let stands_out = level < UNMARKED || looks_the_part;
    if !stands_out && !starts_document && !label::may_be_numbered(&line.text) {
        return None;
    }
    let label = Label::parse(&line.text);
    let sign = evidence.sign(&label);
    // "Chapter three was missing." is a sentence.
    let is_numbered =
        label.is_surely_numbered() && !label.name.starts_with(char::is_lowercase) || label.is_number_only();
    // "Read on for an excerpt from the sequel." is one too, but it opens its page.
    let stands_out = stands_out || starts_document && sign == Some(Sign::Surely(Matter::Preview));
    let is_heading = stands_out || is_numbered || sign.is_some_and(Sign::is_story) && !line.is_prose();
    (is_heading && !label.text.is_empty()).then_some(Heading {
        line: at,
        level,
        label,
        sign,
        starts_document,
        stands_out,
    })
}

/// Numbered lines that follow one another with nothing between are a contents page.
fn drop_lists_of_chapters(headings: &mut Vec<Heading>) {
    let follows = |a: &Heading, b: &Heading| {
        let is_item = |it: &Heading| !it.is_real() && it.label.is_numbered_chapter();
        is_item(a) && is_item(b) && b.line == a.line + 1 && b.label.value() == a.label.value().map(|value| value + 1)
    };
    let listed = headings.chunk_by(follows).flat_map(|run| run.iter().map(|_| run.len() > 1));
    let mut listed = listed.collect::<Vec<_>>().into_iter();
    headings.retain(|_| listed.next() == Some(false));
}
