//! Turns one document's elements into lines, as a reader sees them.

use std::mem;

use super::markup_signs::{Layout, Signs};
use super::{Division, Document, Flow, Line, LineKind, PROSE, boilerplate, ends_sentence};
use crate::markup::{Element, Visitor};
use crate::matter::Matter;
use crate::{Limit, PASSAGE_LENGTH, Refusal, href, limits, text};

/// What holds for the text inside an open element.
#[derive(Clone, Copy, Default)]
struct Scope {
    is_block: bool,
    unseen: bool,
    is_page_title: bool,
    preformatted: bool,
    heading: Option<u8>,
    matter: Option<Matter>,
    division: Division,
    stands_out: bool,
    in_link: bool,
    /// This element may turn out to hold only a note's or a page's number.
    marker: Option<Marker>,
}

#[derive(Clone, Copy)]
struct Marker {
    kind: MarkerKind,
    line: usize,
    /// Where the element's text starts in that line.
    start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkerKind {
    Declared,
    Superscript,
    Link,
}

/// What is known of the line being built, beside its text.
#[derive(Default)]
struct Pending {
    /// The scope of its first text.
    scope: Scope,
    has_breaks: bool,
    has_plain_text: bool,
    has_unlinked_text: bool,
    link: Option<String>,
    /// How long the note's number that it opens with is.
    leading_marker: Option<usize>,
    picture: Option<String>,
}

pub struct Builder<'a> {
    flow: &'a mut Flow,
    document: Document,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    text: String,
    pending: Pending,
}

impl<'a> Builder<'a> {
    pub fn new(flow: &'a mut Flow, path: &str, division: Division) -> Self {
        let first_line = flow.lines.len();
        Self {
            flow,
            document: Document { path: path.to_owned(), title: String::new(), first_line, anchors: Vec::new() },
            scope: Scope { division, ..Scope::default() },
            outer_scopes: Vec::new(),
            text: String::new(),
            pending: Pending::default(),
        }
    }

    pub fn finish(mut self) -> Document {
        self.end_line();
        self.document
    }

    fn add_anchor(&mut self, id: &str) {
        if self.flow.anchor_count < limits::PARAGRAPHS {
            self.flow.anchor_count += 1;
            // An anchor late in a paragraph is meant for the heading after it.
            let is_late = self.text.len() >= PROSE && self.scope.heading.is_none();
            self.document.anchors.push((href::bounded(id).into(), self.flow.lines.len() + usize::from(is_late)));
        }
    }

    /// One `<br>` breaks a line within a paragraph; two end the paragraph.
    fn line_break(&mut self) {
        let is_full = self.text.len() > limits::PARAGRAPH_BYTES / 2;
        if self.text.ends_with('\n') && self.scope.heading.is_none() || is_full {
            self.end_line();
        } else if !self.text.is_empty() {
            text::trim_end(&mut self.text);
            self.text.push('\n');
            self.pending.has_breaks = true;
        }
    }

    fn picture(&mut self, alt: &str) {
        let is_initial = alt.chars().count() <= 2 && alt.ends_with(char::is_uppercase);
        if is_initial && self.text.is_empty() {
            self.text(alt);
        } else if self.text.is_empty() && self.pending.picture.is_none() {
            self.pending.picture = Some(text::label(alt));
            self.pending.scope = self.scope;
        }
    }

    fn close_marker(&mut self, marker: Marker) {
        const LONGEST: usize = 24;
        let same_line = marker.line == self.flow.lines.len() && self.text.len() <= marker.start + LONGEST;
        let Some((before, inside)) = self.text.split_at_checked(marker.start).filter(|_| same_line) else { return };
        let mark = inside.trim();
        if mark.is_empty() || marker.kind != MarkerKind::Declared && !boilerplate::is_note_mark(mark) {
            return;
        }
        if before.is_empty() && marker.kind != MarkerKind::Declared {
            self.pending.leading_marker = Some(inside.len());
            return;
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
            self.text.truncate(marker.start);
            text::append(&mut self.text, if had_space { " " } else { "" });
        }
    }

    fn end_line(&mut self) {
        if self.text.is_empty() && self.pending.picture.is_none() {
            self.pending.link = None;
            return;
        }
        let pending = mem::take(&mut self.pending);
        let Scope { heading, mut matter, division, .. } = pending.scope;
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
            if opens_with_marker && pending.link.is_some() || boilerplate::opens_like_a_note(text) {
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
        for text in split_run_on_paragraphs(text, has_breaks).take(limits::PARAGRAPHS + 1) {
            self.push(Line {
                text: text.to_owned(),
                kind,
                matter,
                division,
                starts_document: false,
                has_breaks,
                stands_out,
            });
        }
        buffer.clear();
        self.text = buffer;
    }

    fn push(&mut self, line: Line) {
        if self.flow.lines.len() <= limits::PARAGRAPHS {
            self.flow.lines.push(line);
        }
    }
}

/// Some books part their paragraphs with a single `<br>`. That shows in a block too long to be one paragraph, or in
/// lines that are each as long as one and each end a sentence.
fn split_run_on_paragraphs(text: &str, has_breaks: bool) -> impl Iterator<Item = &str> {
    let is_run_on = has_breaks && {
        let whole = text.split('\n').take_while(|line| line.len() >= PROSE && ends_sentence(line)).count();
        whole >= 3 || text.chars().count() > *PASSAGE_LENGTH.end()
    };
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut breaks = is_run_on.then(|| text.match_indices('\n')).into_iter().flatten();
        let split = breaks.find_map(|(at, _)| text.split_at_checked(at).filter(|(line, _)| ends_sentence(line)));
        rest = split.map(|(_, after)| after.trim_start());
        Some(split.map_or(text, |(line, _)| line))
    })
}

impl Visitor for Builder<'_> {
    fn open(&mut self, element: &Element) {
        let signs = Signs::of(element);
        let outer = self.scope;
        let is_block = signs.layout == Layout::Block && !outer.unseen;
        if is_block && outer.heading.is_some_and(|level| level < 6) {
            self.line_break();
        } else if is_block {
            self.end_line();
        }
        let name = element.attribute("name").filter(|_| element.name == "a");
        signs.id.into_iter().chain(name).for_each(|id| self.add_anchor(id));

        let marker_kind = match element.name {
            _ if signs.is_marker => Some(MarkerKind::Declared),
            "sup" => Some(MarkerKind::Superscript),
            _ => signs.link.map(|_| MarkerKind::Link),
        };
        // A note set in the middle of a sentence is simply not there.
        let is_inline_note = signs.matter == Some(Matter::Notes) && !is_block && !self.text.is_empty();
        self.outer_scopes.push(outer);
        self.scope = Scope {
            is_block: is_block && outer.heading.is_none_or(|level| level == 6),
            unseen: outer.unseen || signs.layout == Layout::Unseen || is_inline_note,
            is_page_title: element.name == "title" && !outer.unseen,
            preformatted: outer.preformatted || element.name == "pre",
            heading: signs.heading.or(outer.heading),
            matter: outer.matter.or(signs.matter),
            division: if signs.division == Division::Unknown { outer.division } else { signs.division },
            stands_out: outer.stands_out || signs.stands_out,
            in_link: outer.in_link || signs.link.is_some(),
            marker: marker_kind.map(|kind| Marker { kind, line: self.flow.lines.len(), start: self.text.len() }),
        };
        if outer.unseen {
            return;
        }

        if let Some(link) = signs.link.filter(|_| self.text.is_empty()) {
            self.pending.link = Some(href::bounded(link).to_owned());
        }
        match element.name {
            "br" => self.line_break(),
            "hr" => self.push(Line { kind: LineKind::SceneBreak, matter: self.scope.matter, ..Line::default() }),
            "img" | "svg" => self.picture(element.attribute("alt").unwrap_or_default().trim()),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if self.scope.is_page_title {
            text::append_to_label(&mut self.document.title, text);
        }
        if self.scope.unseen || self.text.len() > limits::PARAGRAPH_BYTES {
            return;
        }
        let length = self.text.len();
        if self.scope.preformatted && text.contains('\n') {
            for line in text.split_inclusive('\n') {
                self.text(line.trim_end_matches('\n'));
                if line.ends_with('\n') {
                    self.line_break();
                }
            }
            return;
        }
        text::append(&mut self.text, text);
        if self.text.get(length..).is_some_and(|added| !matches!(added, "" | " ")) {
            // A line that opens with an inline note or caption and goes on outside it is story.
            if length == 0 || self.scope.matter.is_none() {
                self.pending.scope = self.scope;
            }
            self.pending.has_plain_text |= !self.scope.stands_out;
            self.pending.has_unlinked_text |= !self.scope.in_link;
        }
    }

    fn close(&mut self) {
        if let Some(marker) = self.scope.marker {
            self.close_marker(marker);
        }
        if self.scope.is_block {
            self.end_line();
        }
        self.scope = self.outer_scopes.pop().unwrap_or_default();
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.flow.lines.len() > limits::PARAGRAPHS {
            return Err(Refusal::TooLarge(Limit::Paragraphs));
        }
        Ok(())
    }
}
