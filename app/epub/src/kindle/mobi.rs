//! The older MOBI is one HTML document, with its guide at the top and a tag at each page break.

use std::ops::Range;

use super::links::{attribute, file_position, tags};
use crate::contents::{Contents, Entry};
use crate::markup::{self, Element, Markup, Visitor};
use crate::{Limit, Refusal, href, limits, text};

pub fn pages(text: &[u8]) -> Result<Vec<Range<usize>>, Refusal> {
    let breaks = tags(text, "mbp:pagebreak").map(|(at, _)| at);
    let bounds: Vec<_> = [0].into_iter().chain(breaks.take(limits::ENTRIES)).chain([text.len()]).collect();
    if bounds.len() > limits::ENTRIES + 1 {
        return Err(Limit::Items.into());
    }
    Ok(bounds.array_windows().map(|[start, end]| *start..*end).collect())
}

/// Each landmark's kind and place.
pub fn guide(text: &[u8]) -> Vec<(String, usize)> {
    const SEARCHED: usize = 1 << 16;
    let landmarks = tags(text.get(..SEARCHED).unwrap_or(text), "reference").filter_map(|(_, tag)| {
        Some((String::from_utf8_lossy(attribute(tag, "type")?.1).to_ascii_lowercase(), file_position(tag)?.1))
    });
    landmarks.collect()
}

/// Adds the links of the book's contents page to its tables of contents. Many books have no index, and Calibre's
/// index is flat where its page shows which chapters stand in which part.
pub fn add_contents_page(all: &mut Vec<Contents>, page: &[u8]) -> Result<(), Refusal> {
    let mut links = Links::default();
    markup::walk(&Markup { bytes: page.into(), fallback: markup::forgive }, &mut links)?;
    let mut entries = links.entries;
    entries.iter_mut().for_each(|entry| text::trim_end(&mut entry.label));
    let is_flat = |entries: &[Entry]| entries.array_windows().all(|[one, next]| one.depth == next.depth);
    let tells_more = |index: &Contents| is_flat(&index.entries) && entries.len() >= index.entries.len();
    let rank = if !is_flat(&entries) && all.iter().all(tells_more) { 0 } else { all.len() };
    all.insert(rank, Contents { entries, ..Contents::default() });
    Ok(())
}

#[derive(Default)]
struct Links {
    entries: Vec<Entry>,
    /// For each open element, how far it is indented and whether it is in a link.
    open: Vec<(usize, bool)>,
}

impl Visitor for Links {
    fn open(&mut self, element: &Element) {
        let (depth, in_link) = self.open.last().copied().unwrap_or_default();
        let link = element.attribute("href").filter(|_| element.name == "a" && self.entries.len() < limits::ENTRIES);
        let target = link.map(|link| href::resolve("", href::bounded(link)));
        self.entries.extend(target.map(|target| Entry { label: String::new(), depth, target: Some(target) }));
        if element.name == "br" {
            self.text(" ");
        }
        let indents = matches!(element.name, "blockquote" | "ol" | "ul");
        self.open.push((depth + usize::from(indents), in_link || link.is_some()));
    }

    fn text(&mut self, text: &str) {
        if let (Some(entry), Some((_, true))) = (self.entries.last_mut(), self.open.last()) {
            text::append_to_label(&mut entry.label, text);
        }
    }

    fn close(&mut self) {
        self.open.pop();
    }
}
