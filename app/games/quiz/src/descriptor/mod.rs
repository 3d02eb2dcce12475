//! Response Descriptor: which speech verbs may be blanked, what shows around a blank, and how a guess is judged.
//!
//! Blanks are part of a book's manifest, so a change to the verbs or to the tag rules changes what a seed deals.

mod cloze;
mod judge;
mod tags;
mod verbs;
mod words;

use std::collections::BTreeMap;

use oracle_epub::{BlockKind, Book};

pub use cloze::{Cloze, cloze};
pub(crate) use judge::has_letters;
pub use judge::{Verdict, judge};
pub use verbs::base_form;

/// A speech verb that can be asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blank {
    /// An index into [`Book::chapters`].
    pub chapter: u32,
    /// An index into that chapter's blocks.
    pub block: u32,
    /// A byte offset in the block's text.
    pub start: u32,
    /// As the book writes it.
    pub word: String,
}

/// A book's blanks in reading order. A paragraph gives at most one, so that it is used once a run: of several,
/// the verb that the book uses least.
pub fn find_blanks(book: &Book) -> Vec<Blank> {
    let mut uses = BTreeMap::<&str, u32>::new();
    let mut paragraphs = Vec::new();
    for (chapter, contents) in (0..).zip(&book.chapters) {
        for (block, paragraph) in (0..).zip(&contents.blocks).filter(|(_, block)| block.kind == BlockKind::Paragraph) {
            let tags = askable_tags(&paragraph.text);
            for tag in &tags {
                *uses.entry(tag.base).or_default() += 1;
            }
            if !tags.is_empty() {
                paragraphs.push((chapter, block, tags));
            }
        }
    }
    paragraphs
        .into_iter()
        .filter_map(|(chapter, block, tags)| {
            let tag = tags.into_iter().min_by_key(|tag| uses.get(tag.base))?;
            Some(Blank { chapter, block, start: tag.verb.start.try_into().ok()?, word: tag.verb.text.to_owned() })
        })
        .collect()
}

/// Leaves out a verb that stands in the paragraph twice, since the other one would give it away.
fn askable_tags(paragraph: &str) -> Vec<tags::Tag<'_>> {
    let mut tags = tags::find(paragraph);
    if !tags.is_empty() {
        let mut repeated = BTreeMap::new();
        for base in verbs::verbs_in(paragraph) {
            repeated.entry(base).and_modify(|again| *again = true).or_insert(false);
        }
        tags.retain(|tag| repeated.get(tag.base) == Some(&false));
    }
    tags
}

#[cfg(test)]
mod tests;
