//! Notices about how long the browser will keep a player's own books.

use leptos::prelude::*;

use crate::{books::Listing, ui::PersistenceNotice, urls, words::t};

/// Once a series is stored, asks the browser to keep it, and says so if it won't promise.
#[component]
pub fn KeepYourFiles(listings: RwSignal<Vec<Listing>>) -> impl IntoView {
    view! {
        <Show when=move || listings.read().iter().any(|listing| listing.unsaved.is_none())>
            <PersistenceNotice>
                <p>{t!("own-keep-files")}</p>
                <a class="button" href=urls::transfer()>{t!("footer-transfer")}</a>
            </PersistenceNotice>
        </Show>
    }
    .into_any()
}
