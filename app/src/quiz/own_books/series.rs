//! One of the player's series, with what can be done to it.

use leptos::{ev::SubmitEvent, prelude::*};
use oracle_quiz::{
    catalog::{shared_theme, slug},
    engine::Token,
    own::MAX_NAME_CHARS,
};

use super::{Shelf, adding::BookInput, notices::unsaved_cause};
use crate::{
    books::own::{self, Listing},
    browser::database::DatabaseError,
    quiz::Covers,
    ui::{Confirm, Dialog, count},
    urls,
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
                    <h2 class="series-name">{name}</h2>
                    <p class="series-author">{move || card.read().author.clone()}</p>
                </div>
            </div>
            {move || listing.read().unsaved.map(|cause| view! { <Unsaved cause shelf /> })}
            <div class="row">
                <a class="button primary" href=urls::series(&id.read_value())>
                    "Play"
                </a>
                <button type="button" class="button quiet" on:click=move |_| renaming.set(true)>
                    "Rename"
                </button>
                <button type="button" class="button quiet" on:click=move |_| removing.set(true)>
                    "Remove"
                </button>
            </div>
            <Books id listing shelf />
            <Rename open=renaming id name shelf />
            <Confirm
                open=removing
                title=move || format!("Remove {}?", name.get())
                action="Remove the series"
                on_confirm=move || shelf.change(own::remove(id.get_value()), "The series was removed.")
            >
                <p>"Its books and your scores in it are removed from this browser. Your EPUB files aren’t touched."</p>
            </Confirm>
        </section>
    }
    .into_any()
}

#[component]
fn Unsaved(cause: DatabaseError, shelf: Shelf) -> impl IntoView {
    let cure = match cause {
        DatabaseError::Full => "Remove another series or free some space",
        DatabaseError::Blocked => "Allow site data",
    };
    let cause = unsaved_cause(cause);
    view! {
        <div class="notice warning" role="alert">
            <p>
                {format!("{cause}, so the latest changes to this series last only until you reload or leave. ")}
                {format!("You can play it now. {cure} to keep it.")}
            </p>
            <button type="button" class="button" on:click=move |_| shelf.change(own::save_again(), "")>
                "Try to keep it"
            </button>
        </div>
    }
    .into_any()
}

#[component]
fn Books(id: StoredValue<String>, listing: Memo<Listing>, shelf: Shelf) -> impl IntoView {
    let (removing, chosen) = (RwSignal::new(false), RwSignal::new((Token::default(), String::new())));
    let rows = move || {
        let books = listing.read().books.clone();
        // The last book goes with its series.
        let are_several = books.len() > 1;
        let row = |(key, title): (Token, String)| {
            let (shown, label) = (title.clone(), format!("Remove {title}"));
            let ask = move |_| {
                chosen.set((key, title.clone()));
                removing.set(true);
            };
            let remove = are_several.then(|| {
                view! {
                    <button type="button" class="button quiet" aria-label=label on:click=ask>
                        "Remove"
                    </button>
                }
            });
            view! { <li><span>{shown}</span> {remove}</li> }
        };
        books.into_iter().map(row).collect_view()
    };
    let remove =
        move || shelf.change(own::remove_book(id.get_value(), chosen.get_untracked().0), "The book was removed.");
    view! {
        <details class="own-list">
            <summary>{move || count(listing.read().card.book_count, "book")}</summary>
            <ol>{rows}</ol>
            <BookInput label="Add books" into=id.get_value() />
        </details>
        <Confirm open=removing title=move || format!("Remove {}?", chosen.read().1) action="Remove the book" on_confirm=remove>
            <p>"It is taken out of this series. Your EPUB file isn’t touched."</p>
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
        shelf.change(own::rename(id.get_value(), typed.get_untracked()), "The series was renamed.");
    };
    view! {
        <Dialog open title="Rename the series">
            <form class="stack" on:submit=save>
                <label class="field">"Name" <input type="text" maxlength=MAX_NAME_CHARS bind:value=typed /></label>
                <div class="row end">
                    <button type="button" class="button" on:click=move |_| open.set(false)>
                        "Cancel"
                    </button>
                    <button type="submit" class="button primary">
                        "Save"
                    </button>
                </div>
            </form>
        </Dialog>
    }
    .into_any()
}
