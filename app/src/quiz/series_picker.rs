//! The first page: the shelf of series.

use leptos::{ev::SubmitEvent, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use oracle_quiz::catalog::{SeriesCard, is_own, shared_theme, slug};

use super::{covers::Covers, next_run, stored};
use crate::{
    api::ApiError,
    books::{self, Library, own::Listing},
    quiz::own_books,
    ui::{InBrowser, Load, Page, Unfurl, count, is_hydrated, sign},
    urls,
    words::t,
};

/// More series than this get a search box.
const FEW_SERIES: usize = 8;

/// The server draws only this many cards and the browser the rest, so that a large library is as quick to serve.
const FIRST_CARDS: usize = 12;

#[component]
pub fn SeriesPicker() -> impl IntoView {
    if !cfg!(feature = "ssr")
        && let Some(id) = stored::last_series()
    {
        books::expect_series(id, next_run::set_seed);
    }
    let load = Load::rendered(books::library);
    let retry = Callback::new(move |()| load.reload());
    let own = own_books::listings();
    let content = move |outcome| match outcome {
        Ok(library) => view! { <Shelf library own retry /> }.into_any(),
        Err(error) => view! { {load.failure(error)} <Shelf library=Library::default() own retry /> }.into_any(),
    };
    view! {
        <Page title="Choose a series" class="wide">
            <Unfurl title="Chapter Oracle" description="Read a passage. Name its book, then its chapter." />
            <div class="title-page">
                <h1>"How well do you know your books?"</h1>
                <p class="lede">"Read a passage. Name its book, then its chapter."</p>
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
        <ul class="shelf" aria-label="Series">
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
        ApiError::Offline => "The server can’t be reached.".to_owned(),
        error => error.to_string(),
    };
    view! {
        <div class="notice dismissible measure" role="status">
            <p>{cause} " These series are on this device, and play without it."</p>
            <button type="button" class="button quiet" on:click=move |_| retry.run(())>
                "Try again"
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
        0 => "No series has that in its name or author.".to_owned(),
        number => format!("{number} series found."),
    };
    view! {
        <form class="shelf-search" role="search" on:submit=open_first>
            <input type="search" aria-label="Find a series" placeholder="Find a series or an author" bind:value=typed />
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
    let mut facts = count(card.book_count, "book");
    if card.problem_count > 0 {
        facts += &format!(" · {}", count(card.problem_count, "problem"));
    }
    if is_own(&card.id) {
        facts += " · your own";
    }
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
                    <span class="series-facts">{facts}</span>
                    {move || is_last().then(|| view! { <span class="tag">"Last played"</span> })}
                </span>
            </a>
        </li>
    }
}

#[component]
fn HowToAddBooks() -> impl IntoView {
    view! {
        <aside class="notice" aria-labelledby="add-books">
            <h2 id="add-books">"Put books on these shelves"</h2>
            <p>
                "These tales come with the site, retold by a language model. If you are the host, make a folder in "
                <code>"books/"</code> " for each series, put its EPUB files in it, and reload this page."
            </p>
        </aside>
    }
}
