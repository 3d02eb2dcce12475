//! One of the player's series, with what can be done to it.

use leptos::{ev::SubmitEvent, prelude::*};
use oracle_quiz::{
    catalog::{shared_theme, slug},
    engine::TextHash,
    own::MAX_NAME_CHARS,
};

use super::{Shelf, adding::BookInput};
use crate::{
    books::Listing,
    browser::database::DatabaseError,
    quiz::Covers,
    ui::{Confirm, Dialog, book_text},
    urls,
    words::t,
};

#[component]
pub fn OwnSeries(first: Listing, shelf: Shelf) -> impl IntoView {
    let id = StoredValue::new(first.card.id.clone());
    let slug = slug(&first.card.id);
    let theme = shared_theme(&slug);
    let listing = Memo::new(move |_| {
        shelf.listings.read().iter().find(|listing| listing.card.id == first.card.id).unwrap_or(&first).clone()
    });
    let card = Memo::new(move |_| listing.read().card.clone());
    let name = Signal::derive(move || card.read().name.clone());
    let covers = move || {
        let card = card.get();
        view! { <Covers series=card.id name=card.name covers=card.covers /> }
    };
    let (renaming, removing) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <section class="card own-series" aria-label=name data-series=slug data-theme=theme>
            <div class="own-head">
                {covers}
                <div>
                    <h2 class="series-name"><bdi>{name}</bdi></h2>
                    <p class="series-author">{move || card.read().author.clone()}</p>
                </div>
            </div>
            {move || listing.read().unsaved.map(|cause| view! { <Unsaved cause shelf /> })}
            <div class="row">
                <a class="button primary" href=urls::series(&id.read_value())>
                    {t!("own-play")}
                </a>
                <button type="button" class="button quiet" on:click=move |_| renaming.set(true)>
                    {t!("own-rename")}
                </button>
                <button type="button" class="button quiet" on:click=move |_| removing.set(true)>
                    {t!("own-remove")}
                </button>
            </div>
            <BookList id listing shelf />
            <Rename open=renaming id name shelf />
            <Confirm
                open=removing
                title=move || t!("own-remove-question", name = name.get())
                action=t!("own-remove-series")
                on_confirm=move || shelf.remove(shelf.own.remove(id.get_value()), name.get_untracked(), t!("own-series-removed"))
            >
                <p>{t!("own-remove-series-effect")}</p>
            </Confirm>
        </section>
    }
    .into_any()
}

#[component]
fn Unsaved(cause: DatabaseError, shelf: Shelf) -> impl IntoView {
    let warning = match cause {
        DatabaseError::Full => t!("own-unsaved-full"),
        DatabaseError::Blocked => t!("own-unsaved-blocked"),
    };
    view! {
        <div class="notice warning" role="alert">
            <p>{warning}</p>
            <button type="button" class="button" on:click=move |_| shelf.change(shelf.own.save_again(), String::new())>
                {t!("own-save-again")}
            </button>
        </div>
    }
    .into_any()
}

#[component]
fn BookList(id: StoredValue<String>, listing: Memo<Listing>, shelf: Shelf) -> impl IntoView {
    let (removing, chosen) = (RwSignal::new(false), RwSignal::new((TextHash::default(), String::new())));
    let rows = move || {
        let books = listing.read().books.clone();
        // The last book goes with its series.
        let are_several = books.len() > 1;
        let row = |(key, title): (TextHash, String)| {
            let (shown, label) =
                (book_text(&title, listing.read().language_of(key)), t!("own-remove-named", name = &title));
            let ask = move |_| {
                chosen.set((key, title.clone()));
                removing.set(true);
            };
            let remove = are_several.then(|| {
                view! {
                    <button type="button" class="button quiet" aria-label=label on:click=ask>
                        {t!("own-remove")}
                    </button>
                }
            });
            view! { <li><span>{shown}</span> {remove}</li> }
        };
        books.into_iter().map(row).collect_view()
    };
    let remove = move || {
        let (book, title) = chosen.get_untracked();
        shelf.remove(shelf.own.remove_book(id.get_value(), book), title, t!("own-book-removed"));
    };
    view! {
        <details class="own-list">
            <summary>{move || t!("book-count", count = listing.read().card.book_count)}</summary>
            <ol>{rows}</ol>
            <BookInput label=t!("own-add-books") into=id.get_value() />
        </details>
        <Confirm open=removing title=move || t!("own-remove-question", name = chosen.get().1) action=t!("own-remove-book") on_confirm=remove>
            <p>{t!("own-remove-book-effect")}</p>
        </Confirm>
    }
    .into_any()
}

#[component]
fn Rename(open: RwSignal<bool>, id: StoredValue<String>, name: Signal<String>, shelf: Shelf) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    Effect::new(move || {
        if open.get() {
            typed.set(name.get_untracked());
        }
    });
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        open.set(false);
        shelf.change(shelf.own.rename(id.get_value(), typed.get_untracked()), t!("own-renamed"));
    };
    view! {
        <Dialog open title=t!("own-rename-title")>
            <form class="stack" on:submit=save>
                <label class="field">{t!("own-rename-name")} <input type="text" maxlength=MAX_NAME_CHARS bind:value=typed /></label>
                <div class="row end">
                    <button type="button" class="button" on:click=move |_| open.set(false)>
                        {t!("ui-cancel")}
                    </button>
                    <button type="submit" class="button primary">
                        {t!("own-rename-save")}
                    </button>
                </div>
            </form>
        </Dialog>
    }
    .into_any()
}
