//! Mends a table of contents whose links lead to the wrong chapters, by comparing its labels with the pages.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Evidence, Place, headings};
use crate::flow::Flow;
use crate::label::Label;
use crate::language::squeeze;

/// How many entries away from its own chapter a link may have slipped.
const SLIP: usize = 3;

/// What two spellings of a title share.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Title {
    /// Whether the number counts parts, and the number itself.
    number: Option<(bool, u32)>,
    name: String,
}

impl Title {
    fn of(label: &Label) -> Self {
        let number = label.value().filter(|_| label.is_surely_numbered() || label.is_number_only());
        let name = squeeze(if number.is_some() { &label.name } else { &label.text });
        Self { number: number.map(|value| (label.is_part(), value)), name }
    }

    /// The titles at the top of a page. A number and the name under it are one.
    fn on_page(flow: &Flow, line: usize) -> Vec<Self> {
        let mut titles: Vec<Self> = Vec::new();
        for (_, line) in flow.opening(line..flow.lines.len()).take(4) {
            let title = Self::of(&Label::parse(&line.text));
            match titles.last_mut().filter(|last| last.name.is_empty() && title.number.is_none()) {
                Some(last) if !line.is_prose() => last.name = title.name,
                _ => titles.push(title),
            }
        }
        titles
    }

    /// Whether the two share a number or a name, and contradict each other in neither.
    fn agrees_with(&self, other: &Self) -> bool {
        let numbers = self.number.zip(other.number).map(|(a, b)| a == b);
        let names = (!self.name.is_empty() && !other.name.is_empty()).then(|| self.name == other.name);
        numbers.or(names) == Some(true) && names != Some(false)
    }
}

/// `None` unless several links are wrong, and one leads to the page that its neighbour names. One alone may be a misprint.
pub fn entries<'a>(evidence: &Evidence, entries: &[Entry<'a>]) -> Option<Vec<Entry<'a>>> {
    let flow = evidence.flow;
    let line_of = |entry: &Entry| if let Place::Line(line) = entry.place { Some(line) } else { None };
    let read = |entry: &Entry| {
        let title = Title::of(&Label::parse(entry.label));
        let page = line_of(entry).map(|line| Title::on_page(flow, line)).unwrap_or_default();
        Link { is_right: page.iter().any(|it| it.agrees_with(&title)), title, page }
    };
    let links: Vec<_> = entries.iter().map(read).collect();
    let has_slipped = |index: usize, link: &Link| {
        let mut neighbours = links.iter().skip(index.saturating_sub(SLIP)).take(2 * SLIP + 1);
        !link.is_right && neighbours.any(|it| !it.is_right && link.page.iter().any(|own| own.agrees_with(&it.title)))
    };
    let slipped: Vec<_> = links.iter().enumerate().map(|(index, link)| has_slipped(index, link)).collect();
    if !slipped.contains(&true) || links.iter().filter(|link| !link.is_right && !link.page.is_empty()).count() < 2 {
        return None;
    }

    let pages = Pages::new(evidence);
    let mut taken = BTreeSet::new();
    let mut last = 0;
    let relink = |((entry, link), has_slipped): ((&Entry<'a>, &Link), bool)| {
        last = line_of(entry).unwrap_or(last);
        let found = (!link.is_right).then(|| pages.nearest(&link.title, last, &taken)).flatten();
        taken.extend(found);
        let otherwise = if has_slipped { Place::Nowhere } else { entry.place };
        Entry { place: found.map_or(otherwise, Place::Line), ..*entry }
    };
    Some(entries.iter().zip(&links).zip(slipped).map(relink).collect())
}

struct Link {
    title: Title,
    page: Vec<Title>,
    is_right: bool,
}

/// Each title of the book's headings, with its line.
struct Pages(BTreeMap<usize, Title>);

impl Pages {
    fn new(evidence: &Evidence) -> Self {
        let mut pages = BTreeMap::<usize, Title>::new();
        for heading in headings::find(evidence) {
            let title = Title::of(&heading.label);
            let above = pages.get_mut(&heading.line.wrapping_sub(1));
            match above.filter(|above| above.name.is_empty() && title.number.is_none()) {
                Some(above) => above.name = title.name,
                None => drop(pages.insert(heading.line, title)),
            }
        }
        Self(pages)
    }

    /// Looks a few dozen headings each way from `line`.
    fn nearest(&self, title: &Title, line: usize, taken: &BTreeSet<usize>) -> Option<usize> {
        const REACH: usize = 40;
        let before = (1..=REACH).zip(self.0.range(..line).rev());
        let after = (0..=REACH).zip(self.0.range(line..));
        let fitting = before.chain(after).filter(|(_, (line, own))| own.agrees_with(title) && !taken.contains(line));
        fitting.min_by_key(|(distance, _)| *distance).map(|(_, (line, _))| *line)
    }
}
