//! `localStorage` for the rules in `oracle_games`, which answer for a failed write themselves.

use leptos::prelude::*;
use oracle_common::store::{Full, Store};

use crate::browser::storage;

pub struct LocalStorage;

impl LocalStorage {
    pub fn is_blocked() -> bool {
        !matches!(window().local_storage(), Ok(Some(_)))
    }
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage::get_text(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        // Tried here first: the copy that `set_text` keeps of a refused value would hide other tabs' work.
        if let Ok(Some(store)) = window().local_storage() {
            store.set_item(key, value).map_err(|_| Full)?;
        }
        // This drops an older such copy. Where storage is blocked it keeps the value for this visit, and says so.
        storage::set_text(key, value).or(Ok(()))
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys("")
    }
}

/// Hears of other tabs' changes for as long as the calling component is shown.
pub fn on_change(handler: impl Fn() + 'static) {
    let listener = window_event_listener(leptos::ev::storage, move |_| handler());
    on_cleanup(move || listener.remove());
}
