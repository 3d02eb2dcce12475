//! What the first page has of a player's own books.

use leptos::prelude::*;

use super::{
    adding::{self, DropVeil, Outcome},
    notices::KeepYourFiles,
};
use crate::{
    areas::{Area, part_of},
    books::{Listing, use_books},
    browser::{database::DatabaseError, picked::Picked},
    routes::DROPPED_BOOKS,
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

/// What [`DropZone`] hands to [`Dropped`], which is in an area and so can't take props.
#[derive(Clone, Copy)]
struct Handover {
    /// The files of each drop that have not been taken yet.
    drops: RwSignal<Vec<Vec<Picked>>, LocalStorage>,
    listings: RwSignal<Vec<Listing>>,
}

/// Takes dropped books. Few players drop any, so the code that adds them is fetched only then.
#[component]
pub fn DropZone(listings: RwSignal<Vec<Listing>>) -> impl IntoView {
    on_cleanup(adding::forget_outcome);
    let (drops, is_needed) = (RwSignal::new_local(Vec::new()), RwSignal::new(untrack(adding::has_begun)));
    provide_context(Handover { drops, listings });
    let on_drop = move |files| {
        drops.try_update(|drops| drops.push(files));
        is_needed.try_maybe_update(|is_needed| (!std::mem::replace(is_needed, true), ()));
    };
    view! {
        <DropVeil on_drop />
        {move || is_needed.get().then(|| untrack(|| part_of(Area::OwnBooks, DROPPED_BOOKS)))}
    }
    .into_any()
}

/// Adds the books that were dropped, and says how that went.
#[component]
pub fn Dropped() -> impl IntoView {
    let (own, Handover { drops, listings }) = (use_books().own(), use_context()?);
    Effect::new(move || {
        drops.track();
        let taken = std::mem::take(&mut *drops.write_untracked());
        untrack(|| taken.into_iter().for_each(|files| adding::start(own, files, None)));
    });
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
    let outcome = view! {
        <Show when=adding::has_begun>
            <div class="stack measure own-dropped">
                <Outcome />
                {warning}
                <KeepYourFiles listings />
            </div>
        </Show>
    };
    Some(outcome.into_any())
}
