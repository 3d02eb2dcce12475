//! What the browser remembers of a player: their reading, their answers, their dailies and their challenges.
//!
//! Each change starts from what is stored, so that two tabs don't undo each other's.

use oracle_quiz::{
    catalog::Series,
    challenge::Ledger,
    daily::Diary,
    engine::{Reading, Record},
    history::History,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::browser::storage;

const LEDGER: &str = "chapterOracle_challenges";

fn key(kind: &str, series: &str) -> String {
    format!("chapterOracle_{kind}:{series}")
}

fn change<T: Default + Serialize + DeserializeOwned>(key: &str, edit: impl FnOnce(&mut T)) {
    let mut value = storage::load(key).unwrap_or_default();
    edit(&mut value);
    storage::save(key, &value).ok();
}

/// `None` while No spoilers is off.
pub fn reading(series: &str) -> Option<Reading> {
    storage::load(&key("reading", series))
}

pub fn set_reading(series: &str, reading: Option<&Reading>) {
    match reading {
        Some(reading) => _ = storage::save(&key("reading", series), reading),
        None => storage::remove(&key("reading", series)),
    }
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
    storage::load(&key("history", series)).unwrap_or_default()
}

pub fn change_history(series: &str, edit: impl FnOnce(&mut History)) {
    change(&key("history", series), edit);
}

pub fn diary(series: &str) -> Diary {
    storage::load(&key("daily", series)).unwrap_or_default()
}

pub fn change_diary(series: &str, edit: impl FnOnce(&mut Diary)) {
    change(&key("daily", series), edit);
}

pub fn ledger() -> Ledger {
    storage::load(LEDGER).unwrap_or_default()
}

pub fn change_ledger(edit: impl FnOnce(&mut Ledger)) {
    change(LEDGER, edit);
}
