//! How far the player has read, as this device keeps it.

use oracle_common::stored::Key;

use super::Device;
use crate::{
    catalog::Series,
    engine::{Reading, Record},
    stored::ReadSoFar,
};

impl Device<'_> {
    /// `None` while No spoilers is off.
    pub fn reading(self, series: &str) -> Option<Reading> {
        self.keeper.load(&Key::<ReadSoFar>::new(series))
    }

    pub fn set_reading(self, series: &str, reading: Option<Reading>) {
        self.keeper.update(&Key::<ReadSoFar>::new(series), |stored| *stored = reading);
    }

    /// Says how many of one book's chapters are read. If No spoilers was off, the other books count as read.
    pub fn mark_read(self, series: &Series, book: u32, chapters: u32) {
        self.keeper.update(&Key::<ReadSoFar>::new(&series.id), |reading| {
            reading.get_or_insert_with(|| Reading::whole(series)).set(series, book, chapters);
        });
    }

    /// How many chapters of each book the player has read, or `None` if nothing is to be kept from them.
    ///
    /// A limit from the first release gets its layouts here, while its books are still as they were.
    pub fn reading_limit(self, series: &Series) -> Option<Vec<u32>> {
        let mut reading = self.reading(&series.id)?;
        let limit = reading.limit(series);
        if reading.note_layouts(series) {
            self.set_reading(&series.id, Some(reading));
        }
        limit
    }

    /// Whether the player has read a question's chapter, as far as `series` can tell.
    pub fn has_read(self, series: &Series, record: &Record) -> bool {
        self.reading(&series.id).is_none_or(|reading| {
            record.spot.place_in(series).is_some_and(|place| record.spot.chapter < reading.chapters(series, place.book))
        })
    }
}
