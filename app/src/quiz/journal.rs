//! What the browser remembers of a player: their reading, their dailies and their challenges.
//!
//! Each change starts from what is stored, so that two tabs don't undo each other's.

use leptos::prelude::*;
use oracle_common::stored::{Key, Stored};
use oracle_quiz::{
    catalog::Series,
    challenge::Ledger,
    daily::Diary,
    stored::{Challenges, Dailies},
};

use super::stored::device;
use crate::browser::storage::{self, keeper};

/// How many chapters of each book the player has read, or `None` if nothing is to be kept from them.
pub fn reading_limit(series: &Series) -> Option<Vec<u32>> {
    device().reading_limit(series)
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

/// Something that is read from storage, and read again whenever another tab has changed that.
pub fn watch<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    let changed = Trigger::new();
    storage::on_change(move || changed.notify());
    Memo::new(move |_| {
        changed.track();
        read()
    })
}
