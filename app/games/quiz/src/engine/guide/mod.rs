//! What Pinpoint needs to know of a book beyond its manifest.

mod telling;
#[cfg(test)]
mod tests;
mod vocabulary;

use oracle_epub::{Block, BlockKind, Book};
use serde::{Deserialize, Serialize};

use super::words::word_end_from;
use telling::Passage;

/// Opening words end with the first word that reaches this many bytes.
const OPENING_BYTES: usize = 44;

/// A book's telling passages, and how each of its chapters starts. A passage is given by its [`Place::index`].
///
/// [`Place::index`]: super::Place::index
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guide {
    /// The passages that a reader can place, in ascending order. One may also be among `opening_passages`, where its
    /// chapter or book has too few others, or among those that the manifest drops.
    pub telling: Vec<u32>,
    /// The opening words of every chapter. They are empty for a chapter without a paragraph.
    pub openings: Vec<String>,
    /// The passages that the opening words give away, in ascending order.
    pub opening_passages: Vec<u32>,
}

impl Guide {
    /// `places` has the chapter and block of each passage.
    pub(super) fn new(book: &Book, places: &[(usize, usize)]) -> Self {
        let openings: Vec<_> = book.chapters.iter().map(|chapter| Opening::of(&chapter.blocks)).collect();
        let passage = |&(chapter, block): &(usize, usize)| {
            let text = &book.chapters.get(chapter)?.blocks.get(block)?.text;
            Some(Passage { chapter, text, is_opening: block < openings.get(chapter)?.blocks })
        };
        let passages: Vec<_> = places.iter().filter_map(passage).collect();
        Self {
            telling: telling::choose(&passages),
            opening_passages: (0..).zip(&passages).filter(|(_, it)| it.is_opening).map(|(index, _)| index).collect(),
            openings: openings.into_iter().map(|opening| opening.words).collect(),
        }
    }
}

/// A chapter's first words.
#[derive(Default)]
pub(super) struct Opening {
    pub words: String,
    /// How many of the chapter's blocks the words reach into.
    pub blocks: usize,
}

impl Opening {
    pub fn of(blocks: &[Block]) -> Self {
        let mut opening = Self::default();
        for (count, Block { text, .. }) in (1..).zip(blocks).filter(|(_, block)| block.kind == BlockKind::Paragraph) {
            let wanted = OPENING_BYTES.saturating_sub(opening.words.len());
            if wanted == 0 {
                break;
            }
            if !opening.words.is_empty() {
                opening.words.push(' ');
            }
            opening.words.push_str(text.get(..word_end_from(text, wanted)).unwrap_or(text));
            opening.blocks = count;
        }
        opening
    }
}
