//! What the browser remembers of a player: their reading, their answers, their dailies and their challenges.
//!
//! Each change starts from what is stored, so that two tabs don't undo each other's.

use oracle_common::stored::{Key, Stored};
use oracle_quiz::{
    catalog::Series,
    challenge::Ledger,
    daily::Diary,
    engine::{Reading, Record},
    history::History,
    stored::{Answers, Challenges, Dailies, ReadSoFar},
};

use crate::browser::storage::keeper;

/// `None` while No spoilers is off.
pub fn reading(series: &str) -> Option<Reading> {
    keeper().load(&Key::<ReadSoFar>::new(series))
}

pub fn set_reading(series: &str, reading: Option<&Reading>) {
    keeper().update(&Key::<ReadSoFar>::new(series), |stored| *stored = reading.cloned());
}

/// How many chapters of each book the player has read, or `None` if nothing is to be kept from them.
pub fn reading_limit(series: &Series) -> Option<Vec<u32>> {
    reading(&series.id)?.limit(series)
}

/// Whether the player has read a question's chapter, as far as `series` can tell.
pub fn has_read(series: &Series, record: &Record) -> bool {
    reading(&series.id).is_none_or(|reading| {
        record.spot.place_in(series).is_some_and(|place| record.spot.chapter < reading.chapters(series, place.book))
    })
}

pub fn history(series: &str) -> History {
    keeper().load(&Key::<Answers>::new(series)).unwrap_or_default()
}

pub fn change_history(series: &str, edit: impl FnOnce(&mut History)) {
    keeper().update(&Key::<Answers>::new(series), |history| edit(history.get_or_insert_default()));
}

pub fn diary(series: &str) -> Diary {
    keeper().load(&Key::<Dailies>::new(series)).unwrap_or_default()
}

pub fn change_diary(series: &str, edit: impl FnOnce(&mut Diary)) {
    keeper().update(&Key::<Dailies>::new(series), |diary| edit(diary.get_or_insert_default()));
}

pub fn ledger() -> Ledger {
    keeper().load(&Challenges::key()).unwrap_or_default()
}

pub fn change_ledger(edit: impl FnOnce(&mut Ledger)) {
    keeper().update(&Challenges::key(), |ledger| edit(ledger.get_or_insert_default()));
}
