//! The page on which a player adds, renames and removes series of their own books.

mod adding;
mod first_page;
mod notices;
mod offline_note;
mod series;

use std::rc::Rc;

pub use adding::listings;
use adding::{BookInput, DropVeil, Outcome};
pub use first_page::{DropZone, Dropped, Offer};
use leptos::{html, prelude::*, task::spawn_local};
use notices::KeepYourFiles;
use offline_note::OfflineNote;
use series::OwnSeries;

use crate::{
    books::{Listing, OpenError, OwnBooks, Removal, use_books},
    browser,
    ui::{InBrowser, Loading, Page, offer_undo},
    words::{say, t},
};

#[component]
pub fn OwnBooksPage() -> impl IntoView {
    let own = use_books().own();
    view! {
        <Page title=t!("own-title") class="own-books">
            <div class="title-page">
                <h1>{t!("own-title")}</h1>
                <p class="lede">{t!("own-lede")}</p>
            </div>
            <InBrowser fallback=|| view! { <Loading text=t!("own-loading") /> }>
                <Contents />
                <DropVeil on_drop=move |files| adding::start(own, files, None) />
            </InBrowser>
        </Page>
    }
    .into_any()
}

/// The player's series, and the way to change them.
#[derive(Clone, Copy)]
struct Shelf {
    own: OwnBooks,
    listings: RwSignal<Vec<Listing>>,
    /// How the last change went.
    said: RwSignal<Result<String, OpenError>>,
    status: NodeRef<html::P>,
}

impl Shelf {
    /// The control that was used may be gone afterwards, and then the focus goes to what is said.
    fn change(self, change: impl Future<Output = Result<(), OpenError>> + 'static, done: String) {
        adding::forget_outcome();
        spawn_local(async move {
            let outcome = change.await;
            self.listings.try_set(self.own.list().await);
            self.said.try_set(outcome.map(|()| done));
            request_animation_frame(move || {
                let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
                if let Some(status) = self.status.try_get_untracked().flatten().filter(|_| is_lost) {
                    browser::focus(&status);
                }
            });
        });
    }

    /// Offers to undo the removal of the series or book of this name.
    fn remove(self, removal: impl Future<Output = Result<Removal, OpenError>> + 'static, name: String, done: String) {
        let remove = async move {
            let removal = Rc::new(removal.await?);
            let text = t!("own-removed-named", name = &name);
            offer_undo(text, move || self.change(removal.clone().undo(), t!("own-restored", name = &name)));
            Ok(())
        };
        self.change(remove, done);
    }
}

#[component]
fn Contents() -> impl IntoView {
    let shelf = Shelf {
        own: use_books().own(),
        listings: listings(),
        said: RwSignal::new(Ok(String::new())),
        status: NodeRef::new(),
    };
    Effect::new(move || {
        if adding::is_busy() {
            shelf.said.set(Ok(String::new()));
        }
    });
    on_cleanup(adding::forget_outcome);
    spawn_local(shelf.own.exchange_names());
    let has_any = Memo::new(move |_| !shelf.listings.read().is_empty());
    view! {
        <div class="stack">
            <div class="drop-zone">
                <div class="row centre">
                    <BookInput label=t!("own-choose-files") primary=Signal::derive(move || !has_any.get()) />
                    <BookInput label=t!("own-choose-folder") folder=true />
                </div>
                <p class="small muted">{t!("own-choose-how")}</p>
            </div>
            <Outcome />
            <p class="own-status" class:notice=move || shelf.said.read().is_err() role="status" tabindex="-1" node_ref=shelf.status>
                {move || shelf.said.get().unwrap_or_else(|error| say(&error))}
            </p>
            <For each=move || shelf.listings.get() key=|listing| listing.card.id.clone() let:first>
                <OwnSeries first shelf />
            </For>
            <KeepYourFiles listings=shelf.listings />
            <OfflineNote />
        </div>
    }
    .into_any()
}
