//! Study's shelf in browser storage, and what is said when it fails.

use leptos::prelude::*;
use oracle_common::store::{Memory, Records, Store};
use oracle_study::{Shelf, StoreError};

use crate::{
    browser::{files, storage::keeper},
    ui::{Confirm, offer_undo},
    urls,
    words::{say, t},
};

pub fn shelf() -> Shelf<'static> {
    Shelf(keeper())
}

/// Offers an Undo that changes what is stored. The page then catches up, as it does with another tab.
pub fn offer_stored_undo(text: String, undo: impl Fn() + 'static) {
    offer_undo(text, move || {
        undo();
        web_sys::Event::new("storage").and_then(|event| window().dispatch_event(&event)).ok();
    });
}

/// Brings back what Start afresh deleted, and writes over nothing that was stored since.
fn put_back(deleted: &Records) {
    shelf().merge(&Shelf(&Memory::from(deleted.clone()))).ok();
    for (key, text) in deleted.iter().filter(|(key, _)| keeper().get(key).is_none()) {
        keeper().set(key, text).ok();
    }
}

#[component]
pub fn TransferLink() -> impl IntoView {
    view! { <a class="button" href=urls::transfer()>{t!("footer-transfer")}</a> }
}

#[component]
fn DownloadUnreadable(key: String) -> impl IntoView {
    let failure = RwSignal::new(None);
    let download = move |_| {
        let text = keeper().get(&key).unwrap_or_default();
        failure.set(files::download("study-unreadable.txt", "text/plain", text.as_bytes()).err());
    };
    view! {
        <button type="button" class="button" on:click=download>{t!("study-download-data")}</button>
        {move || failure.get().map(|error| view! { <p role="alert">{say(&error)}</p> })}
    }
    .into_any()
}

/// Says what is wrong with the store, and offers a copy and a fresh start.
#[component]
pub fn StoreFault(fault: StoreError, #[prop(into)] on_afresh: Callback<()>) -> impl IntoView {
    let asking = RwSignal::new(false);
    let message = say(&fault);
    let (copy, loss) = match fault.key().map(str::to_owned) {
        Some(key) => (view! { <DownloadUnreadable key /> }.into_any(), t!("study-afresh-unreadable")),
        None => (TransferLink().into_any(), t!("study-afresh-all")),
    };
    let start_afresh = Callback::new(move |()| {
        let mut deleted = keeper().records();
        shelf().start_afresh(&fault);
        deleted.retain(|key, _| keeper().get(key).is_none());
        offer_stored_undo(t!("study-afresh-done"), move || put_back(&deleted));
        on_afresh.run(());
        super::keep_focus("main");
    });
    view! {
        <div class="notice error">
            <p role="alert">{message}</p>
            <div class="row">
                {copy}
                <button type="button" class="button danger" on:click=move |_| asking.set(true)>
                    {t!("study-afresh")}
                </button>
            </div>
            <Confirm open=asking title=t!("study-afresh-title") action=t!("study-afresh-confirm") on_confirm=start_afresh>
                <p>{loss}</p>
            </Confirm>
        </div>
    }
    .into_any()
}
