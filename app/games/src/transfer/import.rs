//! Merges a file into a browser.
//!
//! A browser has two stores, and no transaction spans both. The sets go first: they only take keys that were free, so
//! deleting those keys takes them back if the records then fail.

use std::collections::BTreeMap;

use oracle_guess_it::stored::GameInProgress;
use oracle_quiz::stored::SeriesOfFile;
use oracle_words::{Message, Worded, msg};

use super::sets::Missing;
use super::tally::{Kind, Tally};
use super::{Holdings, Sets, rules};
use crate::catalog::is_own;
use crate::store::{self, Full, Memory, Records, Store};
use crate::stored::{Key, set_aside};
use crate::study::{self, Shelf, StoreError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ImportError {
    #[error(
        "This browser’s storage is too full for it. Remove books or sets that you no longer need, and import again."
    )]
    Full,
    Study,
}

impl Worded for ImportError {
    fn message(&self) -> Message {
        match self {
            Self::Full => msg!("transfer-full"),
            Self::Study => msg!("transfer-study-unreadable"),
        }
    }
}

impl From<Full> for ImportError {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

impl From<StoreError> for ImportError {
    fn from(error: StoreError) -> Self {
        if error == StoreError::Full { Self::Full } else { Self::Study }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What was added or improved.
    pub gains: Tally,
    pub notes: Vec<String>,
}

pub struct Import {
    records: Memory,
    missing: Missing,
    gains: Tally,
}

impl Import {
    /// `mine` need not have the bytes of its recordings.
    pub fn new(file: Holdings, mine: &Sets) -> Self {
        let missing = file.sets.missing_from(mine);
        let mut gains = Tally::default();
        gains.add(Kind::Set, missing.sets.saved.len());
        gains.add(Kind::Draft, missing.sets.drafts.len());
        gains.add(Kind::Recording, missing.sets.clip_names().difference(&mine.clip_names()).count());
        Self { records: file.records.into(), missing, gains }
    }

    /// To be stored before [`Self::finish`]. The browser may have some of the recordings already.
    pub fn new_sets(&self) -> &Sets {
        &self.missing.sets
    }

    /// Merges all of the records or none.
    pub fn finish(mut self, store: &dyn Store) -> Result<Outcome, ImportError> {
        store::all_or_nothing(store, || {
            self.merge_records(store)?;
            let before = Tally::of_study(store);
            self.missing.notes.extend(Shelf(store).merge(&Shelf(&self.records))?);
            self.gains.add_increase(&before, &Tally::of_study(store));
            Ok(Outcome { gains: self.gains, notes: self.missing.notes })
        })
    }

    fn merge_records(&mut self, store: &dyn Store) -> Result<(), Full> {
        let records = self.records.records();
        let series_ids = own_series_ids(&records, store);
        for (key, theirs) in records.iter().filter(|(key, _)| !study::is_work(key)) {
            let key = self.key_here(key, &series_ids);
            let theirs = series_ids.get(theirs).unwrap_or(theirs);
            let Some(merged) = rules::merged(store, &key, theirs) else { continue };
            let mine = store.get(&key);
            if mine.as_ref().is_some_and(|mine| !rules::is_readable(&key, mine)) {
                set_aside(store, "import", &key)?;
            }
            store.set(&key, &merged)?;
            let (kind, count) = rules::contents(&key, &merged);
            let count_before = mine.map_or(0, |mine| rules::contents(&key, &mine).1);
            self.gains.add(kind, count.saturating_sub(count_before).max(1));
        }
        Ok(())
    }

    /// A key names its set or own series by an id, which may be another one here.
    fn key_here(&self, key: &str, series_ids: &Ids) -> String {
        if let Some(id) = Key::parse(key).and_then(|game| self.missing.ids.get(GameInProgress::own_set(&game)?)) {
            return GameInProgress::of_own_set(id).as_str().to_owned();
        }
        key.split(':').map(|part| series_ids.get(part).map_or(part, String::as_str)).collect::<Vec<_>>().join(":")
    }
}

/// From the file's ids to this browser's.
type Ids = BTreeMap<String, String>;

/// Own books that were added on both devices before an import are in a series with a random id on each.
fn own_series_ids(records: &Records, store: &dyn Store) -> Ids {
    let mut ids = Ids::new();
    for (key, theirs) in records.iter().filter(|(key, id)| Key::<SeriesOfFile>::parse(key).is_some() && is_own(id)) {
        if let Some(mine) = store.get(key).filter(|id| is_own(id)) {
            ids.entry(theirs.clone()).or_insert(mine);
        }
    }
    ids
}
