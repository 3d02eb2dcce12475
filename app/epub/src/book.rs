//! What the reader makes of an EPUB. All of it is plain text, never markup.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::language::is_cjk;

/// How many characters a paragraph needs to be a passage, in most books. See [`Book::passage_length`].
pub const PASSAGE_LENGTH: RangeInclusive<usize> = 120..=2500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub metadata: Metadata,
    /// The story, in reading order.
    pub chapters: Vec<Chapter>,
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metadata {
    pub title: Option<String>,
    pub author: Option<String>,
    pub language: Option<String>,
    pub series: Option<SeriesTag>,
    /// Where the cover image is in the archive.
    pub cover: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesTag {
    pub name: String,
    /// The book's position in its series, as the book writes it: `0`, `2.5` or `2.2.1`.
    pub position: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// What players see, unique in the book: "Book II · Chapter 3".
    pub title: String,
    /// The part to list the chapter under, whether or not the title needs to name it: "Book II".
    pub part: Option<String>,
    /// The title tells nothing but a number, so a player needs the opening words to know it.
    pub numbered_only: bool,
    pub blocks: Vec<Block>,
    /// What the three fields above are made from.
    pub naming: Naming,
}

/// What a chapter is called, before its title is made unique among the book's chapters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    /// The volume, book and part that it stands in, outermost first.
    pub parts: Vec<PartName>,
    /// "Chapter 3: The Ferry".
    pub own: String,
    /// "Chapter 3".
    pub number: Option<String>,
    pub numbered_only: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PartName {
    /// "Book II: The Golden Thread".
    pub full: String,
    /// "Book II".
    pub short: String,
}

/// A run of text with its white space collapsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlockKind {
    /// A paragraph of the story, of any length.
    Paragraph,
    Heading,
    /// Has no text.
    SceneBreak,
}

impl Block {
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self { kind: BlockKind::Paragraph, text: text.into() }
    }

    /// Whether this is a paragraph of the usual length to be asked about.
    pub fn is_passage(&self) -> bool {
        self.is_passage_of(&PASSAGE_LENGTH)
    }

    /// Whether this is a paragraph to be asked about, where `length` is its book's [`Book::passage_length`].
    pub fn is_passage_of(&self, length: &RangeInclusive<usize>) -> bool {
        // A character takes one to four bytes, so most paragraphs need no counting.
        let (least, most) = (*length.start(), *length.end());
        self.kind == BlockKind::Paragraph
            && self.text.len() >= least
            && ((least.saturating_mul(4)..=most).contains(&self.text.len())
                || length.contains(&self.text.chars().count()))
    }
}

/// A stretch of the book that is not story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub title: String,
    pub reason: String,
}

/// The chapters of a file that make one book of a series, by their index in [`Book::chapters`]. The default is all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Selection {
    /// The first chapter of one volume of an omnibus.
    pub start: u32,
    /// The first chapter of the next volume.
    pub end: Option<u32>,
    pub leave_out: Vec<u32>,
}

impl Book {
    /// How many characters a passage of this book has. Chinese, Japanese and Korean say much in few, so a book in one of
    /// them that would have under three passages a chapter is asked from 50 up. The text shows the script, since books
    /// often declare the wrong language.
    pub fn passage_length(&self) -> RangeInclusive<usize> {
        let blocks = || self.chapters.iter().flat_map(|chapter| &chapter.blocks);
        let sample =
            || blocks().flat_map(|block| block.text.chars().take(20)).filter(|it| it.is_alphabetic()).take(1_000);
        let enough = 3 * self.chapters.len();
        let is_dense = sample().filter(|it| is_cjk(*it)).count() * 2 > sample().count();
        if is_dense && blocks().filter(|block| block.is_passage()).take(enough).count() < enough {
            50..=*PASSAGE_LENGTH.end()
        } else {
            PASSAGE_LENGTH
        }
    }

    /// Like [`Self::select`], but copies nothing when all is selected.
    pub fn into_selected(self, selection: &Selection) -> Book {
        if *selection == Selection::default() { self } else { self.select(selection) }
    }

    /// The book that the selected chapters make. One volume of an omnibus is titled as if it stood alone, while
    /// chapters that are left out still count, so that the second "Tyrion" stays the second.
    pub fn select(&self, selection: &Selection) -> Book {
        let range = selection.start..selection.end.unwrap_or(u32::MAX);
        let in_range = (0..).zip(&self.chapters).filter(|(index, _)| range.contains(index));
        let mut chapters: Vec<_> = in_range.map(|(_, chapter)| chapter.clone()).collect();
        if chapters.len() < self.chapters.len() && chapters.iter().all(|chapter| !chapter.naming.own.is_empty()) {
            crate::titles::assign(&mut chapters);
        }
        let kept = range.zip(chapters).filter(|(index, _)| !selection.leave_out.contains(index));
        let chapters = kept.map(|(_, chapter)| chapter).collect();
        Book {
            metadata: self.metadata.clone(),
            chapters,
            left_out: self.left_out.clone(),
            warnings: self.warnings.clone(),
        }
    }
}
