//! The table of contents, from the EPUB 3 navigation document or the EPUB 2 NCX.

use crate::href::{self, Target};
use crate::markup::{self, Element, Markup, Visitor};
use crate::package::Landmark;
use crate::{Limit, Refusal, limits, text};

#[derive(Default)]
pub struct Contents {
    /// In the order written: an entry's children follow it.
    pub entries: Vec<Entry>,
    pub landmarks: Vec<Landmark>,
}

#[derive(Debug, Default)]
pub struct Entry {
    pub label: String,
    pub depth: usize,
    /// The name of a part need not be a link.
    pub target: Option<Target>,
}

impl Contents {
    /// Reads either format. `base` is the document's path.
    pub fn parse(document: &Markup, base: &str) -> Result<Self, Refusal> {
        let mut reader = Reader { base, contents: Self::default(), scopes: Vec::new(), seen_toc: false };
        markup::walk(document, &mut reader)?;
        reader.contents.entries.iter_mut().for_each(|entry| text::trim_end(&mut entry.label));
        Ok(reader.contents)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum List {
    #[default]
    Other,
    Toc,
    Landmarks,
}

#[derive(Clone, Copy, Default)]
struct Scope {
    list: List,
    depth: usize,
    /// The entry that text and links here belong to.
    entry: Option<usize>,
}

struct Reader<'a> {
    base: &'a str,
    contents: Contents,
    scopes: Vec<Scope>,
    seen_toc: bool,
}

impl Reader<'_> {
    fn list_of(&mut self, element: &Element) -> List {
        let is_named_toc = element.has_word("type", "toc") || element.has_word("role", "doc-toc");
        if element.has_word("type", "landmarks") {
            List::Landmarks
        } else if !self.seen_toc && (is_named_toc || element.attribute("type").is_none()) {
            // An untyped list stands in until the real one comes.
            self.seen_toc = is_named_toc;
            if is_named_toc {
                self.contents.entries.clear();
            }
            List::Toc
        } else {
            List::Other
        }
    }
}

impl Visitor for Reader<'_> {
    fn open(&mut self, element: &Element) {
        let mut scope = self.scopes.last().copied().unwrap_or_default();
        let link = element.attribute("href").or_else(|| element.attribute("src"));
        let target = || link.map(|link| href::resolve(self.base, href::bounded(link)));
        let entry = scope.entry.and_then(|entry| self.contents.entries.get_mut(entry));
        match (element.name, entry) {
            ("a" | "content", Some(entry)) if entry.target.is_none() => entry.target = target(),
            ("a", _) if scope.list == List::Landmarks => {
                let kind = text::label(element.attribute("type").unwrap_or_default());
                self.contents.landmarks.extend(target().map(|target| Landmark { kind, target }));
            }
            ("br" | "p" | "div", Some(entry)) => text::append_to_label(&mut entry.label, " "),
            ("img", Some(entry)) if entry.label.is_empty() => {
                text::append_to_label(&mut entry.label, element.attribute("alt").unwrap_or_default());
            }
            // An NCX may give a label in several languages.
            ("navlabel", Some(entry)) if !entry.label.is_empty() => scope.entry = None,
            ("rt" | "rp" | "ol" | "ul", _) => scope.entry = None,
            ("nav" | "navmap", _) => scope = Scope { list: self.list_of(element), ..Scope::default() },
            ("li" | "navpoint", _) if scope.list == List::Toc => {
                scope.entry = Some(self.contents.entries.len());
                self.contents.entries.push(Entry { depth: scope.depth, ..Entry::default() });
                scope.depth += 1;
            }
            _ => {}
        }
        self.scopes.push(scope);
    }

    fn text(&mut self, text: &str) {
        if let Some(entry) = self.scopes.last().and_then(|scope| self.contents.entries.get_mut(scope.entry?)) {
            text::append_to_label(&mut entry.label, text);
        }
    }

    fn close(&mut self) {
        self.scopes.pop();
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.contents.entries.len().max(self.contents.landmarks.len()) > limits::ENTRIES {
            return Err(Refusal::TooLarge(Limit::Entries));
        }
        Ok(())
    }
}
