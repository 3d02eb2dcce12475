//! Where a line breaks or ends, and what kind of line it then is.

use std::mem;

use super::{Builder, Scope};
use crate::flow::{Line, LineKind, PROSE, boilerplate, notes, run_on};
use crate::label::Label;
use crate::matter::Matter;
use crate::{PASSAGE_LENGTH, href, limits, text};

impl Builder<'_> {
    /// One `<br>` breaks a line within a paragraph; two end the paragraph.
    pub(super) fn line_break(&mut self) {
        let is_full = self.text.len() > limits::PARAGRAPH_BYTES / 2;
        if self.text.ends_with('\n') && self.scope.heading.is_none() || is_full {
            self.end_line();
        } else if !self.text.is_empty() {
            text::trim_end(&mut self.text);
            self.text.push('\n');
            self.pending.has_breaks = true;
        }
    }

    /// A block that a style makes is a line of the paragraph or heading that it is in, and else a paragraph.
    pub(super) fn part_lines(&mut self, around: Scope) {
        if around.in_paragraph || around.heading.is_some() {
            self.wants_break = true;
        } else {
            self.end_line();
        }
    }

    /// "Chapter One" and "The Ferry" are two lines of a heading even where no space parts their elements.
    pub(super) fn is_after_a_chapter_s_number(&self, next: &str) -> bool {
        let is_number = |label: Label| label.unit.is_some() && label.is_number_only();
        self.scope.heading.is_some()
            && self.text.len() < 40
            && self.text.ends_with(|it: char| it.is_lowercase() || it.is_ascii_digit())
            && next.starts_with(char::is_uppercase)
            && is_number(Label::parse(&self.text))
    }

    /// Leaves out the few lines of a block that has just ended, if the first is a label such as "Author's note:".
    pub(super) fn leave_out_labelled_block(&mut self, first_line: usize) {
        let lines = self.flow.lines.get_mut(first_line..).filter(|_| first_line > self.document.first_line);
        let Some(lines) = lines.filter(|lines| (2..=notes::LONGEST_NOTE).contains(&lines.len())) else { return };
        if lines.first().is_some_and(|it| !matches!(it.kind, LineKind::Heading(1 | 2)) && notes::heads_a_note(&it.text))
        {
            lines.iter_mut().for_each(notes::leave_out);
        }
    }

    /// Whether the last line is a label such as "Chapter Notes", which then counts as a note itself.
    pub(super) fn takes_note_label(&mut self) -> bool {
        let position = self.flow.lines.len().saturating_sub(self.document.first_line);
        let Some(line) = self.flow.lines.last_mut().filter(|_| position > 0) else { return false };
        let titles_the_page = position == 1 && line.is_heading();
        let is_label = !titles_the_page && notes::heads_a_note(&line.text);
        if is_label {
            notes::leave_out(line);
        }
        is_label
    }

    pub(super) fn end_line(&mut self) {
        self.wants_break = false;
        if self.text.is_empty() && self.pending.picture.is_none() {
            self.pending.link = None;
            return;
        }
        let pending = mem::take(&mut self.pending);
        let Scope { heading, mut matter, division, floats, inset, .. } = pending.scope;
        let mut buffer = mem::take(&mut self.text);
        let text = buffer.trim_end();
        let (kind, text) = match heading {
            _ if text.is_empty() => (LineKind::Picture, pending.picture.as_deref().unwrap_or_default()),
            _ if text.len() < PROSE && boilerplate::is_ornament(text) => (LineKind::SceneBreak, ""),
            Some(level) if text.len() <= limits::LABEL_BYTES => (LineKind::Heading(level), text),
            _ => (LineKind::Paragraph, text),
        };

        if kind == LineKind::Paragraph && matter.is_none() {
            let opens_with_marker = pending.leading_marker.is_some_and(|length| length < text.len());
            if opens_with_marker && pending.link.is_some()
                || boilerplate::opens_like_a_note(text)
                || !pending.has_breaks && notes::opens_with_label(text)
            {
                matter = Some(Matter::Notes);
            } else if !pending.has_unlinked_text && text.len() >= *PASSAGE_LENGTH.start() {
                matter = Some(Matter::Contents);
            }
        }
        let is_one_link = kind == LineKind::Paragraph && !pending.has_unlinked_text;
        if let Some(link) = pending.link.filter(|_| is_one_link && self.flow.links.len() < limits::ENTRIES) {
            self.flow.links.push((self.flow.lines.len(), href::resolve(&self.document.path, &link)));
        }

        // A verse's number is no part of its text, and a heading's is.
        let numbered = pending.leading_marker.filter(|_| kind == LineKind::Paragraph && text.len() >= PROSE);
        let text = numbered.and_then(|length| text.get(length..)).map_or(text, str::trim_start);
        let (stands_out, has_breaks) = (!pending.has_plain_text, pending.has_breaks);
        for piece in run_on::paragraphs(text, has_breaks && kind == LineKind::Paragraph).take(limits::PARAGRAPHS + 1) {
            let is_ornament = piece.len() < text.len() && piece.len() < PROSE && boilerplate::is_ornament(piece);
            let (kind, text) = if is_ornament { (LineKind::SceneBreak, String::new()) } else { (kind, piece.into()) };
            let has_breaks = has_breaks && text.contains('\n');
            self.push(Line {
                text,
                kind,
                matter,
                division,
                starts_document: false,
                has_breaks,
                stands_out,
                floats,
                inset,
            });
        }
        buffer.clear();
        self.text = buffer;
    }

    pub(super) fn push(&mut self, line: Line) {
        if self.flow.lines.len() <= limits::PARAGRAPHS {
            self.flow.lines.push(line);
        }
    }
}
