//! Takes the numbers of notes, pages and verses out of a line, and puts the marks of a `<q>` in.

use super::Builder;
use crate::flow::boilerplate;
use crate::flow::notes::RaisedMark;
use crate::markup::Visitor;
use crate::{limits, text};

pub const OPENING_QUOTES: [char; 5] = ['“', '‘', '«', '„', '「'];

#[derive(Clone, Copy)]
pub struct Marker {
    pub kind: MarkerKind,
    pub line: usize,
    /// Where the element's text starts in that line.
    pub start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkerKind {
    Declared,
    Superscript,
    Link,
}

impl Builder<'_> {
    pub(super) fn close_marker(&mut self, marker: Marker) {
        const LONGEST: usize = 24;
        let same_line = marker.line == self.flow.lines.len() && self.text.len() <= marker.start + LONGEST;
        let Some((before, inside)) = self.text.split_at_checked(marker.start).filter(|_| same_line) else { return };
        let mark = inside.trim();
        if mark.is_empty() || marker.kind != MarkerKind::Declared && !boilerplate::is_note_mark(mark) {
            return;
        }
        if before.is_empty() && marker.kind != MarkerKind::Declared {
            self.pending.leading_marker = Some(inside.len());
            return self.keep_mark(mark.to_owned(), true);
        }
        let is_number = mark.starts_with(|it: char| it.is_ascii_digit());
        let belongs_to_the_text = match marker.kind {
            // Some producers put the first words of a page inside its marker.
            MarkerKind::Declared => !boilerplate::is_page_or_note_number(mark),
            // An exponent, or a fraction's top half.
            MarkerKind::Superscript => is_number && before.ends_with(|it: char| it.is_ascii_digit()),
            // "See chapter 3".
            MarkerKind::Link => is_number && before.ends_with(' '),
        };
        if !belongs_to_the_text {
            let had_space = inside.ends_with(' ') || inside.starts_with(' ');
            // A verse's number stands before its words, and a note's mark after them.
            let cited = (marker.kind == MarkerKind::Superscript && !before.ends_with(' ')).then(|| mark.to_owned());
            cited.into_iter().for_each(|mark| self.keep_mark(mark, false));
            self.text.truncate(marker.start);
            text::append(&mut self.text, if had_space { " " } else { "" });
        }
    }

    fn keep_mark(&mut self, text: String, opens_the_line: bool) {
        if self.flow.raised_marks.len() < limits::ENTRIES {
            self.flow.raised_marks.push(RaisedMark { line: self.flow.lines.len(), text, opens_the_line });
        }
    }

    /// A quotation that has marks of its own gets no more.
    pub(super) fn close_quote(&mut self, start: usize) {
        let [open, close] = quotes(self.scope.quotes);
        let inside = self.text.get(start..).and_then(|quoted| quoted.strip_prefix(open));
        if inside
            .is_some_and(|inside| inside.is_empty() || inside.starts_with(OPENING_QUOTES) && self.scope.quotes == 1)
        {
            self.text.replace_range(start..start + open.len(), "");
        } else {
            self.text(close);
        }
    }
}

/// The opening and the closing mark of a `<q>` that is `depth` deep.
pub fn quotes(depth: u8) -> [&'static str; 2] {
    if depth % 2 == 1 { ["“", "”"] } else { ["‘", "’"] }
}
