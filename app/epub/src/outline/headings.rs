//! The lines that could start a section, whether or not the contents list them.

use std::collections::BTreeMap;

use super::Evidence;
use crate::flow::{Flow, Line, LineKind, PROSE, ends_sentence};
use crate::label::{self, Label, Unit};
use crate::language::casing;
use crate::language::numbers::digit;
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
    /// It is one of a series such as "Sura 1", "Sura 2".
    pub is_counted: bool,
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
    let counted = counted_lines(evidence.flow);
    for (at, line) in evidence.flow.lines.iter().enumerate() {
        at_top |= line.starts_document;
        if headings.len() < limits::ENTRIES {
            headings.extend(heading(evidence, at, line, at_top, counted.binary_search(&at).is_ok()));
        }
        at_top &= matches!(line.kind, LineKind::Picture | LineKind::SceneBreak);
    }
    drop_lists_of_chapters(&mut headings);
    headings
}

/// Short lines that count up from 1 in the same wording, with prose between them: "Sura 1", "Sura 2", "Sura 3". They are
/// headings in any language.
fn counted_lines(flow: &Flow) -> Vec<usize> {
    let mut series = BTreeMap::<_, Vec<(usize, u32)>>::new();
    let short = flow.lines.iter().enumerate().filter(|(_, line)| line.text.len() < 100 && line.matter.is_none());
    for (at, line) in short.filter(|(_, line)| line.kind != LineKind::Picture) {
        let Some((wording, value)) = wording_and_number(&line.text) else { continue };
        let lines = series.entry(wording).or_default();
        let follows =
            |&(last, before): &(usize, u32)| (value == before + 1 || value == 1) && flow.weight(last..at) > 3 * PROSE;
        if lines.last().is_some_and(follows) {
            lines.push((at, value));
        } else if value == 1 && lines.len() < 3 {
            *lines = vec![(at, value)];
        }
    }
    let series = series.into_values().filter(|lines| lines.iter().any(|(_, value)| *value == 3));
    let mut lines: Vec<_> = series.flatten().map(|(at, _)| at).collect();
    lines.sort_unstable();
    lines
}

/// What stands before a number near the start of a line, and right after it.
fn wording_and_number(text: &str) -> Option<((&str, &str), u32)> {
    let (at, _) = text.char_indices().take(16).find(|(_, it)| digit(*it).is_some())?;
    let (before, number) = text.split_at_checked(at)?;
    let after = number.trim_start_matches(|it| digit(it).is_some());
    let value = number.chars().map_while(digit).take(4).fold(0, |value, digit| value * 10 + digit);
    let is_title = before.split_whitespace().count() <= 1 && !super::listed::is_page_number(text);
    is_title.then_some(((before, after.split(' ').next()?), value))
}

fn heading(evidence: &Evidence, at: usize, line: &Line, starts_document: bool, is_counted: bool) -> Option<Heading> {
    let is_inset = matches!(line.matter, Some(Matter::Licence | Matter::Illustrations | Matter::Epigraph));
    let is_in_a_note = line.matter == Some(Matter::Notes) && !line.is_heading() && !line.stands_out;
    if is_inset || is_in_a_note || !line.is_title_sized() {
        return None;
    }
    let level = if let LineKind::Heading(level) = line.kind { level } else { UNMARKED };
    let is_set_off = line.stands_out || starts_document && casing::is_shouting(&line.text);
    let ending = if is_set_off { line.text.trim_end_matches(['.', '!', '?']) } else { &line.text };
    let looks_the_part = line.kind == LineKind::Paragraph && (is_set_off || starts_document) && !ends_sentence(ending);
    let stands_out = level < UNMARKED || looks_the_part || is_counted;
    if !stands_out && !starts_document && !label::may_be_numbered(&line.text) {
        return None;
    }
    let label = Label::parse(&line.text);
    let sign = evidence.sign(&label);
    // "Chapter three was missing." is a sentence.
    let is_numbered =
        label.is_surely_numbered() && !label.name.starts_with(char::is_lowercase) || label.is_number_only();
    // "Read on for an excerpt from the sequel." is a sentence too, but counts as a heading if it opens a page.
    let stands_out = stands_out || starts_document && sign == Some(Sign::Surely(Matter::Preview));
    let is_last = sign == Some(Sign::Chapter) && casing::is_shouting(&line.text);
    let is_heading = stands_out || is_last || is_numbered || sign.is_some_and(Sign::is_story) && !line.is_prose();
    (is_heading && !label.text.is_empty()).then_some(Heading {
        line: at,
        level,
        label,
        sign,
        starts_document,
        stands_out,
        is_counted,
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
