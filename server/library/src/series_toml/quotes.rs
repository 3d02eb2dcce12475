//! Finds the paragraph that `series.toml` quotes. Players can see the error messages, so those never repeat the quote.

use oracle_epub::Block;
use oracle_games::order::loose;
use oracle_games::quiz::word_ends;
use oracle_words::{Message, msg};

/// A quotation that the site writes has at least this many bytes, so that a host can tell what it is of.
const SHORTEST: usize = 28;

/// The letters and digits of each block of a book, so that case, spacing and punctuation don't matter.
#[derive(Default)]
pub(crate) struct Quotable(Vec<String>);

impl Quotable {
    pub fn new<'a>(blocks: impl Iterator<Item = &'a Block>) -> Self {
        Self(blocks.map(|block| loose(&block.text)).collect())
    }

    /// The blocks that are these words, or else start with them, or else hold them. They must all read the same.
    pub fn find(&self, words: &str) -> Result<Vec<u32>, Message> {
        let wanted = loose(words);
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|text| text == wanted, &|text| text.starts_with(&wanted), &|text| text.contains(&wanted)];
        for test in tests {
            let found: Vec<(u32, &String)> = (0..).zip(&self.0).filter(|(_, text)| test(text)).collect();
            let Some((_, first)) = found.first() else { continue };
            if found.iter().any(|(_, text)| text != first) {
                return Err(msg!("toml-words-several", count = found.len()));
            }
            return Ok(found.into_iter().map(|(block, _)| block).collect());
        }
        Err(msg!("toml-words-none"))
    }

    /// The opening of a block's `text`, long enough for [`Self::find`] to find it, with all the blocks that it finds.
    pub fn quote<'a>(&self, block: u32, text: &'a str) -> Option<(&'a str, Vec<u32>)> {
        let mut least = SHORTEST;
        for end in word_ends(text).into_iter().chain([text.len()]) {
            if end < least.min(text.len()) || end == 0 {
                continue;
            }
            let opening = text.get(..end)?;
            match self.find(opening) {
                Ok(found) if found.contains(&block) => return Some((opening, found)),
                _ => least = end + end / 2,
            }
        }
        None
    }
}
