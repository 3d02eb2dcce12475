//! What is said of how long a player's own books will last.

use leptos::prelude::*;

use crate::{books::own::Listing, browser::database::DatabaseError, ui::PersistenceNotice, urls};

pub const fn unsaved_cause(cause: DatabaseError) -> &'static str {
    match cause {
        DatabaseError::Full => "This browser’s storage is full",
        DatabaseError::Blocked => "This browser blocks storage",
    }
}

/// Once a series is stored, asks the browser to keep it, and says so if it won't promise.
#[component]
pub fn KeepYourFiles(listings: RwSignal<Vec<Listing>>) -> impl IntoView {
    view! {
        <Show when=move || listings.read().iter().any(|listing| listing.unsaved.is_none())>
            <PersistenceNotice>
                <p>"An export has your scores but not the books, so keep your EPUB files too."</p>
                <a class="button" href=urls::transfer()>"Take it with you"</a>
            </PersistenceNotice>
        </Show>
    }
    .into_any()
}
