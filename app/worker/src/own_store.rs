//! Stores a player's own books. What the browser refuses to store stays in memory, so it can be played on this visit.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use oracle_quiz::own::OwnSeries;
use wasm_bindgen::JsValue;

use crate::database::{Change, Database, DatabaseError};

pub const DATABASE: Database = Database("chapter-oracle-own-books");

/// Under this and its id is each series' `OwnSeries`, as JSON.
pub const SERIES: &str = "series/";

/// What is stored for each book.
#[derive(Clone, Copy)]
pub enum Part {
    /// The file as it was given, so that a later version of the reader can read it again.
    File,
    /// A book's cover: its media type and its bytes.
    Cover,
    /// Its share of the manifest, and the build that made it.
    Summary,
}

impl Part {
    pub fn key(self, id: &str, book: impl Display) -> String {
        let name = match self {
            Self::File => "file",
            Self::Cover => "cover",
            Self::Summary => "summary",
        };
        format!("{}{book}/{name}", books_of(id))
    }
}

pub(crate) fn series_key(id: &str) -> String {
    format!("{SERIES}{id}")
}

/// How the keys of a series' books start.
pub(crate) fn books_of(id: &str) -> String {
    format!("book/{id}/")
}

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, JsValue>> = const { RefCell::new(BTreeMap::new()) };
    /// For each series that is unsaved, what was stored when it fell behind.
    static LAST_SAVED: RefCell<BTreeMap<String, Option<OwnSeries>>> = const { RefCell::new(BTreeMap::new()) };
    static CAUSE: Cell<DatabaseError> = const { Cell::new(DatabaseError::Full) };
}

/// Why the series' latest changes are only in memory, if they are.
pub(crate) fn unsaved(id: &str) -> Option<DatabaseError> {
    UNSAVED.with_borrow(|unsaved| unsaved.contains_key(&series_key(id))).then(|| CAUSE.get())
}

pub(crate) async fn keys(prefix: &str) -> BTreeSet<String> {
    let mut keys: BTreeSet<_> = DATABASE.keys(prefix).await.unwrap_or_default().into_iter().collect();
    UNSAVED.with_borrow(|unsaved| keys.extend(unsaved.keys().filter(|key| key.starts_with(prefix)).cloned()));
    keys
}

pub(crate) async fn ids() -> BTreeSet<String> {
    keys(SERIES).await.iter().filter_map(|key| key.strip_prefix(SERIES)).map(String::from).collect()
}

pub(crate) async fn get(key: &str) -> Result<Option<JsValue>, DatabaseError> {
    match UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned()) {
        Some(value) => Ok(Some(value)),
        None => DATABASE.get(key).await,
    }
}

/// Writes a series, which was `read` and then changed, with the parts of its new books. A stored record never names a
/// book that wasn't stored, so once a series is behind, its later changes wait in memory too.
pub(crate) async fn put(id: &str, read: Option<OwnSeries>, series: &OwnSeries, mut parts: Vec<(String, JsValue)>) {
    if unsaved(id).is_none() {
        if write(id, read.as_ref(), series, &parts).await.is_ok() {
            return;
        }
        LAST_SAVED.with_borrow_mut(|all| all.insert(id.into(), read));
    }
    parts.push((series_key(id), series.to_json().into()));
    UNSAVED.with_borrow_mut(|unsaved| unsaved.extend(parts));
}

/// Deletes the keys that start with any of these.
pub(crate) async fn delete(prefixes: &[String]) -> Result<(), DatabaseError> {
    let is_deleted = |key: &String| prefixes.iter().any(|prefix| key.starts_with(prefix));
    let was_unsaved = UNSAVED.with_borrow_mut(|unsaved| unsaved.extract_if(.., |key, _| is_deleted(key)).count() > 0);
    let deleted = DATABASE.apply(&prefixes.iter().cloned().map(Change::DeleteUnder).collect::<Vec<_>>()).await;
    // Where storage is blocked, memory is all that there was.
    deleted.or_else(|error| if was_unsaved { Ok(()) } else { Err(error) })
}

pub(crate) async fn save_again() {
    for id in ids().await {
        let (key, books) = (series_key(&id), books_of(&id));
        let mut held = UNSAVED.with_borrow(Clone::clone);
        let Some(series) = held.remove(&key).and_then(|json| OwnSeries::from_json(&json.as_string()?)) else {
            continue;
        };
        let parts: Vec<_> = held.into_iter().filter(|(key, _)| key.starts_with(&books)).collect();
        let read = LAST_SAVED.with_borrow(|all| all.get(&id).cloned().flatten());
        if write(&id, read.as_ref(), &series, &parts).await.is_ok() {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|other, _| *other != key && !other.starts_with(&books)));
        }
    }
}

/// Writes a series, and keeps the changes that other tabs have made to it since it was `read`.
async fn write(
    id: &str,
    read: Option<&OwnSeries>,
    series: &OwnSeries,
    parts: &[(String, JsValue)],
) -> Result<(), DatabaseError> {
    let key = series_key(id);
    let attempts = async {
        loop {
            let text = DATABASE.get(&key).await?.and_then(|json| json.as_string());
            // What a later version of the site has stored is not written over.
            let stored = text.as_deref().map(|text| OwnSeries::from_json(text).ok_or(DatabaseError::Blocked));
            let Some(merged) = series.redone_on(read, stored.transpose()?.as_ref()) else { return Ok(()) };
            let entries = parts.iter().cloned().chain([(key.clone(), merged.to_json().into())]);
            let changes: Vec<_> = entries.map(|(key, value)| Change::Put(key, value)).collect();
            if DATABASE.apply_if(&key, text.as_deref(), &changes).await? {
                return Ok(());
            }
        }
    };
    attempts.await.inspect_err(|&cause| CAUSE.set(cause))
}
