//! What the first page has of a player's own books.

use leptos::prelude::*;

use super::{
    adding::{self, DropVeil, Outcome},
    notices::KeepYourFiles,
};
use crate::{
    books::Listing,
    browser::database::DatabaseError,
    urls,
    words::{t, t_view},
};

#[component]
pub fn Offer() -> impl IntoView {
    view! {
        <p class="own-offer small muted">
            {t_view!("own-offer"; link = view! { <a href=urls::own_books()>{t!("own-offer-link")}</a> })}
        </p>
    }
}

/// Takes dropped books and says how that went.
#[component]
pub fn Dropped(listings: RwSignal<Vec<Listing>>) -> impl IntoView {
    on_cleanup(adding::forget_outcome);
    let unsaved = Memo::new(move |_| listings.read().iter().find_map(|listing| listing.unsaved));
    let warning = move || {
        unsaved.get().map(|cause| {
            let text = match cause {
                DatabaseError::Full => t!("own-dropped-full"),
                DatabaseError::Blocked => t!("own-dropped-blocked"),
            };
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
