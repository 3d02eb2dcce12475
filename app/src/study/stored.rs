//! Study's shelf in browser storage, and what is said when it fails.

use leptos::prelude::*;
use oracle_common::store::Store;
use oracle_study::{BookId, Shelf, StoreError};

use crate::{
    browser::{files, storage::keeper},
    ui::Confirm,
    urls,
};

pub fn shelf() -> Shelf<'static> {
    Shelf(keeper())
}

/// Makes this the book that the drawing page opens with.
pub fn choose(id: &BookId) {
    // A full store is reported when there is work to lose.
    shelf().change_settings(|settings| settings.chosen = Some(id.clone())).ok();
}

#[component]
pub fn TransferLink() -> impl IntoView {
    view! { <a class="button" href=urls::transfer()>"Take it with you"</a> }
}

#[component]
fn DownloadUnreadable(key: String) -> impl IntoView {
    let failure = RwSignal::new(None);
    let download = move |_| {
        let text = keeper().get(&key).unwrap_or_default();
        failure.set(files::download("study-unreadable.txt", "text/plain", text.as_bytes()).err().map(String::from));
    };
    view! {
        <button type="button" class="button" on:click=download>"Download the data"</button>
        {move || failure.get().map(|message| view! { <p role="alert">{message}</p> })}
    }
    .into_any()
}

/// Says what is wrong with the store, and offers a copy and a fresh start.
#[component]
pub fn StoreFault(fault: StoreError, #[prop(into)] on_afresh: Callback<()>) -> impl IntoView {
    let asking = RwSignal::new(false);
    let message = fault.to_string();
    let (copy, loss) = match fault.key().map(str::to_owned) {
        Some(key) => {
            (view! { <DownloadUnreadable key /> }.into_any(), "The data that can’t be read is deleted. All else stays.")
        }
        None => (TransferLink().into_any(), "All your Study books and progress are deleted. Export them first."),
    };
    let start_afresh = Callback::new(move |()| {
        shelf().start_afresh(&fault);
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
