//! How far the player has read, as this device keeps it.
//!
//! A limit is stored under a book's home series. A mix, or a book that is played alone, has none of its own.

use std::{collections::BTreeMap, sync::Arc};

use oracle_common::stored::Key;

use super::Device;
use crate::{
    catalog::Series,
    engine::{Puzzle, Reading},
    made_up::{home_of, is_made_up},
    spoilers::{AcceptedSpoilers, Gate, acceptance},
    stored::ReadSoFar,
};

/// How many puzzles of a series are remembered as played in spite of the warning.
const KEPT_ACCEPTANCES: usize = 100;

/// What is stored for the homes of a series' books, by their ids.
pub type HomeReadings = BTreeMap<String, Option<Reading>>;

impl Device<'_> {
    /// What is stored under this very id. To know what may be shown, use [`Self::reading_of`].
    pub fn reading(self, series: &str) -> Option<Reading> {
        self.keeper.load(&Key::<ReadSoFar>::new(series))
    }

    pub fn set_reading(self, series: &str, reading: Option<Reading>) {
        self.keeper.update(&Key::<ReadSoFar>::new(series), |stored| *stored = reading);
    }

    pub fn home_readings(self, series: &Series) -> HomeReadings {
        let mut readings = HomeReadings::new();
        for (home, _) in (0..series.books.len() as u32).filter_map(|book| home_of(series, book)) {
            readings.entry(home.to_owned()).or_insert_with(|| self.reading(home));
        }
        readings
    }

    /// What is read of a series, wherever its books come from. `None` while No spoilers is off for all of them.
    pub fn reading_of(self, series: &Series) -> Option<Reading> {
        if !is_made_up(&series.id) {
            return self.reading(&series.id);
        }
        let (homes, mut reading) = (self.home_readings(series), Reading::default());
        for book in 0..series.books.len() as u32 {
            let (home, key) = home_of(series, book)?;
            match homes.get(home) {
                Some(Some(home)) => reading.borrow(series, book, home, key),
                _ => reading.set(series, book, u32::MAX),
            }
        }
        homes.values().any(Option::is_some).then_some(reading)
    }

    /// Says how many of one book's chapters are read. If No spoilers was off, the other books count as read.
    pub fn mark_read(self, series: &Series, book: u32, chapters: u32) {
        let Some((home, key)) = home_of(series, book) else { return };
        let whole = || if home == series.id { Reading::whole(series) } else { Reading::whole_unseen() };
        self.keeper.update(&Key::<ReadSoFar>::new(home), |reading| {
            if reading.is_some() || chapters < series.chapter_count(book) {
                reading.get_or_insert_with(whole).set_by(series, book, key, chapters);
            }
        });
    }

    /// Marks every book as read, which turns No spoilers off, or every book as unread.
    pub fn mark_all(self, series: &Series, is_read: bool) {
        if is_made_up(&series.id) {
            let chapters = if is_read { u32::MAX } else { 0 };
            (0..series.books.len() as u32).for_each(|book| self.mark_read(series, book, chapters));
        } else {
            self.set_reading(&series.id, (!is_read).then(Reading::default));
        }
    }

    /// How many chapters of each book the player has read, or `None` if nothing is to be kept from them.
    ///
    /// What the stored limit lacks is filled in here, while its books are still as they were.
    pub fn reading_limit(self, series: &Series) -> Option<Vec<u32>> {
        let mut reading = self.reading_of(series)?;
        let limit = reading.limit(series);
        if !is_made_up(&series.id) && (reading.list_the_rest(series) | reading.note_layouts(series)) {
            self.set_reading(&series.id, Some(reading));
        }
        limit
    }

    pub fn gate(self, series: &Arc<Series>) -> Gate {
        Gate::new(series.clone(), self.reading_of(series).and_then(|reading| reading.limit(series)))
    }

    /// Whether a limit might hold in a series that hasn't been loaded.
    pub fn may_have_limit(self, series: &str) -> bool {
        if is_made_up(series) {
            !Key::<ReadSoFar>::all_in(self.keeper).is_empty()
        } else {
            self.reading(series).is_some()
        }
    }

    /// The gate of a series that isn't at hand. Nothing can be told to be read, so any limit shuts it.
    pub fn gate_without(self, series: &str) -> Gate {
        Gate::new(Arc::default(), self.may_have_limit(series).then(Vec::new))
    }

    /// The gate for the questions of a puzzle that the player was asked. It is open if they played in spite of the warning.
    pub fn gate_of_played(self, puzzle: &Puzzle) -> Gate {
        if self.spoiler_warning_due(puzzle) {
            self.gate(&puzzle.series)
        } else {
            Gate::new(puzzle.series.clone(), None)
        }
    }

    /// Whether a puzzle goes beyond what is read, and the player hasn't agreed to that since they last moved the limit.
    pub fn spoiler_warning_due(self, puzzle: &Puzzle) -> bool {
        let accepted = || self.keeper.load(&Key::<AcceptedSpoilers>::new(&puzzle.series.id)).unwrap_or_default();
        let reading = self.reading_of(&puzzle.series).filter(|reading| puzzle.goes_beyond(reading));
        reading.is_some_and(|reading| !accepted().contains(&acceptance(puzzle, &reading)))
    }

    /// Notes that the player was warned, and plays anyway.
    pub fn accept_spoilers(self, puzzle: &Puzzle) {
        let Some(reading) = self.reading_of(&puzzle.series).filter(|_| self.spoiler_warning_due(puzzle)) else {
            return;
        };
        self.keeper.update(&Key::<AcceptedSpoilers>::new(&puzzle.series.id), |accepted| {
            let accepted = accepted.get_or_insert_default();
            accepted.insert(0, acceptance(puzzle, &reading));
            accepted.truncate(KEPT_ACCEPTANCES);
        });
    }
}
