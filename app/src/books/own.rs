//! The player's own series. The worker reads and stores their books, and nothing of them is sent anywhere.

use std::{cell::Cell, sync::Arc};

use js_sys::{Array, Uint8Array};
use oracle_quiz::{
    catalog::{BookFile, Series, SeriesCard, is_own, own_id},
    engine::Token,
};
use serde::{Deserialize, Serialize};
use web_sys::{Blob, File};

use super::{
    jobs::{Done, Job, OpenError, OwnJob},
    opener,
    worker::own_store::{self, DATABASE},
};
use crate::{
    browser::{self, database::DatabaseError, files, storage},
    quiz::stored,
    urls,
};

/// Under this and a file's size and name, `localStorage` has the id of the series that the file was added to.
const SERIES_OF_FILE: &str = "chapterOracle_own:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub card: SeriesCard,
    /// Each book's key and title.
    pub books: Vec<(Token, String)>,
    /// Why the series, as it is now, lasts only for this visit.
    pub unsaved: Option<DatabaseError>,
}

thread_local! {
    /// The worker may then hold series that the database doesn't.
    static HAS_ADDED: Cell<bool> = const { Cell::new(false) };
}

/// In order of name.
pub async fn list() -> Vec<Listing> {
    // Most players have none, and for them the worker isn't started.
    if !HAS_ADDED.get() && DATABASE.keys(own_store::SERIES).await.unwrap_or_default().is_empty() {
        return Vec::new();
    }
    match opener::run(Job::Own(OwnJob::List)).await {
        Ok(Done::Listings(listings)) => listings,
        _ => Vec::new(),
    }
}

pub(super) async fn series(id: String) -> Result<Option<Arc<Series>>, OpenError> {
    match opener::run(Job::Own(OwnJob::Series { id, build: urls::asset_version().into() })).await? {
        Done::Series(json) => Ok(json.and_then(|json| serde_json::from_str(&json).ok())),
        _ => Err(OpenError::Crashed),
    }
}

/// The id for a new series of these files. If they made one before, on a device whose scores were brought here, it
/// is that one's id, so that its bests come back. An id made from the books would tell the server which they are.
pub async fn id_for(files: &[&File]) -> String {
    let taken = list().await;
    let is_free = |id: &String| is_own(id) && taken.iter().all(|listing| listing.card.id != *id);
    let earlier = files.iter().find_map(|file| storage::get_text(&file_key(file)).filter(is_free));
    earlier.unwrap_or_else(|| own_id(browser::random_seed()))
}

fn file_key(file: &File) -> String {
    format!("{SERIES_OF_FILE}{}:{}", file.size() as u64, file.name())
}

/// Adds a book to a series. If there is no such series, it is made, and takes `new_name`.
pub async fn add(id: &str, new_name: Option<String>, file: &File) -> Result<(), OpenError> {
    HAS_ADDED.set(true);
    let job = OwnJob::Add { id: id.into(), new_name, build: urls::asset_version().into() };
    opener::run_on(Job::Own(job), Some(file)).await?;
    storage::set_text(&file_key(file), id).ok();
    Ok(())
}

pub async fn rename(id: String, name: String) -> Result<(), OpenError> {
    opener::run(Job::Own(OwnJob::Rename { id, name })).await.map(drop)
}

pub async fn remove_book(id: String, book: Token) -> Result<(), OpenError> {
    opener::run(Job::Own(OwnJob::RemoveBook { id, book })).await.map(drop)
}

/// Removes a series with its bests and its runs, which hold some of its text.
pub async fn remove(id: String) -> Result<(), OpenError> {
    opener::run(Job::Own(OwnJob::Remove { id: id.clone() })).await?;
    let last_run = stored::finished_run().filter(|last| last.run.series == id).map(|_| stored::FINISHED_RUN);
    let is_of_series = |key: &&String| {
        key.contains(&id) || last_run == Some(key.as_str()) || storage::get_text(key).is_some_and(|value| value == id)
    };
    storage::keys("").iter().filter(is_of_series).for_each(|key| storage::remove(key));
    Ok(())
}

/// Tries again to store what had no room.
pub async fn save_again() -> Result<(), OpenError> {
    opener::run(Job::Own(OwnJob::SaveAgain)).await.map(drop)
}

pub async fn cover(id: &str, book: &BookFile) -> Option<Blob> {
    let stored = Array::from(&DATABASE.get(&own_store::Part::Cover.key(id, &book.name)).await.ok()??);
    files::blob(&stored.get(0).as_string()?, &Uint8Array::new(&stored.get(1)).to_vec()).ok()
}
