//! Where a player's own books are stored. What the browser won't take stays in memory, so that this visit can play.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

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
    /// Its media type and its bytes.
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
    static CAUSE: Cell<DatabaseError> = const { Cell::new(DatabaseError::Full) };
}

/// Why the series' latest changes are only in memory, if they are.
pub(crate) fn unsaved(id: &str) -> Option<DatabaseError> {
    UNSAVED.with_borrow(|unsaved| unsaved.contains_key(&series_key(id))).then(|| CAUSE.get())
}

pub(crate) async fn ids() -> BTreeSet<String> {
    let mut keys = DATABASE.keys(SERIES).await.unwrap_or_default();
    UNSAVED.with_borrow(|unsaved| keys.extend(unsaved.keys().cloned()));
    keys.iter().filter_map(|key| key.strip_prefix(SERIES)).map(String::from).collect()
}

pub(crate) async fn get(key: &str) -> Result<Option<JsValue>, DatabaseError> {
    match UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned()) {
        Some(value) => Ok(Some(value)),
        None => DATABASE.get(key).await,
    }
}

/// Writes a series' record with what belongs to it. A stored record never names a book that wasn't stored, so once
/// a series is behind, its later changes wait in memory too.
pub(crate) async fn put(id: &str, entries: Vec<(String, JsValue)>) {
    if unsaved(id).is_some() || write(&entries).await.is_err() {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.extend(entries));
    }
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
    for id in ids().await.iter().filter(|id| unsaved(id).is_some()) {
        let is_of_series = |key: &String| *key == series_key(id) || key.starts_with(&books_of(id));
        let entries: Vec<_> =
            UNSAVED.with_borrow(|unsaved| unsaved.clone().into_iter().filter(|(key, _)| is_of_series(key)).collect());
        if write(&entries).await.is_ok() {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|key, _| !is_of_series(key)));
        }
    }
}

async fn write(entries: &[(String, JsValue)]) -> Result<(), DatabaseError> {
    let changes: Vec<_> = entries.iter().map(|(key, value)| Change::Put(key.clone(), value.clone())).collect();
    DATABASE.apply(&changes).await.inspect_err(|&cause| CAUSE.set(cause))
}
