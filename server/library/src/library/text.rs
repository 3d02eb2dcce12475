//! The books' text, from the index.

use oracle_games::catalog::Series;
use oracle_games::quiz::{Place, Prompt, Token};

use super::Library;
use crate::Unavailable;
use crate::reading::{CHUNK_PROMPTS, unpack};

impl Library {
    /// The text at each place, from the index.
    pub fn prompts(&self, series: &Series, places: &[Place]) -> Result<Vec<Prompt>, Unavailable> {
        let prompt = |place: &Place| {
            let text = series.manifest.book(place.book)?.text_hash;
            let chunk = || self.store.chunk(text, place.kind, place.index / CHUNK_PROMPTS);
            let packed = chunk().or_else(|| self.read_again(&series.id, text).and_then(|()| chunk()))?;
            unpack(&packed, place.index)
        };
        let prompts: Option<Vec<Prompt>> = places.iter().map(prompt).collect();
        prompts.ok_or_else(|| Unavailable(oracle_words::msg!("library-text-away")))
    }

    /// Reads the file that holds this text again, since the index has lost it.
    fn read_again(&self, series: &str, text: Token) -> Option<()> {
        let shelf = self.find(&self.watcher.last_view(), series)?;
        self.with_lineup(&shelf, |lineup| {
            let holders = lineup.books.iter().filter(|book| book.volume.text == text);
            holders.for_each(|book| self.indexer.forget(&book.entry.record.path));
        });
        self.indexer.read_now(&shelf.books, Duration::MAX);
        Some(())
    }
}
