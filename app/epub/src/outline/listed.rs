//! Turns the entries of the table of contents into marks: the places where sections start.

use oracle_words::{Message, msg};

use super::{Entry, Evidence, Mark, Place};
use crate::flow::{Flow, LineKind};
use crate::label::Label;
use crate::language::squeeze;

pub fn marks(evidence: &Evidence, entries: &[Entry], warnings: &mut Vec<Message>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    // Entries that are no links stand where the next link leads, if that is inside them.
    let mut waiting: Vec<&Entry> = Vec::new();
    let mut last_place = None;
    for entry in entries {
        let label = Label::parse(entry.label);
        let previous = marks.last().map(|mark| mark.line);
        // A part and its first chapter may share a link. Two chapters that do have lost their fragments.
        let is_equal =
            marks.last().is_some_and(|last| last.depth >= entry.depth && last.label.is_part() == label.is_part());
        let shares_a_link = last_place.replace(entry.place) == Some(entry.place);
        let line = match entry.place {
            Place::Line(line) if !shares_a_link => line,
            Place::Line(line) if !is_equal => previous.unwrap_or(line),
            Place::Line(line) => find_heading(evidence.flow, &label, line, previous).or(previous).unwrap_or(line),
            Place::Somewhere(start) => match find_heading(evidence.flow, &label, start, previous) {
                Some(line) => line,
                None if previous < Some(start) => start,
                None => {
                    warnings.push(msg!("reader-warning-dead-link", title = entry.label));
                    continue;
                }
            },
            Place::Nowhere => {
                waiting.push(entry);
                continue;
            }
        };
        for parent in waiting.drain(..) {
            let label = Label::parse(parent.label);
            if parent.depth < entry.depth || label.is_part() {
                marks.push(evidence.mark(line, parent.depth, label));
            }
        }
        marks.push(evidence.mark(line, entry.depth, label));
    }
    marks.retain(|mark| mark.line < evidence.flow.lines.len());
    marks.sort_by_key(|mark| mark.line);
    marks.dedup_by(|later, earlier| later.line == earlier.line && later.label == earlier.label);
    marks.retain(|mark| !is_page_number(&mark.label.text));
    include_headings(evidence.flow, &mut marks);
    super::labels::check(evidence, &mut marks);
    marks
}

/// The heading for an entry whose link gives only the document, after the entry before it.
fn find_heading(flow: &Flow, label: &Label, start: usize, previous: Option<usize>) -> Option<usize> {
    const SEARCHED: usize = 1_000;
    let from = previous.map_or(start, |previous| start.max(previous + 1));
    let wanted = [&label.text, &label.name, &label.designation].map(|text| squeeze(text));
    let longest = label.text.len() + 8;
    let lines = (from..).zip(flow.slice(from..flow.lines.len())).take(SEARCHED);
    let mut titles = lines.take_while(|&(at, line)| at == start || !line.starts_document).filter(|(_, line)| {
        line.is_title_sized() && line.text.len() <= longest && (line.is_heading() || !line.is_prose())
    });
    let names_it = |text: String| !text.is_empty() && wanted.contains(&text);
    titles.by_ref().take(32).find(|(_, line)| names_it(squeeze(&line.text))).map(|(at, _)| at)
}

/// Books made from scans and PDFs list "Page 1", "Page 2" and so on, which are no chapters.
pub fn is_page_number(label: &str) -> bool {
    let (word, number) = label.split_once(' ').unwrap_or_default();
    matches!(word, "Page" | "Seite" | "Página" | "Страница") && number.parse::<u32>().is_ok()
}

/// A link to a chapter's first paragraph would leave its heading in the chapter before.
fn include_headings(flow: &Flow, marks: &mut [Mark]) {
    let mut floor = 0;
    for mark in marks {
        let is_paragraph = |line: usize| flow.lines.get(line).is_some_and(|it| it.kind == LineKind::Paragraph);
        if is_paragraph(mark.line) && !flow.starts_document(mark.line) {
            let headings = flow.slice(floor..mark.line).iter().rev().take(2).take_while(|line| line.is_heading());
            mark.line -= headings.count();
        }
        floor = mark.line + 1;
    }
}
