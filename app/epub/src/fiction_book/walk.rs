//! Walks an FB2 one section at a time. The whole of a long book is too large for the quick XML parser, and one stray
//! `&` would hand all of it to the slow one.

use memchr::memmem;

use crate::Refusal;
use crate::markup::{self, Element, Markup, Visitor};

/// What stands in the document for a section that was lifted out.
const PLACEHOLDER: &str = "lifted-section";
/// A section is lifted only if it is longer than this, and the root's tag, which each one repeats, is shorter.
const LEAST_BYTES: usize = 1024;

pub fn walk(document: &str, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
    let start = document.find("<FictionBook").and_then(|at| document.get(at..)?.split_inclusive('>').next());
    // Entities are declared before the root, so a section can't take them along.
    let root = start.filter(|tag| tag.len() < LEAST_BYTES && memmem::find(document.as_bytes(), b"<!ENTITY").is_none());
    let Some(root) = root else { return walk_text(document, visitor) };
    let (rest, sections) = lift_innermost_sections(document);
    walk_text(&rest, &mut Restorer { visitor, root, sections, is_placeholder: Vec::new(), refusal: None })
}

fn walk_text(text: &str, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
    markup::walk(&Markup { bytes: text.as_bytes().into(), fallback: markup::forgive }, visitor)
}

fn lift_innermost_sections(document: &str) -> (String, Vec<Option<&str>>) {
    const END: &str = "</section>";
    let (mut rest, mut sections) = (String::new(), Vec::new());
    let (mut copied, mut searched) = (0, 0);
    let starts = memmem::FinderRev::new("<section");
    for end in memmem::find_iter(document.as_bytes(), END).map(|at| at + END.len()) {
        let from = std::mem::replace(&mut searched, end);
        let Some(start) = document.as_bytes().get(from..end).and_then(|text| starts.rfind(text)) else { continue };
        let section = document.get(from + start..end).unwrap_or_default();
        let is_empty_element = section.split_once('>').is_some_and(|(tag, _)| tag.ends_with('/'));
        if section.len() > LEAST_BYTES && !is_empty_element {
            rest += document.get(copied..from + start).unwrap_or_default();
            rest += &format!(r#"<{PLACEHOLDER} n="{}"/>"#, sections.len());
            sections.push(Some(section));
            copied = end;
        }
    }
    (rest + document.get(copied..).unwrap_or_default(), sections)
}

/// Shows its visitor each section in its placeholder's stead.
struct Restorer<'a> {
    visitor: &'a mut dyn Visitor,
    /// The root's opening tag, which declares the namespaces.
    root: &'a str,
    /// Each is taken out as it is shown, so that no document can have one shown twice.
    sections: Vec<Option<&'a str>>,
    is_placeholder: Vec<bool>,
    refusal: Option<Refusal>,
}

impl Visitor for Restorer<'_> {
    fn open(&mut self, element: &Element) {
        self.is_placeholder.push(element.name == PLACEHOLDER);
        if element.name != PLACEHOLDER {
            return self.visitor.open(element);
        }
        let section = element.attribute("n").and_then(|n| self.sections.get_mut(n.parse::<usize>().ok()?)?.take());
        if let (Some(section), None) = (section, &self.refusal) {
            let whole = [self.root, section, super::END].concat();
            self.refusal = walk_text(&whole, &mut InsideRoot { visitor: self.visitor, depth: 0 }).err();
        }
    }

    fn text(&mut self, text: &str) {
        self.visitor.text(text);
    }

    fn close(&mut self) {
        if self.is_placeholder.pop() == Some(false) {
            self.visitor.close();
        }
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        self.refusal.clone().map_or_else(|| self.visitor.check_limits(), Err)
    }
}

/// Hides the outermost element from its visitor.
struct InsideRoot<'a> {
    visitor: &'a mut dyn Visitor,
    depth: usize,
}

impl Visitor for InsideRoot<'_> {
    fn open(&mut self, element: &Element) {
        if self.depth > 0 {
            self.visitor.open(element);
        }
        self.depth += 1;
    }

    fn text(&mut self, text: &str) {
        self.visitor.text(text);
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if self.depth > 0 {
            self.visitor.close();
        }
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        self.visitor.check_limits()
    }
}
