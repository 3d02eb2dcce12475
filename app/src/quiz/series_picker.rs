//! The first page: the shelf of series.

use leptos::{ev::SubmitEvent, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use oracle_quiz::catalog::{SeriesCard, is_own, shared_theme, slug};
use oracle_words::{Worded, msg};

use super::{covers::Covers, stored};
use crate::{
    api::ApiError,
    books::{Library, Listing, use_books},
    quiz::own_books,
    ui::{InBrowser, Load, Page, Unfurl, is_hydrated, sign},
    urls,
    words::{t, t_view},
};

/// More series than this get a search box.
const FEW_SERIES: usize = 8;

/// The server draws only this many cards and the browser the rest, so that a large library is as quick to serve.
const FIRST_CARDS: usize = 12;

#[component]
pub fn SeriesPicker() -> impl IntoView {
    let books = use_books();
    if !cfg!(feature = "ssr")
        && let Some(id) = stored::last_series()
    {
        books.prefetch_series(id);
    }
    let load = Load::rendered(move || books.library());
    let retry = Callback::new(move |()| load.reload());
    let own = own_books::listings();
    let content = move |outcome| match outcome {
        Ok(library) => view! { <Shelf library own retry /> }.into_any(),
        Err(error) => view! { {load.failure(error)} <Shelf library=Library::default() own retry /> }.into_any(),
    };
    view! {
        <Page title=t!("shelf-title") class="wide">
            <Unfurl title=t!("site-name") description=t!("site-description") />
            <div class="title-page">
                <h1>{t!("shelf-heading")}</h1>
                <p class="lede">{t!("site-description")}</p>
            </div>
            <InBrowser>
                <own_books::Dropped listings=own />
            </InBrowser>
            {load.show_outcome(sign(t!("loading-shelves")), content)}
        </Page>
    }
}

#[component]
fn Shelf(library: Library, own: RwSignal<Vec<Listing>>, retry: Callback<()>) -> impl IntoView {
    let Library { catalog, unreached } = library;
    let last_played = RwSignal::new(None);
    Effect::new(move || last_played.set(stored::last_series()));
    let (typed, hydrated) = (RwSignal::new(String::new()), is_hydrated());
    let is_searchable = catalog.series.len() > FEW_SERIES;
    let found: Memo<Vec<SeriesCard>> = Memo::new(move |_| {
        let (typed, most) = (typed.read(), if hydrated.get() { usize::MAX } else { FIRST_CARDS });
        let is_found = |card: &&SeriesCard| typed.is_empty() || card.matches(&typed);
        own.read()
            .iter()
            .map(|listing| &listing.card)
            .chain(&catalog.series)
            .filter(is_found)
            .take(most)
            .cloned()
            .collect()
    });
    let notices = catalog.notices.into_iter().map(|notice| view! { <p class="notice warning">{notice}</p> });
    view! {
        {unreached.map(|error| view! { <Unreached error retry /> })}
        {is_searchable.then(|| view! { <own_books::Offer /> <Search typed found /> })}
        <ul class="shelf" aria-label=t!("shelf-list")>
            <For each=move || found.get() key=|card| (card.id.clone(), card.book_count) let:card>
                <Card card last_played=last_played.into() is_among_many=is_searchable />
            </For>
        </ul>
        {(!is_searchable).then(|| view! { <own_books::Offer /> })}
        <div class="stack measure">
            {notices.collect_view()} {catalog.starter_only.then(|| view! { <HowToAddBooks /> })}
        </div>
    }
}

#[component]
fn Unreached(error: ApiError, retry: Callback<()>) -> impl IntoView {
    let cause = match error {
        ApiError::Offline => msg!("shelf-offline"),
        error => error.message(),
    };
    view! {
        <div class="notice dismissible measure" role="status">
            <p>{t!("shelf-unreached", cause)}</p>
            <button type="button" class="button quiet" on:click=move |_| retry.run(())>
                {t!("ui-try-again")}
            </button>
        </div>
    }
    .into_any()
}

/// Enter opens the first series that was found.
#[component]
fn Search(typed: RwSignal<String>, found: Memo<Vec<SeriesCard>>) -> impl IntoView {
    let navigate = use_navigate();
    let open_first = move |event: SubmitEvent| {
        event.prevent_default();
        let first = found.with(|found| found.first().map(|card| urls::series(&card.id)));
        if let Some(address) = first.filter(|_| !typed.read().trim().is_empty()) {
            navigate(&address, NavigateOptions { resolve: false, ..NavigateOptions::default() });
        }
    };
    let outcome = move || match found.read().len() {
        _ if typed.read().trim().is_empty() => String::new(),
        count => t!("shelf-found", count),
    };
    view! {
        <form class="shelf-search" role="search" on:submit=open_first>
            <input type="search" aria-label=t!("shelf-search") placeholder=t!("shelf-search-hint") bind:value=typed />
            <p class="small muted" role="status">
                {outcome}
            </p>
        </form>
    }
    .into_any()
}

#[component]
fn Card(card: SeriesCard, last_played: Signal<Option<String>>, is_among_many: bool) -> impl IntoView {
    let slug = slug(&card.id);
    let theme = shared_theme(&slug);
    let mut facts = vec![t!("book-count", count = card.book_count)];
    facts.extend((card.problem_count > 0).then(|| t!("shelf-problem-count", count = card.problem_count)));
    facts.extend(is_own(&card.id).then(|| t!("shelf-own")));
    let address = urls::series(&card.id);
    let id = card.id.clone();
    let is_last = move || last_played.read().as_ref() == Some(&id);
    view! {
        <li data-series=slug data-theme=theme>
            <a class="series-card" data-testid="series" href=address>
                <Covers series=card.id name=card.name.clone() covers=card.covers lazy=is_among_many />
                <span class="series-card-text">
                    <span class="series-name">{card.name}</span>
                    {card.author.map(|author| view! { <span class="series-author">{author}</span> })}
                    <span class="series-facts">{facts.join(" · ")}</span>
                    {move || is_last().then(|| view! { <span class="tag">{t!("shelf-last-played")}</span> })}
                </span>
            </a>
        </li>
    }
}

#[component]
fn HowToAddBooks() -> impl IntoView {
    view! {
        <aside class="notice" aria-labelledby="add-books">
            <h2 id="add-books">{t!("shelf-add-books")}</h2>
            <p>{t_view!("shelf-add-books-how"; folder = view! { <code>"books/"</code> })}</p>
        </aside>
    }
}
