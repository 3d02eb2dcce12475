//! The sets, drafts and recordings that are kept in this browser. Sets and drafts are in the JSON of their files.

use std::collections::BTreeSet;

use js_sys::Uint8Array;
use oracle_guess_it::{
    Listing, Set,
    file::{self, FileError, Recordings},
    stored::{AUDIO, DRAFT, SET},
};
use oracle_words::{Message, Worded, msg};

use super::database::{self, Change, DatabaseError};
use crate::{browser, words::t};

/// Stands for the id of a set that has never been saved.
pub const NEW: &str = "new";

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ShelfError {
    Database(#[from] DatabaseError),
    Unreadable(#[from] FileError),
}

impl Worded for ShelfError {
    fn message(&self) -> Message {
        match self {
            Self::Database(error) => error.message(),
            Self::Unreadable(error) => msg!("gi-unreadable-why", cause = error.message()),
        }
    }
}

/// Later sets sort after earlier ones.
pub fn new_id() -> String {
    format!("{:011x}{:04x}", browser::now(), browser::random_seed() & 0xffff)
}

/// Newest first.
pub async fn listings() -> Result<Vec<Listing>, DatabaseError> {
    let mut listings = Vec::new();
    for id in database::keys().await?.iter().rev().filter_map(|key| key.strip_prefix(SET)) {
        match set(id).await {
            Ok(set) => listings.extend(set.map(|set| set.listing(id))),
            Err(ShelfError::Database(error)) => return Err(error),
            Err(error) => listings.push(Listing::new(id, t!("gi-unreadable"), error.message())),
        }
    }
    Ok(listings)
}

pub async fn set(id: &str) -> Result<Option<Set>, ShelfError> {
    read(&format!("{SET}{id}")).await
}

pub async fn draft(id: &str) -> Result<Option<Set>, ShelfError> {
    read(&format!("{DRAFT}{id}")).await
}

async fn read(key: &str) -> Result<Option<Set>, ShelfError> {
    let json = database::get(key).await?.map(|json| json.as_string().unwrap_or_default());
    Ok(json.as_deref().map(file::from_json).transpose()?)
}

/// Adds a set with its audio, or nothing. Gives its id.
pub async fn add(set: &Set, recordings: &Recordings) -> Result<String, DatabaseError> {
    let id = new_id();
    let audio = recordings.iter().map(|(name, bytes)| put_recording(name, bytes));
    database::apply(audio.chain([put_set(SET, &id, set)]).collect()).await?;
    Ok(id)
}

pub async fn keep_draft(id: &str, set: &Set) -> Result<(), DatabaseError> {
    database::apply(vec![put_set(DRAFT, id, set)]).await
}

/// Turns the draft into a set, and gives the set's id.
pub async fn save_draft(draft: &str, set: &Set) -> Result<String, DatabaseError> {
    let id = if draft == NEW { new_id() } else { draft.to_owned() };
    apply_and_sweep(vec![put_set(SET, &id, set), Change::Delete(format!("{DRAFT}{draft}"))]).await?;
    Ok(id)
}

pub async fn discard_draft(id: &str) -> Result<(), DatabaseError> {
    apply_and_sweep(vec![Change::Delete(format!("{DRAFT}{id}"))]).await
}

pub async fn delete(id: &str) -> Result<(), DatabaseError> {
    apply_and_sweep([SET, DRAFT].map(|kind| Change::Delete(format!("{kind}{id}"))).into()).await
}

pub async fn keep_recording(name: &str, bytes: &[u8]) -> Result<(), DatabaseError> {
    database::apply(vec![put_recording(name, bytes)]).await
}

pub async fn recording(name: &str) -> Result<Option<Vec<u8>>, DatabaseError> {
    Ok(database::get(&format!("{AUDIO}{name}")).await?.map(|bytes| Uint8Array::new(&bytes).to_vec()))
}

pub async fn recordings(set: &Set) -> Result<Recordings, DatabaseError> {
    let mut recordings = Recordings::new();
    for clip in set.clips() {
        recordings.extend(recording(&clip.name).await?.map(|bytes| (clip.name.clone(), bytes)));
    }
    Ok(recordings)
}

fn put_set(kind: &str, id: &str, set: &Set) -> Change {
    Change::Put(format!("{kind}{id}"), file::to_json(set).into())
}

/// As bytes, since Safari won't store a `Blob` in a private window.
fn put_recording(name: &str, bytes: &[u8]) -> Change {
    Change::Put(format!("{AUDIO}{name}"), Uint8Array::from(bytes).into())
}

async fn apply_and_sweep(changes: Vec<Change>) -> Result<(), DatabaseError> {
    database::apply(changes).await?;
    // Recordings that stay behind only take up room, until the next sweep.
    let _ = sweep().await;
    Ok(())
}

/// Deletes the recordings that no set or draft uses. While one of those is unreadable, all stay.
async fn sweep() -> Result<(), ShelfError> {
    let (audio, sets): (BTreeSet<String>, _) =
        database::keys().await?.into_iter().partition(|key| key.starts_with(AUDIO));
    let mut unused = audio;
    for key in sets {
        for clip in read(&key).await?.iter().flat_map(Set::clips) {
            unused.remove(&format!("{AUDIO}{}", clip.name));
        }
    }
    Ok(database::apply(unused.into_iter().map(Change::Delete).collect()).await?)
}
