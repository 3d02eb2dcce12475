//! `localStorage`, made safe to lean on.
//!
//! Nothing here fails a page. What can't be written is kept in memory for this visit, what can't be read is set aside
//! and never overwritten, and the page frame tells the player about either.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

/// What the key of a value that was set aside starts with.
const SET_ASIDE: &str = "chapterOracle_unreadable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "This browser blocks storage, so what you do here is kept only until you reload or leave. \
         Allow site data to keep it."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so what you do now is kept only until you reload or leave. \
         Remove something that you no longer need."
    )]
    Full,
    #[error("Something saved in this browser couldn't be read. It was set aside, not deleted, and you can play on.")]
    Unreadable,
}

thread_local! {
    static UNWRITTEN: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    /// Keys whose value can't be read, and for which there was no room to set it aside.
    static GUARDED: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
}

/// The last trouble met.
pub fn trouble() -> ArcRwSignal<Option<Trouble>> {
    TROUBLE.with(Clone::clone)
}

fn report(met: Trouble) -> Trouble {
    if trouble().get_untracked() != Some(met) {
        trouble().set(Some(met));
    }
    met
}

/// gloo-storage throws where storage is blocked, so the store is asked for by hand.
fn store() -> Result<Storage, Trouble> {
    window().local_storage().ok().flatten().ok_or_else(|| report(Trouble::Blocked))
}

fn is_guarded(key: &str) -> bool {
    GUARDED.with_borrow(|guarded| guarded.contains(key))
}

pub fn get_text(key: &str) -> Option<String> {
    let stored = || store().ok().filter(|_| !is_guarded(key))?.get_item(key).ok()?;
    UNWRITTEN.with_borrow(|unwritten| unwritten.get(key).cloned()).or_else(stored)
}

/// On an error the value is still there for this visit, and the player has been told.
pub fn set_text(key: &str, value: &str) -> Result<(), Trouble> {
    let written = store().and_then(|store| {
        if !is_guarded(key) && store.set_item(key, value).is_ok() { Ok(()) } else { Err(report(Trouble::Full)) }
    });
    UNWRITTEN.with_borrow_mut(|unwritten| match written {
        Ok(()) => unwritten.remove(key),
        Err(_) => unwritten.insert(key.into(), value.into()),
    });
    written
}

pub fn remove(key: &str) {
    UNWRITTEN.with_borrow_mut(|unwritten| unwritten.remove(key));
    if let Some(store) = store().ok().filter(|_| !is_guarded(key)) {
        store.remove_item(key).ok();
    }
}

/// The keys that start with `prefix`, in order.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: BTreeSet<String> = UNWRITTEN.with_borrow(|unwritten| unwritten.keys().cloned().collect());
    if let Ok(store) = store() {
        keys.extend((0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?));
    }
    keys.into_iter().filter(|key| key.starts_with(prefix)).collect()
}

/// Reads a value with `parse`, and sets it aside if that gives nothing.
pub fn load_with<T>(key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let text = get_text(key)?;
    let value = parse(&text);
    if value.is_none() {
        set_aside(key, &text);
    }
    value
}

/// Reads JSON.
pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    load_with(key, |text| serde_json::from_str(text).ok())
}

/// Writes JSON. See [`set_text`].
pub fn save<T: Serialize + ?Sized>(key: &str, value: &T) -> Result<(), Trouble> {
    set_text(key, &serde_json::to_string(value).map_err(|_| report(Trouble::Unreadable))?)
}

fn set_aside(key: &str, text: &str) {
    if store().is_ok_and(|store| store.set_item(&format!("{SET_ASIDE}:{}:{key}", super::now()), text).is_ok()) {
        remove(key);
    } else {
        GUARDED.with_borrow_mut(|guarded| guarded.insert(key.into()));
    }
    report(Trouble::Unreadable);
}

/// Asks the browser never to clear this site's storage by itself, and says whether it agreed.
pub async fn ask_to_persist() -> bool {
    // Over plain HTTP there is no `navigator.storage` to ask.
    let manager = window().navigator().storage();
    match Some(manager).filter(|manager| !manager.is_undefined()).and_then(|manager| manager.persist().ok()) {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy()),
        None => false,
    }
}
