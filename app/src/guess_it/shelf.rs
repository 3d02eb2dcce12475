//! The sets, drafts and recordings that are kept in this browser. Sets and drafts are in the JSON of their files.

use std::collections::BTreeSet;

use js_sys::Uint8Array;
use leptos::prelude::{GetValue, SetValue, StoredValue};
use oracle_common::stored::Stored;
use oracle_guess_it::{
    Listing, Set,
    file::{self, FileError, Recordings},
    stored::{AUDIO, DRAFT, SET, ShelfChanges},
};
use oracle_words::{Message, Worded, msg};

use super::database::{self, Change, DatabaseError};
use crate::{
    browser::{
        self,
        storage::{self, keeper},
    },
    words::t,
};

/// Earlier releases kept one unsaved draft, under this id.
const NEW: &str = "new";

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

/// The draft if there is one, and otherwise the set.
pub async fn latest(id: &str) -> Result<Option<Set>, ShelfError> {
    match draft(id).await? {
        None => set(id).await,
        draft => Ok(draft),
    }
}

/// The ids of the drafts that have no set yet, newest first.
pub async fn unsaved_ids() -> Result<Vec<String>, DatabaseError> {
    let keys = database::keys().await?;
    let ids = keys.iter().rev().filter_map(|key| key.strip_prefix(DRAFT));
    Ok(ids.filter(|id| !keys.contains(&format!("{SET}{id}"))).map(str::to_owned).collect())
}

/// Hears of other tabs' changes to sets and drafts, for as long as the calling component is shown.
pub fn on_change(handler: impl Fn() + 'static) {
    let heard = StoredValue::new(None);
    storage::on_change(move || {
        let changes = keeper().load(&ShelfChanges::key());
        if changes != heard.get_value() {
            heard.set_value(changes);
            handler();
        }
    });
}

async fn read(key: &str) -> Result<Option<Set>, ShelfError> {
    let json = database::get(key).await?.map(|json| json.as_string().unwrap_or_default());
    Ok(json.as_deref().map(file::from_json).transpose()?)
}

/// Adds a set with its audio, or nothing. Gives its id.
pub async fn add(set: &Set, recordings: &Recordings) -> Result<String, DatabaseError> {
    let id = new_id();
    let audio = recordings.iter().map(|(name, bytes)| put_recording(name, bytes));
    apply_and_tell(audio.chain([put_set(SET, &id, set)]).collect()).await?;
    Ok(id)
}

/// Puts back what was deleted, and returns its id: a new id, if another tab has since used the old one.
pub async fn restore(
    id: &str,
    set: Option<&Set>,
    draft: Option<&Set>,
    recordings: &Recordings,
) -> Result<String, DatabaseError> {
    let parts = || [(SET, set), (DRAFT, draft)].into_iter().filter_map(|(kind, set)| Some((kind, set?)));
    let keys = database::keys().await?;
    let id = if parts().any(|(kind, _)| keys.contains(&format!("{kind}{id}"))) { new_id() } else { id.to_owned() };
    let audio = recordings.iter().map(|(name, bytes)| put_recording(name, bytes));
    apply_and_tell(audio.chain(parts().map(|(kind, set)| put_set(kind, &id, set))).collect()).await?;
    Ok(id)
}

pub async fn keep_draft(id: &str, set: &Set) -> Result<(), DatabaseError> {
    apply_and_tell(vec![put_set(DRAFT, id, set)]).await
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

async fn apply_and_tell(changes: Vec<Change>) -> Result<(), DatabaseError> {
    database::apply(changes).await?;
    keeper().update(&ShelfChanges::key(), |count| *count = Some(count.unwrap_or(0).wrapping_add(1)));
    Ok(())
}

async fn apply_and_sweep(changes: Vec<Change>) -> Result<(), DatabaseError> {
    apply_and_tell(changes).await?;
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
