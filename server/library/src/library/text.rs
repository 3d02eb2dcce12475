//! The books' text, from the index. A book is found by its text hash, whichever series holds its file.

use std::time::Duration;

use oracle_epub::{Block, BlockKind, Book, Chapter};
use oracle_games::catalog::Series;
use oracle_games::descriptor::{self, Blank};
use oracle_games::quiz::{Guide, Place, PlaceKind, Prompt, Surroundings, Token};
use serde::de::DeserializeOwned;

use super::Library;
use crate::Unavailable;
use crate::packing::{Chunk, Part, Position, StoredBlank, unpack};

/// Some blocks of one chapter, around one of them.
struct Excerpt {
    chapter: u32,
    blocks: Vec<Block>,
    middle: usize,
}

impl Library {
    /// The text at each place.
    pub fn prompts(&self, series: &Series, places: &[Place]) -> Result<Vec<Prompt>, Unavailable> {
        self.at_each(series, places, |text, place| match place.kind {
            PlaceKind::Passage => self.passage(text, place.index).map(Prompt::Passage),
            PlaceKind::Blank => self.cloze(text, place.index),
        })
    }

    /// The paragraph at each place, between its neighbours.
    pub fn surroundings(&self, series: &Series, places: &[Place]) -> Result<Vec<Surroundings>, Unavailable> {
        self.at_each(series, places, |text, place| {
            let position = match place.kind {
                PlaceKind::Passage => self.row(text, Part::Passages, place.index)?,
                PlaceKind::Blank => self.row::<StoredBlank>(text, Part::Blanks, place.index)?.position,
            };
            let Excerpt { blocks, middle, .. } = self.excerpt(text, position)?;
            Surroundings::of(&blocks, middle)
        })
    }

    /// The telling passages and opening words of one of the series' books.
    pub fn guide(&self, series: &Series, book: u32) -> Result<Guide, Unavailable> {
        series.manifest.book(book).and_then(|book| self.part(book.text_hash, Part::Guide)).ok_or_else(text_away)
    }

    fn at_each<T>(
        &self,
        series: &Series,
        places: &[Place],
        find: impl Fn(Token, Place) -> Option<T>,
    ) -> Result<Vec<T>, Unavailable> {
        let found = |place: &Place| find(series.manifest.book(place.book)?.text_hash, *place);
        places.iter().map(|place| found(place).ok_or_else(text_away)).collect()
    }

    fn passage(&self, text: Token, index: u32) -> Option<String> {
        let Position { chunk, block } = self.row(text, Part::Passages, index)?;
        let Chunk { blocks, .. } = self.part(text, Part::Chunk(chunk))?;
        blocks.into_iter().nth(block as usize).map(|(_, block)| block.text)
    }

    /// A cloze shows three sentences on each side, so it never reaches beyond an excerpt.
    fn cloze(&self, text: Token, index: u32) -> Option<Prompt> {
        let StoredBlank { position, start, word } = self.row(text, Part::Blanks, index)?;
        let Excerpt { chapter, blocks, middle } = self.excerpt(text, position)?;
        let book = Book { chapters: vec![Chapter { blocks, ..Chapter::default() }], ..Book::default() };
        let cloze = descriptor::cloze(&book, &Blank { chapter: 0, block: middle as u32, start, word })?;
        Some(Prompt::Blank { chapter, cloze })
    }

    /// Reaches [`Surroundings::NEIGHBOURS`] paragraphs to each side, or else the chapter's end.
    fn excerpt(&self, text: Token, position: Position) -> Option<Excerpt> {
        let Chunk { mut blocks, mut is_last } = self.part(text, Part::Chunk(position.chunk))?;
        let (mut first, mut last, mut middle) = (position.chunk, position.chunk, position.block as usize);
        let chapter = blocks.get(middle)?.0;
        let is_too_little = |side: &[(u32, Block)]| {
            let paragraphs = side.iter().filter(|(_, block)| block.kind == BlockKind::Paragraph);
            side.iter().all(|(of, _)| *of == chapter) && paragraphs.count() < Surroundings::NEIGHBOURS
        };
        while first > 0 && is_too_little(blocks.get(..middle)?) {
            first -= 1;
            let earlier: Chunk = self.part(text, Part::Chunk(first))?;
            middle += earlier.blocks.len();
            blocks.splice(..0, earlier.blocks);
        }
        while !is_last && is_too_little(blocks.get(middle + 1..)?) {
            last += 1;
            let later: Chunk = self.part(text, Part::Chunk(last))?;
            is_last = later.is_last;
            blocks.extend(later.blocks);
        }
        middle -= blocks.partition_point(|(of, _)| *of < chapter);
        let blocks = blocks.into_iter().filter(|(of, _)| *of == chapter).map(|(_, block)| block).collect();
        Some(Excerpt { chapter, blocks, middle })
    }

    fn row<T: DeserializeOwned>(&self, text: Token, table: Part, index: u32) -> Option<T> {
        self.part::<Vec<T>>(text, table)?.into_iter().nth(index as usize)
    }

    /// If the index has lost the part, or finds it damaged, the book is read again.
    fn part<T: DeserializeOwned>(&self, text: Token, part: Part) -> Option<T> {
        let stored = || unpack(&self.store.part(text, part)?);
        stored().or_else(|| {
            self.read_again(text);
            stored()
        })
    }

    fn read_again(&self, text: Token) {
        let (paths, view) = (self.indexer.doubt(text), self.watcher.last_view());
        let books = view.shelves.series.iter().chain([self.starter(&view)]).flat_map(|shelf| &shelf.books);
        let holders: Vec<_> = books.filter(|book| paths.contains(&book.path)).cloned().collect();
        self.indexer.read_now(&holders, Duration::MAX);
    }
}

fn text_away() -> Unavailable {
    Unavailable(oracle_words::msg!("library-text-away"))
}
