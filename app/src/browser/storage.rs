//! `localStorage`. What happens when it is blocked, full or unreadable is decided by [`Keeper`].

use std::rc::Rc;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::*;
use oracle_common::{
    store::{Full, Store},
    stored::{Keeper, Trouble},
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

thread_local! {
    static KEEPER: &'static Keeper = Box::leak(Box::new(Keeper::new(Device::probe(), Box::new(report))));
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
}

/// The way to every stored value. The page frame tells the player of any trouble, so callers need not.
pub fn keeper() -> &'static Keeper {
    KEEPER.with(|keeper| *keeper)
}

/// The last trouble met.
pub fn trouble() -> ArcRwSignal<Option<Trouble>> {
    TROUBLE.with(Clone::clone)
}

fn report(met: Trouble) {
    if trouble().get_untracked() != Some(met) {
        trouble().set(Some(met));
    }
}

/// Hears of other tabs' changes for as long as the calling component is shown.
pub fn on_change(handler: impl Fn() + 'static) {
    let listener = window_event_listener(leptos::ev::storage, move |_| handler());
    on_cleanup(move || listener.remove());
}

struct Device;

impl Device {
    /// gloo-storage throws where storage is blocked, so the browser is asked once beforehand.
    fn probe() -> Option<Rc<dyn Store>> {
        window().local_storage().ok()??;
        Some(Rc::new(Self))
    }
}

/// Values pass as raw text: some are not JSON, and one that can't be parsed must still be read to be set aside.
impl Store for Device {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        LocalStorage::raw().set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        LocalStorage::delete(key);
    }

    fn keys(&self) -> Vec<String> {
        let store = LocalStorage::raw();
        (0..LocalStorage::length()).filter_map(|index| store.key(index).ok()?).collect()
    }
}

/// Whether the browser has agreed never to clear this site's storage by itself.
pub async fn is_persistent() -> bool {
    agrees(StorageManager::persisted).await
}

/// Asks for that, and says whether it agreed. Firefox asks the player, who may never answer.
pub async fn ask_to_persist() -> bool {
    agrees(StorageManager::persist).await
}

async fn agrees(ask: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) -> bool {
    // Over plain HTTP there is no `navigator.storage` to ask.
    let manager = window().navigator().storage();
    match Some(manager).filter(|manager| !manager.is_undefined()).and_then(|manager| ask(&manager).ok()) {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy()),
        None => false,
    }
}

/// Whether `localStorage` works, and holds nothing.
pub fn is_empty() -> bool {
    Device::probe().is_some() && LocalStorage::length() == 0
}
