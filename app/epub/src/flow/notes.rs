//! Notes that have neither a link nor a class, and are known by a label, or by the mark that they share with the text.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Line, LineKind};
use crate::language::phrases::{NOTE_LABELS, SHORT_NOTE_LABELS};
use crate::language::{fold, is_listed};
use crate::limits;
use crate::matter::Matter;

const BRACKETS: [(char, char); 5] = [('[', ']'), ('{', '}'), ('［', '］'), ('〔', '〕'), ('【', '】')];
const SYMBOLS: [char; 5] = ['*', '†', '‡', '＊', '※'];

/// How many lines a note may have that only its label shows to be one.
pub const LONGEST_NOTE: usize = 6;

/// A raised mark, which the builder has taken out of its line.
pub struct RaisedMark {
    pub line: usize,
    pub text: String,
    pub opens_the_line: bool,
}

/// Where a mark stands in the story. The range is empty once it is out of the text.
struct Citation {
    line: usize,
    range: Range<usize>,
}

/// Leaves out each paragraph that opens with a mark which the text has cited, and takes those marks out of the text.
pub fn pair_with_marks(lines: &mut [Line], raised: &[RaisedMark]) {
    let initials: BTreeSet<_> = lines.iter().filter_map(|line| opening_mark(&line.text)?.chars().next()).collect();
    if initials.is_empty() && raised.is_empty() {
        return;
    }
    let mut cited = BTreeMap::<String, Vec<Citation>>::new();
    // A number in brackets may be cited from any page, and other marks only from the note's own.
    let mut cited_nearby = BTreeMap::<String, Vec<Citation>>::new();
    let mut answered = Vec::new();
    let mut raised = raised.iter().peekable();
    let (mut follows_a_break, mut room) = (false, limits::ENTRIES);
    for (at, line) in lines.iter_mut().enumerate() {
        if line.starts_document {
            cited_nearby.clear();
        }
        let own: Vec<_> = std::iter::from_fn(|| raised.next_if(|mark| mark.line <= at)).collect();
        let opening = (own.iter().find(|mark| mark.opens_the_line).map(|mark| mark.text.as_str()))
            .or_else(|| opening_mark(&line.text))
            .or_else(|| list_number(&line.text).filter(|_| follows_a_break));
        let citations = opening.and_then(|mark| cited_nearby.remove(bare(mark)).or_else(|| cited.remove(bare(mark))));
        if let Some(citations) = citations.filter(|_| line.kind == LineKind::Paragraph) {
            line.matter = line.matter.or(Some(Matter::Notes));
            answered.extend(citations);
        } else if line.matter.is_none() {
            let plain = marks_in(&line.text, &initials).into_iter();
            let plain = plain.filter_map(|range| Some((line.text.get(range.clone())?, range)));
            let taken_out = own.iter().filter(|mark| !mark.opens_the_line).map(|mark| (mark.text.as_str(), 0..0));
            for (mark, range) in plain.chain(taken_out) {
                let cited = if mark.starts_with(is_bracket) { &mut cited } else { &mut cited_nearby };
                if let Some(left) = room.checked_sub(1) {
                    room = left;
                    cited.entry(bare(mark).to_owned()).or_default().push(Citation { line: at, range });
                }
            }
        }
        follows_a_break = line.kind == LineKind::SceneBreak || line.matter == Some(Matter::Notes);
    }

    answered.sort_unstable_by_key(|citation| (citation.line, citation.range.start));
    for citations in answered.chunk_by(|a, b| a.line == b.line) {
        if let Some(line) = citations.first().and_then(|first| lines.get_mut(first.line)) {
            line.text = without(&line.text, citations);
        }
    }
}

fn without(text: &str, citations: &[Citation]) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for Citation { range, .. } in citations.iter().filter(|citation| !citation.range.is_empty()) {
        let before = text.get(from..range.start).unwrap_or_default();
        let is_before_a_word = text.get(range.end..).is_some_and(|after| after.starts_with(char::is_alphanumeric));
        kept += if is_before_a_word { before } else { before.trim_end() };
        from = range.end;
    }
    kept + text.get(from..).unwrap_or_default()
}

fn is_bracket(character: char) -> bool {
    BRACKETS.iter().any(|(open, _)| *open == character)
}

/// "1" for "[1]" and "1.".
fn bare(mark: &str) -> &str {
    mark.trim_matches(|it| BRACKETS.iter().any(|&(open, close)| it == open || it == close) || "().".contains(it))
}

/// The "[12]", "**", "¹" or "①" that `text` opens with.
fn mark(text: &str) -> Option<&str> {
    let is_raised = |it: char| matches!(it, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '①'..='⑳');
    let first = text.chars().next()?;
    let rest = if let Some((open, close)) = BRACKETS.iter().find(|(open, _)| *open == first) {
        let number = text.strip_prefix(*open)?.trim_start_matches(['注', '註']);
        let rest = number.trim_start_matches(|it: char| it.is_numeric() || SYMBOLS.contains(&it));
        rest.strip_prefix(*close).filter(|_| rest.len() < number.len())?
    } else if SYMBOLS.contains(&first) {
        text.trim_start_matches(first)
    } else {
        text.trim_start_matches(is_raised)
    };
    text.strip_suffix(rest).filter(|mark| !mark.is_empty())
}

/// Stars in pairs are emphasis: "*sighs*".
fn opening_mark(text: &str) -> Option<&str> {
    let mark = mark(text)?;
    let rest = text.strip_prefix(mark)?;
    (!(mark.starts_with('*') && rest.contains('*')) && rest.contains(char::is_alphabetic)).then_some(mark)
}

/// The "1" of "1. A league is three miles."
fn list_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    text.strip_suffix(rest).filter(|number| !number.is_empty() && rest.starts_with(['.', ')', ' ']))
}

/// The marks in `text` that start with one of the `initials`.
fn marks_in(text: &str, initials: &BTreeSet<char>) -> Vec<Range<usize>> {
    const MOST: usize = 32;
    const LONGEST: usize = 24;
    let cited_at = |(at, _): (usize, &str)| {
        let (before, rest) = text.split_at_checked(at).filter(|_| at > 0)?;
        let mark = mark(rest.get(..rest.floor_char_boundary(LONGEST))?)?;
        let is_emphasis = mark.starts_with('*') && (text.starts_with('*') || text.contains(" *"));
        (mark.starts_with(is_bracket) || !(before.ends_with(' ') || is_emphasis)).then_some(at..at + mark.len())
    };
    let places = initials.iter().flat_map(|initial| text.match_indices(*initial)).take(MOST);
    let mut marks: Vec<_> = places.filter_map(cited_at).collect();
    marks.sort_unstable_by_key(|mark| mark.start);
    marks.dedup_by(|later, earlier| later.start < earlier.end);
    marks
}

/// Leaves out a writer's note that a rule parts from the story, at the head of a chapter or at its foot.
pub fn leave_out_labelled(lines: &mut [Line]) {
    for document in lines.chunk_by_mut(|_, next| !next.starts_document) {
        let mut scenes = document.split_mut(|line| line.kind == LineKind::SceneBreak).peekable();
        while let Some(scene) = scenes.next() {
            let start = scene.len().saturating_sub(LONGEST_NOTE);
            let tail = scene.get_mut(start..).unwrap_or_default();
            let label = match scenes.peek() {
                Some(_) => tail.iter().rposition(|line| line.is_heading() || is_label(&line.text)),
                None => (start == 0).then_some(0),
            };
            let note = label.and_then(|at| tail.get_mut(at..)).unwrap_or_default();
            let is_a_title = |line: &Line| line.starts_document || matches!(line.kind, LineKind::Heading(1 | 2));
            if note.first().is_some_and(|line| !is_a_title(line) && is_label(&line.text)) {
                note.iter_mut().for_each(leave_out);
            }
        }
    }
}

/// A note's label is no heading, which would start a section and take the story after the note with it.
pub fn leave_out(line: &mut Line) {
    (line.kind, line.stands_out, line.matter) = (LineKind::Paragraph, false, Some(Matter::Notes));
}

/// "Chapter Notes" or "Author's note:", alone on its line.
pub fn is_label(text: &str) -> bool {
    text.len() < 60 && is_listed(NOTE_LABELS, &fold(text))
}

/// "Notes:" will do as well, where the markup shows how far the note goes.
pub fn heads_a_note(text: &str) -> bool {
    is_label(text) || text.len() < 30 && text.ends_with([':', '：']) && is_listed(SHORT_NOTE_LABELS, &fold(text))
}

/// "A/N: Sorry for the wait!"
pub fn opens_with_label(text: &str) -> bool {
    let start = text.get(..text.floor_char_boundary(48)).unwrap_or_default();
    let colon = start.find(':').or_else(|| start.find('：').filter(|_| !start.is_ascii()));
    colon.and_then(|at| text.split_at_checked(at)).is_some_and(|(label, rest)| rest.len() > 3 && is_label(label))
}
