//! A book's text as the index keeps it: every paragraph once, in compressed chunks, with tables that point into them.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use oracle_epub::Block;
use oracle_games::quiz::{QuizBook, Token};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A chunk ends once it has this much text: enough to compress well, and little enough to unpack for one passage.
const CHUNK_BYTES: usize = 24 << 10;

/// One of the values that are stored for a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Guide,
    /// A [`Position`] for each passage.
    Passages,
    /// A [`StoredBlank`] for each blank.
    Blanks,
    /// A [`Chunk`], by its number.
    Chunk(u32),
}

pub(crate) struct Packed {
    pub text: Token,
    pub part: Part,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Position {
    pub chunk: u32,
    /// An index into [`Chunk::blocks`].
    pub block: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredBlank {
    pub position: Position,
    /// A byte offset in the block's text.
    pub start: u32,
    pub word: String,
}

/// A stretch of a book, which may span chapters.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Chunk {
    /// Each with its chapter.
    pub blocks: Vec<(u32, Block)>,
    pub is_last: bool,
}

pub(crate) fn pack(quiz: &QuizBook, text: Token) -> Vec<Packed> {
    let mut packer = Packer { text, encoder: DeflateEncoder::new(Vec::new(), Compression::new(4)), packed: Vec::new() };
    let (mut chunk, mut number, mut bytes) = (Chunk::default(), 0, 0);
    let mut positions = Vec::new();
    for (chapter, contents) in (0..).zip(&quiz.book().chapters) {
        let mut in_chapter = Vec::new();
        for block in &contents.blocks {
            if bytes >= CHUNK_BYTES {
                packer.add(Part::Chunk(number), &chunk);
                (chunk, number, bytes) = (Chunk::default(), number + 1, 0);
            }
            in_chapter.push(Position { chunk: number, block: chunk.blocks.len() as u32 });
            chunk.blocks.push((chapter, block.clone()));
            bytes += size_of::<u32>() + block.text.len();
        }
        positions.push(in_chapter);
    }
    packer.add(Part::Chunk(number), &Chunk { is_last: true, ..chunk });

    let position = |chapter: usize, block: usize| positions.get(chapter)?.get(block).copied();
    let passages = quiz.passages().iter().filter_map(|&(chapter, block)| position(chapter, block));
    packer.add(Part::Passages, &Vec::from_iter(passages));
    let blanks = quiz.blanks().iter().filter_map(|blank| {
        let position = position(blank.chapter as usize, blank.block as usize)?;
        Some(StoredBlank { position, start: blank.start, word: blank.word.clone() })
    });
    packer.add(Part::Blanks, &Vec::from_iter(blanks));
    packer.add(Part::Guide, quiz.guide());
    packer.packed
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Option<T> {
    let mut plain = Vec::new();
    DeflateDecoder::new(packed).read_to_end(&mut plain).ok()?;
    postcard::from_bytes(&plain).ok()
}

struct Packer {
    text: Token,
    encoder: DeflateEncoder<Vec<u8>>,
    packed: Vec<Packed>,
}

impl Packer {
    fn add(&mut self, part: Part, value: &impl Serialize) {
        // Writing to memory doesn't fail.
        let plain = postcard::to_stdvec(value).unwrap_or_default();
        if let Ok(bytes) = self.encoder.write_all(&plain).and_then(|()| self.encoder.reset(Vec::new())) {
            self.packed.push(Packed { text: self.text, part, bytes });
        }
    }
}
