//! Turns one document's elements into lines, as a reader sees them.

mod lines;
mod marks;

use std::mem;
use std::rc::Rc;

use marks::{Marker, MarkerKind, OPENING_QUOTES, quotes};

use super::markup_signs::{Layout, Signs};
use super::style::{self, Lineage, Sheet};
use super::{Division, Document, Flow, Line, LineKind, PROSE};
use crate::markup::{Element, Visitor};
use crate::matter::Matter;
use crate::{Limit, Refusal, href, limits, text};

/// What holds for the text inside an open element.
#[derive(Clone, Copy, Default)]
struct Scope {
    is_block: bool,
    unseen: bool,
    first_line: usize,
    is_own_line: bool,
    is_page_title: bool,
    is_style_sheet: bool,
    /// The page is a drawing, so its `<text>` is all that there is to read.
    in_drawing: bool,
    in_paragraph: bool,
    preformatted: bool,
    heading: Option<u8>,
    matter: Option<Matter>,
    division: Division,
    stands_out: bool,
    /// Its style sets it off. Unlike `stands_out`, this doesn't pass to the blocks inside it.
    is_set_off: bool,
    floats: bool,
    inset: u8,
    in_link: bool,
    /// How many `<q>` are open, and where the innermost starts in its line, if this is it.
    quotes: u8,
    quote_start: Option<usize>,
    lineage: Lineage,
    /// This element may turn out to hold only a note's or a page's number.
    marker: Option<Marker>,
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
    /// The next text starts a new line of its paragraph.
    wants_break: bool,
    sheets: Vec<Rc<Sheet>>,
    /// The text of the `<style>` that is open.
    css: String,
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
            wants_break: false,
            sheets: Vec::new(),
            css: String::new(),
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

    fn picture(&mut self, alt: &str) {
        let is_initial = alt.chars().count() <= 2 && alt.ends_with(char::is_uppercase);
        if is_initial && self.text.is_empty() {
            self.text(alt);
        } else if self.text.is_empty() && self.pending.picture.is_none() {
            self.pending.picture = Some(text::label(alt));
            self.pending.scope = self.scope;
        }
    }

    fn link_style_sheet(&mut self, link: &Element) {
        let is_applied = link.has_word("rel", "stylesheet") && !link.has_word("rel", "alternate");
        let Some(target) = link.attribute("href").filter(|_| is_applied && is_for_screens(link)) else { return };
        let path = href::resolve(&self.document.path, href::bounded(target)).path;
        let sheet = self.flow.sheets.get(&href::loose(&href::unescape(&path)));
        self.sheets.extend(sheet.filter(|_| self.sheets.len() < style::SHEETS_FOR_A_PAGE).cloned());
    }
}

fn is_for_screens(element: &Element) -> bool {
    element.attribute("media").is_none_or(style::is_for_screens)
}

impl Visitor for Builder<'_> {
    fn open(&mut self, element: &Element) {
        let outer = self.scope;
        let (style, lineage) = self.flow.cascade.style(element, outer.lineage, self.sheets.iter().map(Rc::as_ref));
        let mut signs = Signs::of(element, style);
        let is_drawing = element.name == "svg" && self.outer_scopes.is_empty();
        match element.name {
            _ if is_drawing => signs.layout = Layout::Block,
            "text" if outer.in_drawing => signs.layout = Layout::Block,
            "tspan" if outer.in_drawing && element.attribute("x").is_some() => text::append(&mut self.text, " "),
            "metadata" | "defs" if outer.in_drawing => signs.layout = Layout::Unseen,
            _ => {}
        }
        let is_own_line = signs.layout == Layout::OwnLine && !outer.unseen;
        let is_block = signs.layout == Layout::Block && !outer.unseen;
        if is_block && outer.heading.is_some_and(|level| level < 6) {
            self.line_break();
        } else if is_block {
            self.end_line();
        } else if is_own_line {
            self.part_lines(outer);
        }
        if element.name == "blockquote" && is_block && self.takes_note_label() {
            signs.matter = Some(Matter::Notes);
        }
        let name = element.attribute("name").filter(|_| element.name == "a");
        signs.id.into_iter().chain(name).for_each(|id| self.add_anchor(id));

        let marker_kind = match signs.link {
            _ if signs.is_marker => Some(MarkerKind::Declared),
            _ if signs.is_raised => Some(MarkerKind::Superscript),
            link => link.map(|_| MarkerKind::Link),
        };
        // A note set in the middle of a sentence is simply not there.
        let is_inline_note = signs.matter == Some(Matter::Notes) && !is_block && !self.text.is_empty();
        let is_quote = element.name == "q"
            && !self.text.ends_with(OPENING_QUOTES)
            && !self.sheets.iter().any(|it| it.bares_quotes);
        self.outer_scopes.push(outer);
        self.scope = Scope {
            is_block: is_block && outer.heading.is_none_or(|level| level == 6),
            unseen: outer.unseen || signs.layout == Layout::Unseen || is_inline_note,
            first_line: self.flow.lines.len(),
            is_own_line,
            is_style_sheet: element.name == "style" && is_for_screens(element),
            in_drawing: outer.in_drawing || is_drawing,
            in_paragraph: element.name == "p" || outer.in_paragraph && !is_block,
            is_page_title: element.name == "title" && !outer.unseen,
            preformatted: outer.preformatted || element.name == "pre",
            heading: signs.heading.or(outer.heading),
            matter: outer.matter.or(signs.matter),
            division: if signs.division == Division::Unknown { outer.division } else { signs.division },
            stands_out: outer.stands_out || signs.stands_out,
            is_set_off: style.stands_out || outer.is_set_off && !is_block,
            floats: signs.floats || outer.floats && self.text.is_empty(),
            inset: outer.inset.saturating_add(matches!(element.name, "blockquote" | "li" | "dd" | "td").into()),
            quotes: outer.quotes.saturating_add(is_quote.into()),
            quote_start: is_quote.then_some(self.text.len()),
            lineage,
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
            "link" => self.link_style_sheet(element),
            "q" if is_quote => self.text(quotes(self.scope.quotes)[0]),
            "br" if self.scope.unseen => {}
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
        if self.scope.is_style_sheet && self.css.len() + text.len() <= style::SHEET_BYTES {
            self.css.push_str(text);
        }
        if self.scope.unseen || self.text.len() > limits::PARAGRAPH_BYTES {
            return;
        }
        let starts_a_line = self.wants_break && !text.trim_start().is_empty() || self.is_after_a_chapter_s_number(text);
        if starts_a_line && !self.text.ends_with('\n') {
            self.line_break();
        }
        self.wants_break &= !starts_a_line;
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
            self.pending.has_plain_text |= !self.scope.stands_out && !self.scope.is_set_off;
            self.pending.has_unlinked_text |= !self.scope.in_link;
        }
    }

    fn close(&mut self) {
        if let Some(marker) = self.scope.marker {
            self.close_marker(marker);
        }
        if let Some(start) = self.scope.quote_start {
            self.close_quote(start);
        }
        if self.scope.is_style_sheet && self.sheets.len() < style::SHEETS_FOR_A_PAGE {
            self.sheets.push(Rc::new(self.flow.cascade.parse(&mem::take(&mut self.css))));
        }
        let outer = self.outer_scopes.pop().unwrap_or_default();
        if self.scope.is_block {
            self.end_line();
            self.leave_out_labelled_block(self.scope.first_line);
        } else if self.scope.is_own_line {
            self.part_lines(outer);
        }
        self.scope = outer;
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.flow.lines.len() > limits::PARAGRAPHS {
            return Err(Refusal::TooLarge(Limit::Paragraphs));
        }
        Ok(())
    }
}
