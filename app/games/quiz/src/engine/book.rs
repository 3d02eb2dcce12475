//! An opened book, and what may be asked about it.

use std::sync::OnceLock;

use oracle_epub::{Block, BlockKind, Book, Chapter};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::{Xxh64, xxh64};

use super::guide::Opening;
use super::{BlankCount, ChapterManifest, Guide, TextHash, Token};
use crate::descriptor::{self, Blank, Cloze};

/// Where a question comes from: the `index`th passage, or blank, of a book of the series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub book: u32,
    pub kind: PlaceKind,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlaceKind {
    /// Counted in reading order.
    Passage,
    /// Counted by word, then in reading order, so that a manifest needs only a count for each word.
    Blank,
}

/// The text of a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    Passage(String),
    Blank { chapter: u32, cloze: Cloze },
}

impl Prompt {
    /// Whether both ask the same, though the chapters may have been renumbered between them.
    pub(super) fn has_text_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Blank { cloze, .. }, Self::Blank { cloze: other, .. }) => {
                (&cloze.passage, cloze.start) == (&other.passage, other.start)
            }
            _ => self == other,
        }
    }
}

/// A question's paragraph between its neighbours. They never reach into another chapter, which may be unread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surroundings {
    pub before: Vec<String>,
    pub passage: String,
    pub after: Vec<String>,
}

impl Surroundings {
    /// How many paragraphs there are on each side, at most.
    pub const NEIGHBOURS: usize = 3;

    /// The paragraphs around the block at index `block`. All of `blocks` must belong to one chapter.
    pub fn of(blocks: &[Block], block: usize) -> Option<Self> {
        let (before, rest) = blocks.split_at_checked(block)?;
        let (passage, after) = rest.split_first()?;
        let paragraph = |block: &Block| (block.kind == BlockKind::Paragraph).then(|| block.text.clone());
        let mut before: Vec<String> = before.iter().rev().filter_map(paragraph).take(Self::NEIGHBOURS).collect();
        before.reverse();
        let after = after.iter().filter_map(paragraph).take(Self::NEIGHBOURS).collect();
        Some(Self { before, passage: passage.text.clone(), after })
    }
}

/// What one book gives to its series' [`Manifest`](super::Manifest).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookSummary {
    pub text_hash: Token,
    pub chapters: Vec<ChapterManifest>,
    /// A hash of each passage, used to find passages that are repeated.
    pub passage_hashes: Vec<u64>,
    /// The passages that show as a chapter's opening words.
    pub openings: Vec<u32>,
    pub blanks: Vec<BlankCount>,
}

impl BookSummary {
    pub fn text_hash(&self) -> TextHash {
        self.text_hash.into()
    }
}

#[derive(Clone, Debug)]
pub struct QuizBook {
    book: Book,
    /// The chapter and block of each passage.
    passages: Vec<(usize, usize)>,
    /// Found when first wanted: only one mode asks for them.
    blanks: OnceLock<Vec<Blank>>,
    guide: OnceLock<Guide>,
}

impl QuizBook {
    pub fn new(book: Book) -> Self {
        let (mut passages, length) = (Vec::new(), book.passage_length());
        for (chapter, Chapter { blocks, .. }) in book.chapters.iter().enumerate() {
            passages
                .extend(blocks.iter().enumerate().filter(|(_, b)| b.is_passage_of(&length)).map(|(b, _)| (chapter, b)));
        }
        Self { book, passages, blanks: OnceLock::new(), guide: OnceLock::new() }
    }

    /// Found when first wanted.
    pub fn guide(&self) -> &Guide {
        self.guide.get_or_init(|| Guide::new(&self.book, &self.passages))
    }

    /// The chapter and block of each passage, in the order of [`Place::index`].
    pub fn passages(&self) -> &[(usize, usize)] {
        &self.passages
    }

    /// In the order of [`Place::index`].
    pub fn blanks(&self) -> &[Blank] {
        self.blanks.get_or_init(|| {
            let mut blanks = descriptor::find_blanks(&self.book);
            blanks.sort_by_cached_key(|blank| blank.word.to_lowercase());
            blanks
        })
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    /// [`Self::hash`], as a token.
    pub fn text_hash(&self) -> Token {
        self.hash().into()
    }

    /// Changes with anything that a player could be shown or asked.
    pub fn hash(&self) -> TextHash {
        let mut hasher = Xxh64::new(0);
        // 0xFF is never part of UTF-8, so it keeps fields apart.
        let mut field = |tag: u8, text: &str| {
            hasher.update(&[0xFF, tag]);
            hasher.update(text.as_bytes());
        };
        for chapter in &self.book.chapters {
            field(b'c', &chapter.title);
            for block in &chapter.blocks {
                field(if block.kind == BlockKind::Paragraph { b'p' } else { b'-' }, &block.text);
            }
        }
        TextHash::new(hasher.digest())
    }

    pub fn summary(&self) -> BookSummary {
        let (mut chapters, mut passage_hashes, mut openings) = (Vec::new(), Vec::new(), Vec::new());
        let length = self.book.passage_length();
        for chapter in &self.book.chapters {
            let first = passage_hashes.len();
            let opening = if chapter.numbered_only { Opening::of(&chapter.blocks) } else { Opening::default() };
            for (position, block) in chapter.blocks.iter().enumerate().filter(|(_, it)| it.is_passage_of(&length)) {
                if position < opening.blocks {
                    openings.push(passage_hashes.len() as u32);
                }
                passage_hashes.push(xxh64(block.text.as_bytes(), 0));
            }
            chapters.push(ChapterManifest {
                title: chapter.title.clone(),
                part: chapter.part.clone(),
                opening: Some(opening.words).filter(|words| !words.is_empty()),
                passages: (passage_hashes.len() - first) as u32,
            });
        }
        let blanks = self
            .blanks()
            .chunk_by(|a, b| a.word.to_lowercase() == b.word.to_lowercase())
            .filter_map(|same| Some(BlankCount { word: same.first()?.word.to_lowercase(), count: same.len() as u32 }))
            .collect();
        BookSummary { text_hash: self.text_hash(), chapters, passage_hashes, openings, blanks }
    }

    /// How many places of this kind the book has.
    pub fn count(&self, kind: PlaceKind) -> u32 {
        match kind {
            PlaceKind::Passage => self.passages.len() as u32,
            PlaceKind::Blank => self.blanks().len() as u32,
        }
    }

    pub fn prompt(&self, kind: PlaceKind, index: u32) -> Option<Prompt> {
        match kind {
            PlaceKind::Passage => {
                let &(chapter, block) = self.passages.get(index as usize)?;
                Some(Prompt::Passage(self.book.chapters.get(chapter)?.blocks.get(block)?.text.clone()))
            }
            PlaceKind::Blank => {
                let blank = self.blanks().get(index as usize)?;
                Some(Prompt::Blank { chapter: blank.chapter, cloze: descriptor::cloze(&self.book, blank)? })
            }
        }
    }

    pub fn surroundings(&self, kind: PlaceKind, index: u32) -> Option<Surroundings> {
        let (chapter, block) = match kind {
            PlaceKind::Passage => *self.passages.get(index as usize)?,
            PlaceKind::Blank => {
                self.blanks().get(index as usize).map(|blank| (blank.chapter as usize, blank.block as usize))?
            }
        };
        Surroundings::of(&self.book.chapters.get(chapter)?.blocks, block)
    }
}
