//! Divides a book's lines into sections: from its contents, mended and filled in by its headings.
//!
//! | Step | Does |
//! |---|---|
//! | `relink` | Sends links that have slipped to the headings that they name. |
//! | `listed`, `labels` | Puts a mark where each entry leads, and checks its label against the page. |
//! | `unlisted` | Adds marks for the `headings` that the contents omit. |
//! | `mend` | Settles each mark's number and name. |
//! | `nest` | Tells parts, chapters and subdivisions apart. |

mod headings;
mod labels;
mod listed;
mod mend;
mod nest;
mod relink;
mod unlisted;

use std::collections::BTreeMap;
use std::ops::Range;

use labels::is_file_name;
pub use nest::Section;
use oracle_words::{Message, msg};

use crate::Metadata;
use crate::flow::Flow;
use crate::label::Label;
use crate::language::squeeze;
use crate::language::titles::{self, Sign};
use crate::matter::Matter;

/// An entry of the contents whose link has been followed.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub label: &'a str,
    pub depth: usize,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    /// The link names a place that its document lacks. This is the document's first line.
    Somewhere(usize),
    /// The entry has no link, or the file that it links to is missing.
    Nowhere,
}

/// All that is known of a book before its chapters are.
pub struct Evidence<'a> {
    pub flow: &'a Flow,
    /// What the guide and the landmarks say begins at a line.
    pub landmarks: BTreeMap<usize, Matter>,
    /// Where they say that the story begins.
    pub story_start: Option<usize>,
    /// The book's title and author, squeezed.
    title: String,
    author: String,
}

/// Where a section starts. It runs to the next mark.
#[derive(Clone, Debug)]
struct Mark {
    line: usize,
    depth: usize,
    /// Empty where a section has no title.
    label: Label,
    sign: Option<Sign>,
}

impl<'a> Evidence<'a> {
    pub fn new(flow: &'a Flow, metadata: &Metadata) -> Self {
        let squeezed = |text: &Option<String>| squeeze(text.as_deref().unwrap_or_default());
        let (title, author) = (squeezed(&metadata.title), squeezed(&metadata.author));
        Self { flow, landmarks: BTreeMap::new(), story_start: None, title, author }
    }

    pub fn is_book_title(&self, text: &str) -> bool {
        !self.title.is_empty() && squeeze(text) == self.title
    }

    fn mark(&self, line: usize, depth: usize, label: Label) -> Mark {
        Mark { line, depth, sign: self.sign(&label), label }
    }

    fn sign(&self, label: &Label) -> Option<Sign> {
        if label.unit.is_some() || label.is_number_only() {
            return None;
        }
        // Some contents number every entry, down to "14. About the Author".
        if label.is_surely_numbered() {
            return titles::sign(&label.name).filter(|sign| matches!(sign, Sign::Surely(_)));
        }
        let squeezed = squeeze(&label.text);
        match squeezed.strip_suffix(&self.author).filter(|_| !self.author.is_empty()) {
            Some("" | "by" | "par" | "von" | "por" | "de") => Some(Sign::Perhaps(Matter::TitlePage)),
            Some("about" | "uber" | "sobre" | "aproposde") => Some(Sign::Surely(Matter::AboutTheAuthor)),
            Some(rest) if ["booksby", "novelsby", "worksby", "titlesby"].iter().any(|it| rest.ends_with(it)) => {
                Some(Sign::Surely(Matter::Advert))
            }
            _ => titles::sign(&label.text),
        }
    }

    /// Each mark's lines.
    fn ranges(&self, marks: &[Mark]) -> Vec<Range<usize>> {
        let ends = marks.iter().skip(1).map(|mark| mark.line).chain([self.flow.lines.len()]);
        marks.iter().zip(ends).map(|(mark, end)| mark.line..end).collect()
    }

    /// How many marks have prose under them that may be story.
    fn story_count(&self, marks: &[Mark]) -> usize {
        let has_story = |(mark, lines): &(&Mark, Range<usize>)| !mark.is_matter() && self.flow.has_prose(lines.clone());
        marks.iter().zip(self.ranges(marks)).filter(has_story).count()
    }
}

impl Mark {
    fn is_matter(&self) -> bool {
        matches!(self.sign, Some(Sign::Surely(_) | Sign::Likely(_)))
    }
}

/// Fewer sections of story than this are too thin to be a book's real contents.
const ENOUGH_ENTRIES: usize = 3;

/// How many of the entries lead to story.
pub fn worth(evidence: &Evidence, entries: &[Entry]) -> usize {
    evidence.story_count(&listed::marks(evidence, entries, &mut Vec::new()))
}

pub fn is_enough(worth: usize) -> bool {
    worth >= ENOUGH_ENTRIES
}

pub fn has_headings(flow: &Flow) -> bool {
    flow.lines.iter().filter(|line| line.is_heading()).count() >= ENOUGH_ENTRIES
}

pub fn sections(evidence: &Evidence, entries: &[Entry], warnings: &mut Vec<Message>) -> Vec<Section> {
    let relinked = relink::entries(evidence, entries);
    if relinked.is_some() {
        warnings.push(msg!("reader-warning-links-astray"));
    }
    let marks = listed::marks(evidence, relinked.as_deref().unwrap_or(entries), warnings);
    let marks = unlisted::add(evidence, marks, warnings);
    let marks = mend::mend(evidence, marks);
    nest::sections(evidence, marks)
}
