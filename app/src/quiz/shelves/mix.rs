//! The page on which books are picked for a mix.

use leptos::{prelude::*, task::spawn_local};
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use oracle_quiz::{
    engine::Seed,
    made_up::{MOST_IN_MIX, book_alone, id_of},
    shelves::{BookCard, Shelves},
};

use super::{
    PAGE, calls, show_more,
    tiles::{cover, face, themed, title},
};
use crate::{
    api::ApiError,
    browser,
    ui::{Load, Page, offer_undo},
    urls,
    words::{say, t},
};

/// The books of the mix so far.
#[derive(Clone, Copy)]
struct Picked(RwSignal<Vec<BookCard>>);

impl Picked {
    fn has(self, id: &str) -> bool {
        self.0.read().iter().any(|book| book.id == id)
    }

    fn is_full(self) -> bool {
        self.0.read().len() >= MOST_IN_MIX
    }

    fn add(self, book: BookCard) {
        self.0.try_update(|books| {
            if books.len() < MOST_IN_MIX && books.iter().all(|other| other.id != book.id) {
                books.push(book);
            }
        });
    }

    fn take_out(self, id: &str) {
        self.0.update(|books| books.retain(|book| book.id != id));
    }

    /// `None` until a book is picked.
    fn series_id(self) -> Option<String> {
        let codes: Vec<_> = self.0.read().iter().filter_map(|book| book_alone(&book.id)).collect();
        (!codes.is_empty()).then(|| id_of(&codes))
    }
}

#[component]
pub fn MixPage() -> impl IntoView {
    let picked = picks_in_address();
    let (typed, most) = (RwSignal::new(String::new()), RwSignal::new(PAGE));
    let load = Load::rendered(move || calls::books(typed.get(), most.get())).keeping_content();
    view! {
        <Page title=t!("mix-title") class="mix-page wide">
            <div class="title-page">
                <h1>{t!("mix-title")}</h1>
                <p class="lede">{t!("mix-lede")}</p>
            </div>
            <Tray picked />
            <div class="mix-books">
                <input type="search" aria-label=t!("shelf-search") placeholder=t!("shelf-search") bind:value=typed />
                {load.show(t!("mix-loading"), move |found| choices(found, picked, most))}
            </div>
        </Page>
    }
}

/// The address follows the picks, so that they outlast a reload and the Back button.
fn picks_in_address() -> Picked {
    let picked = Picked(RwSignal::default());
    let (earlier, navigate) = (use_query_map().read_untracked().get("books"), use_navigate());
    let earlier = Load::in_browser(move || {
        let id = earlier.clone();
        async move { if let Some(id) = id { calls::books_of(id).await } else { Ok(Vec::new()) } }
    });
    Effect::new(move || earlier.get().into_iter().flatten().for_each(|book| picked.add(book)));
    Effect::new(move |last: Option<Option<String>>| {
        let id = picked.series_id();
        if last.is_some_and(|last| last != id) {
            let options = NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() };
            navigate(&id.as_deref().map_or_else(urls::mix, urls::mix_of), options);
        }
        id
    });
    picked
}

fn choices(found: Shelves, picked: Picked, most: RwSignal<u32>) -> AnyView {
    let left = found.book_count.saturating_sub(found.books.len() as u32);
    let nothing =
        found.books.is_empty().then(|| view! { <p class="muted" role="status">{t!("shelf-found-nothing")}</p> });
    let choice = |book: &BookCard| {
        let (id, card) = (book.id.clone(), book.clone());
        let is_picked = Signal::derive(move || picked.has(&id));
        let toggle = move |_| if is_picked.get() { picked.take_out(&card.id) } else { picked.add(card.clone()) };
        let is_barred = move || picked.is_full() && !is_picked.get();
        let label = view! {
            <label class="book-tile">
                <input type="checkbox" prop:checked=is_picked disabled=is_barred on:change=toggle />
                {face(book)}
            </label>
        };
        themed(book, label.into_any())
    };
    view! {
        <ul class="book-tiles" aria-label=t!("shelf-books")>
            {found.books.iter().map(choice).collect_view()}
        </ul>
        {nothing}
        {show_more(most, left, |count| t!("shelf-more-books", count))}
    }
    .into_any()
}

/// The mix so far, and the way to play it.
#[component]
fn Tray(picked: Picked) -> impl IntoView {
    let failure = RwSignal::new(None::<ApiError>);
    let pick_for_me = move |_| {
        spawn_local(async move {
            let books = calls::pick_mix(Seed::new(browser::random_seed())).await;
            failure.try_set(books.as_ref().err().cloned());
            let before = books.ok().and_then(|books| picked.0.try_update(|old| std::mem::replace(old, books)));
            if let Some(before) = before.filter(|before| !before.is_empty()) {
                offer_undo(t!("mix-picked-for-you"), move || drop(picked.0.try_set(before.clone())));
            }
        });
    };
    let count = move || match picked.0.read().len() {
        MOST_IN_MIX.. => t!("mix-full", most = MOST_IN_MIX),
        count => t!("mix-count", count),
    };
    let is_empty = move || picked.0.read().is_empty();
    let play = move || {
        let link = |id: String| view! { <a class="button primary" href=urls::series(&id)>{t!("mix-play")}</a> };
        picked.series_id().map(link)
    };
    view! {
        <section class="mix-tray" aria-label=t!("mix-yours")>
            <p class="small" role="status">{count}</p>
            <div class="mix-picks">
                {move || is_empty().then(|| view! { <p class="small muted">{t!("mix-empty", most = MOST_IN_MIX)}</p> })}
                <ul>
                    <For each=move || picked.0.get() key=|book| book.id.clone() children=move |book| pick(book, picked) />
                </ul>
            </div>
            <div class="mix-actions">
                <button type="button" class="button" class:primary=is_empty on:click=pick_for_me>
                    {t!("mix-pick-for-me")}
                </button>
                {play}
            </div>
            {move || failure.get().map(|error| view! { <p class="notice error" role="alert">{say(&error)}</p> })}
        </section>
    }
}

fn pick(book: BookCard, picked: Picked) -> AnyView {
    let card = book.clone();
    let take_out = move |_| {
        picked.take_out(&card.id);
        let card = card.clone();
        offer_undo(t!("mix-taken-out", title = &card.title), move || picked.add(card.clone()));
    };
    let button = view! {
        <button type="button" aria-label=t!("mix-take-out", title = &book.title) on:click=take_out>
            {cover(&book)}
            {title(&book)}
        </button>
    };
    themed(&book, button.into_any())
}
