//! Writes each `<section>` as a page of XHTML, and lists it in the contents under its `<title>`.

use std::collections::BTreeSet;

use crate::contents::{Contents, Entry};
use crate::edition::{self, Edition};
use crate::href::{self, Target};
use crate::markup::{Element, Visitor};
use crate::matter::Matter;
use crate::{LeftOut, Limit, Metadata, Refusal, limits, text};

pub struct Body {
    name: String,
    /// Its name says so, or a note's number in an earlier body leads into it.
    holds_notes: bool,
    /// First the body's own text, then each section's, in reading order.
    pages: Vec<Page>,
}

#[derive(Default)]
struct Page {
    /// 0 for a body, 1 for its sections, and so on. `None` for text that goes on after a section.
    depth: Option<usize>,
    /// The title, with a line feed between its paragraphs.
    title: String,
    markup: String,
}

pub fn read(document: &str) -> Result<Vec<Body>, Refusal> {
    let mut reader = Reader::default();
    super::check_tags(document.as_bytes())?;
    super::walk::walk(document, &mut reader)?;
    Ok(reader.bodies)
}

pub fn edition(bodies: Vec<Body>, metadata: Metadata) -> Result<Edition, Refusal> {
    let (notes, story): (Vec<_>, Vec<_>) = bodies.into_iter().partition(|body| body.holds_notes);
    let skipped = notes.into_iter().map(|Body { name, pages, .. }| {
        let title = pages.first().map(|page| text::label(&page.title)).filter(|title| !title.is_empty());
        LeftOut { title: title.unwrap_or(name), reason: Matter::Notes.reason().into() }
    });
    let mut edition = Edition { metadata, skipped: skipped.collect(), ..Edition::default() };
    // The title of a book's only body is its title page.
    let top = usize::from(story.len() == 1);
    let mut contents = Contents::default();
    let (mut number, mut text) = (0, String::new());
    let mut outer_titles: Vec<bool> = Vec::new();
    let mut pages = story.into_iter().flat_map(|body| body.pages).peekable();
    while let Some(page) = pages.next() {
        let mut is_scene = page.depth.is_none();
        if let Some(depth) = page.depth.and_then(|depth| depth.checked_sub(top)) {
            let has_title = page.title.contains(char::is_alphanumeric);
            let only_wraps =
                !has_title && page.markup.is_empty() && pages.peek().is_some_and(|it| it.depth > page.depth);
            outer_titles.resize(depth, false);
            let depth = outer_titles.iter().filter(|has_title| **has_title).count();
            is_scene = !has_title && depth > 0;
            outer_titles.push(has_title);
            if !is_scene && !only_wraps {
                let target = Target { path: (number + usize::from(!text.is_empty())).to_string(), fragment: None };
                contents.entries.push(Entry { label: page.title.trim().into(), depth, target: Some(target) });
            }
        }
        if !is_scene && !text.is_empty() {
            edition::append_page(&mut edition.flow, number, format!("<body>{text}</body>").as_bytes())?;
            number += 1;
            text.clear();
        }
        text.extend([if is_scene && !page.markup.is_empty() { "<hr/>" } else { "" }, &page.markup]);
    }
    edition::append_page(&mut edition.flow, number, format!("<body>{text}</body>").as_bytes())?;
    edition.flow.finish();
    edition.contents.push(contents);
    Ok(edition)
}

#[derive(Clone, Copy, Default)]
struct Scope {
    /// The depth of the enclosing body or section. `None` outside the bodies.
    depth: Option<usize>,
    /// It is a body or a section itself.
    is_division: bool,
    /// Its text names the page.
    is_title: bool,
    end_tag: &'static str,
}

#[derive(Default)]
struct Reader {
    bodies: Vec<Body>,
    open: Vec<Scope>,
    /// The ids that notes' numbers lead to, in the bodies before this one and in this one.
    notes: [BTreeSet<String>; 2],
    /// A section has ended, so any more text needs a page of its own.
    is_after_section: bool,
    page_count: usize,
    bytes_written: usize,
}

impl Reader {
    fn start_body(&mut self, element: &Element) {
        let name = text::label(element.attribute("name").unwrap_or_default());
        let is_called_notes = ["notes", "comments"].iter().any(|word| name.to_ascii_lowercase().contains(word));
        let is_one_word = !name.contains(' ');
        let holds_notes = is_called_notes && is_one_word && !self.bodies.is_empty();
        self.bodies.push(Body { name, holds_notes, pages: Vec::new() });
        let [earlier, own] = &mut self.notes;
        earlier.extend(std::mem::take(own));
    }

    fn start_page(&mut self, depth: Option<usize>) {
        if let Some(body) = self.bodies.last_mut() {
            body.pages.push(Page { depth, ..Page::default() });
        }
        self.page_count += 1;
        self.is_after_section = false;
    }

    fn page(&mut self) -> Option<&mut Page> {
        self.bodies.last_mut()?.pages.last_mut()
    }

    fn write(&mut self, markup: &str) {
        if self.is_after_section && !markup.is_empty() {
            self.start_page(None);
        }
        self.bytes_written += markup.len();
        if let Some(page) = self.page() {
            page.markup.push_str(markup);
        }
    }

    fn follow_notes(&mut self, element: &Element) {
        let [earlier, own] = &mut self.notes;
        if let Some(id) = element.attribute("href").filter(|_| is_note_number(element) && own.len() < limits::ENTRIES) {
            own.insert(href::bounded(id).trim_start_matches('#').into());
        }
        if let (Some(id), Some(body)) = (element.attribute("id"), self.bodies.last_mut()) {
            body.holds_notes |= earlier.contains(id);
        }
    }
}

fn is_note_number(element: &Element) -> bool {
    element.name == "a" && element.has_word("type", "note")
}

/// The XHTML for the start and the end of an element.
fn tags(element: &Element, outer: Scope) -> (&'static str, &'static str) {
    match element.name {
        "title" if outer.is_division => match outer.depth {
            Some(0) => ("<h1>", "</h1>"),
            Some(1) => ("<h2>", "</h2>"),
            Some(2) => ("<h3>", "</h3>"),
            _ => ("<h4>", "</h4>"),
        },
        "subtitle" if outer.is_division => ("<h5>", "</h5>"),
        "title" | "subtitle" => ("<center>", "</center>"),
        "p" | "stanza" | "text-author" | "date" | "td" | "th" => ("<p>", "</p>"),
        "v" => ("", "<br/>"),
        "epigraph" | "annotation" => (r#"<div role="doc-epigraph">"#, "</div>"),
        "section" | "cite" | "poem" | "table" => ("<div>", "</div>"),
        "strong" => ("<b>", "</b>"),
        "sup" => ("<sup>", "</sup>"),
        "a" if is_note_number(element) => (r#"<a role="doc-noteref">"#, "</a>"),
        "a" => (r##"<a href="#">"##, "</a>"),
        "image" => ("<img/>", ""),
        _ => ("", ""),
    }
}

impl Visitor for Reader {
    fn open(&mut self, element: &Element) {
        let outer = self.open.last().copied().unwrap_or_default();
        let division = |depth| Scope { depth: Some(depth), is_division: true, ..Scope::default() };
        let scope = match (element.name, outer.depth) {
            ("body", _) if outer.depth.is_none() || outer.is_division => {
                self.start_body(element);
                division(0)
            }
            ("binary", _) | (_, None) => Scope::default(),
            ("section", Some(depth)) if outer.is_division => division(depth + 1),
            (name, depth) => {
                let (start_tag, end_tag) = tags(element, outer);
                self.write(start_tag);
                let page = self.page();
                let names_page =
                    name == "title" && outer.is_division && page.as_ref().is_some_and(|it| it.title.is_empty());
                if let Some(page) =
                    page.filter(|it| outer.is_title && name == "p" && it.title.len() < limits::LABEL_BYTES)
                {
                    text::trim_end(&mut page.title);
                    page.title.push('\n');
                }
                Scope { depth, is_division: false, is_title: names_page || outer.is_title && name != "a", end_tag }
            }
        };
        if scope.is_division {
            self.start_page(scope.depth);
        }
        self.follow_notes(element);
        self.open.push(scope);
    }

    fn text(&mut self, text: &str) {
        let scope = self.open.last().copied().unwrap_or_default();
        if scope.depth.is_none() || scope.is_division && text.trim().is_empty() {
            return;
        }
        if let Some(page) = self.page().filter(|_| scope.is_title) {
            text::append_to_label(&mut page.title, text);
        }
        let mut rest = text.get(..text.floor_char_boundary(limits::PARAGRAPH_BYTES)).unwrap_or_default();
        while let Some((plain, after)) = memchr::memchr2(b'<', b'&', rest.as_bytes()).map(|at| rest.split_at(at)) {
            self.write(plain);
            self.write(if after.starts_with('<') { "&lt;" } else { "&amp;" });
            rest = after.get(1..).unwrap_or_default();
        }
        self.write(rest);
    }

    fn close(&mut self) {
        let scope = self.open.pop().unwrap_or_default();
        self.write(scope.end_tag);
        self.is_after_section |= scope.is_division;
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.page_count > limits::ENTRIES {
            Err(Limit::Entries.into())
        } else if self.bytes_written as u64 > limits::BOOK_BYTES {
            Err(Limit::Text.into())
        } else {
            Ok(())
        }
    }
}
