//! What the first page has of a player's own books. The quiz's bundle holds this much, and not their own page.

use leptos::prelude::*;

use super::{
    adding::{self, DropVeil, Outcome},
    notices::{KeepYourFiles, unsaved_cause},
};
use crate::{books::own::Listing, urls};

#[component]
pub fn Offer() -> impl IntoView {
    view! {
        <p class="own-offer small muted">
            "Or play on " <a href=urls::own_books()>"your own books"</a> ". They stay on this device."
        </p>
    }
}

/// Takes dropped books and says how that went. It stays on the page, since loading another would lose the files.
#[component]
pub fn Dropped(listings: RwSignal<Vec<Listing>>) -> impl IntoView {
    on_cleanup(adding::forget_outcome);
    let unsaved = Memo::new(move |_| listings.read().iter().find_map(|listing| listing.unsaved));
    let warning = move || {
        unsaved.get().map(|cause| {
            let text = format!(
                "{}, so the books that you added last only until you reload or leave. You can play them now.",
                unsaved_cause(cause),
            );
            view! { <p class="notice warning" role="alert">{text}</p> }
        })
    };
    view! {
        <DropVeil />
        <Show when=adding::has_begun>
            <div class="stack measure own-dropped">
                <Outcome />
                {warning}
                <KeepYourFiles listings />
            </div>
        </Show>
    }
    .into_any()
}
