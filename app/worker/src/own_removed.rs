//! Removes a player's books, and holds them for as long as the page offers to undo that. They leave the database at
//! once, so that their room is free, and nothing stays behind if the tab is closed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use js_sys::{Array, Uint8Array};
use oracle_quiz::{engine::Token, own::OwnSeries};
use oracle_words::Worded;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{
    database::Change,
    jobs::OpenError,
    own::{delete, record},
    own_store::{self, DATABASE, books_of, series_key},
};

#[derive(Clone)]
struct Removed {
    id: String,
    /// The series' record as it was.
    record: JsValue,
    /// `None` for the whole series.
    book: Option<Token>,
    /// Bytes are in blobs, which a browser moves to disk when they are many.
    parts: Vec<(String, JsValue)>,
}

thread_local! {
    static REMOVED: RefCell<BTreeMap<u32, Removed>> = const { RefCell::new(BTreeMap::new()) };
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
}

/// Removes `book` or, with `None`, the whole series. Returns the number with which to restore it.
pub async fn remove(id: &str, book: Option<Token>) -> Result<u32, OpenError> {
    let stored = own_store::get(&series_key(id)).await.map_err(|_| OpenError::Storage)?.ok_or(OpenError::Gone)?;
    let prefix = book.map_or_else(|| books_of(id), |book| format!("{}{book}/", books_of(id)));
    let mut parts = Vec::new();
    for key in own_store::keys(&prefix).await {
        // What can't be read must still be possible to remove.
        let Ok(Some(value)) = own_store::get(&key).await else { continue };
        let blob = value.dyn_ref::<Uint8Array>().and_then(|it| Blob::new_with_u8_array_sequence(&Array::of1(it)).ok());
        parts.push((key, blob.map_or(value, Into::into)));
    }
    match book {
        Some(book) => {
            // First, since it frees the room that the record needs.
            delete(&[prefix]).await?;
            crate::own::change(id, |series| series.remove(book)).await?;
        }
        None => delete(&[series_key(id), prefix]).await?,
    }
    own_store::save_again().await;
    let number = LAST_NUMBER.get().wrapping_add(1);
    LAST_NUMBER.set(number);
    REMOVED.with_borrow_mut(|all| all.insert(number, Removed { id: id.into(), record: stored, book, parts }));
    Ok(number)
}

/// Whatever has become of the series since, in any tab, stays.
pub async fn restore(number: u32) -> Result<(), OpenError> {
    let Removed { id, record: stored, book, mut parts } =
        REMOVED.with_borrow(|all| all.get(&number).cloned()).ok_or(OpenError::Gone)?;
    for (_, value) in &mut parts {
        if let Some(blob) = value.dyn_ref::<Blob>() {
            let bytes = JsFuture::from(blob.array_buffer()).await.map_err(|_| OpenError::Storage)?;
            *value = Uint8Array::new(&bytes).into();
        }
    }
    let Some(was) = stored.as_string().as_deref().and_then(OwnSeries::from_json) else {
        let entries = parts.into_iter().chain([(series_key(&id), stored)]);
        let changes: Vec<_> = entries.map(|(key, value)| Change::Put(key, value)).collect();
        return DATABASE.apply(&changes).await.map_err(|_| OpenError::Storage);
    };
    let now = match record(&id).await {
        // Where storage is blocked, memory is all that there is.
        Err(OpenError::Storage) => None,
        read => read?,
    };
    let series = was.restored(book, now.as_ref()).map_err(|refusal| OpenError::NotAdded(refusal.message()))?;
    own_store::put(&id, now, &series, parts).await;
    Ok(())
}

pub fn let_go(number: u32) {
    REMOVED.with_borrow_mut(|all| all.remove(&number));
}
