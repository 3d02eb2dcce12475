//! Study's shelf in browser storage, and what is said when it fails.

use leptos::prelude::*;
use oracle_games::study::{
    BookId, Shelf, Store, StoreError,
    backup::{self, Backup},
};

use crate::{
    browser::{files, storage},
    ui::Confirm,
};

pub const SHELF: Shelf<'static> = Shelf(&Browser);

struct Browser;

impl Store for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage::get_text(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        match window().local_storage().ok().flatten() {
            // Not through `set_text`: the copy that it keeps of a refused value would hide other tabs' work.
            Some(store) => store.set_item(key, value).map_err(|_| StoreError::Full),
            // Where storage is blocked, work is kept for this visit and the page frame says so.
            None => storage::set_text(key, value).or(Ok(())),
        }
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

/// Makes this the book that the drawing page opens with.
pub fn choose(id: &BookId) {
    // A full store is reported when there is work to lose.
    SHELF.change_settings(|settings| settings.chosen = Some(id.clone())).ok();
}

#[component]
pub fn BackUpButton() -> impl IntoView {
    let text = || Backup::of(&SHELF).write();
    view! { <DownloadButton label="Back up" name=backup::FILE_NAME text=Callback::new(move |()| text()) /> }
}

#[component]
fn DownloadButton(label: &'static str, name: &'static str, text: Callback<(), String>) -> impl IntoView {
    let failure = RwSignal::new(None);
    let download = move |_| failure.set(files::download(name, "application/json", text.run(()).as_bytes()).err());
    view! {
        <button type="button" class="button" on:click=download>
            {label}
        </button>
        {move || failure.get().map(|message| view! { <p role="alert">{message}</p> })}
    }
    .into_any()
}

/// Says what is wrong with the store, and offers a copy and a fresh start (S36).
#[component]
pub fn StoreFault(fault: StoreError, #[prop(into)] on_afresh: Callback<()>) -> impl IntoView {
    let asking = RwSignal::new(false);
    let message = fault.to_string();
    let (copy, loss) = match fault.key().map(str::to_owned) {
        Some(key) => {
            let text = Callback::new(move |()| Browser.get(&key).unwrap_or_default());
            let copy = view! { <DownloadButton label="Download the data" name="study-unreadable.txt" text /> };
            (copy.into_any(), "The data that can’t be read is deleted. All else stays.")
        }
        None => (BackUpButton().into_any(), "All your Study books and progress are deleted. Back them up first."),
    };
    let start_afresh = Callback::new(move |()| {
        SHELF.start_afresh(&fault);
        on_afresh.run(());
        super::keep_focus("main");
    });
    view! {
        <div class="notice error">
            <p role="alert">{message}</p>
            <div class="row">
                {copy}
                <button type="button" class="button danger" on:click=move |_| asking.set(true)>
                    "Start afresh"
                </button>
            </div>
            <Confirm open=asking title="Start afresh?" action="Delete and start afresh" on_confirm=start_afresh>
                <p>{loss}</p>
            </Confirm>
        </div>
    }
    .into_any()
}
