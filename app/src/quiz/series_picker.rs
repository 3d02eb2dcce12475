//! The first page: what a player left unfinished, and the shelf of series and novels.

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    catalog::{SeriesCard, is_own, shared_theme, slug},
    shelves::{BookCard, Shelves, Terms},
};
use oracle_words::{Worded, msg};

use super::{
    covers::Covers,
    shelves::{self, ComingBack, PAGE, book_links, show_more},
    stored, use_go,
};
use crate::{
    api::ApiError,
    books::{Library, Listing, use_books},
    quiz::own_books,
    ui::{InBrowser, Load, Page, Unfurl, book_text, series_text, sign},
    urls,
    words::{say, t, t_view},
};

/// With more series than this, covers are fetched only as they come into view.
const FEW_SERIES: usize = 8;

/// What the player is looking for. The server sends only so many cards, so a large library is as quick as a small one.
#[derive(Clone, Copy)]
struct Looking {
    typed: RwSignal<String>,
    most_series: RwSignal<u32>,
    most_books: RwSignal<u32>,
    own: RwSignal<Vec<Listing>>,
}

impl Looking {
    fn is_searching(self) -> bool {
        !self.typed.read().trim().is_empty()
    }

    /// The player's own series and books that were asked for. The server never hears of them.
    fn own_found(self) -> (Vec<SeriesCard>, Vec<BookCard>) {
        let typed = self.typed.read();
        let (terms, mut series, mut books) = (Terms::new(&typed), Vec::new(), Vec::new());
        for listing in self.own.read().iter() {
            let is_found = listing.card.matches(&typed);
            series.extend(is_found.then(|| listing.card.clone()));
            // A series of one book is that book already.
            if !terms.is_empty() && (listing.books.len() > 1 || !is_found) {
                books.extend(shelves::own_books(listing).into_iter().filter(|book| book.matches(&terms)));
            }
        }
        (series, books)
    }
}

#[component]
pub fn SeriesPicker() -> impl IntoView {
    let books = use_books();
    if !cfg!(feature = "ssr")
        && let Some(id) = stored::last_series()
    {
        books.prefetch_series(id);
    }
    let own = own_books::listings();
    let looking =
        Looking { typed: RwSignal::default(), most_series: RwSignal::new(PAGE), most_books: RwSignal::new(PAGE), own };
    let load =
        Load::rendered(move || books.library(looking.typed.get(), looking.most_series.get(), looking.most_books.get()));
    let load = load.keeping_content();
    let retry = Callback::new(move |()| load.reload());
    let last_played = RwSignal::new(None);
    Effect::new(move || last_played.set(stored::last_series()));
    let shelf = move |library| view! { <Shelf library looking last_played=last_played.into() retry /> };
    let content = move |outcome| match outcome {
        Ok(library) => shelf(library).into_any(),
        Err(error) => view! { {load.failure(error)} {shelf(Library::default())} }.into_any(),
    };
    view! {
        <Page title=t!("shelf-title") class="first-page wide">
            <Unfurl title=t!("site-name") description=t!("site-description") />
            <div class="welcome">
                <div class="title-page">
                    <h1>{t!("shelf-heading")}</h1>
                    <p class="lede">{t!("site-description")}</p>
                    <span class="title-strip"></span>
                </div>
                <ComingBack />
            </div>
            <InBrowser>
                <own_books::DropZone listings=own />
            </InBrowser>
            <Search looking />
            {load.show_outcome(sign(t!("loading-shelves")), content)}
        </Page>
    }
}

/// Each answer of the server's is drawn into the same elements, so the focus stays and the count is read out.
#[component]
fn Shelf(
    library: Library,
    looking: Looking,
    last_played: Signal<Option<String>>,
    retry: Callback<()>,
) -> impl IntoView {
    let Library {
        shelves: Shelves { series, series_count, books, book_count, starter_only, notice_messages, .. },
        unreached,
    } = library;
    let is_search = looking.is_searching();
    let outcome = move || {
        let (own_series, own_books) = looking.own_found();
        match (series_count + own_series.len() as u32, book_count + own_books.len() as u32) {
            _ if !is_search => String::new(),
            (0, 0) => t!("shelf-found-nothing"),
            (series, books) => t!("shelf-found", series, books),
        }
    };
    let series_left = series_count.saturating_sub(series.len() as u32);
    let books_left = book_count.saturating_sub(books.len() as u32);
    let is_among_many = series.len() > FEW_SERIES;
    let cards = move |series: Vec<SeriesCard>| {
        series.into_iter().map(|card| view! { <Card card last_played is_among_many /> }).collect_view()
    };
    let own_series = Memo::new(move |_| looking.own_found().0);
    let notices = notice_messages.into_iter().map(|notice| view! { <p class="notice warning">{say(&notice)}</p> });
    view! {
        {unreached.map(|error| view! { <Unreached error retry /> })}
        <p class="shelf-found small muted" role=is_search.then_some("status") aria-live="polite">{outcome}</p>
        <ul class="shelf" aria-label=t!("shelf-list")>{move || cards(own_series.get())} {cards(series)}</ul>
        {show_more(looking.most_series, series_left, |count| t!("shelf-more-series", count))}
        {move || book_shelf(t!("shelf-own-books"), looking.own_found().1)}
        {book_shelf(if is_search { t!("shelf-books") } else { t!("shelf-novels") }, books)}
        {show_more(looking.most_books, books_left, |count| t!("shelf-more-books", count))}
        <own_books::Offer />
        <div class="stack measure">{notices.collect_view()} {starter_only.then(|| view! { <HowToAddBooks /> })}</div>
    }
}

fn book_shelf(heading: String, books: Vec<BookCard>) -> Option<AnyView> {
    (!books.is_empty())
        .then(|| view! { <h2 class="shelf-heading">{heading.clone()}</h2> {book_links(books, heading)} }.into_any())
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

/// Enter opens the first thing that is found. It asks for that itself, since the list may be a letter behind.
#[component]
fn Search(looking: Looking) -> impl IntoView {
    let (books, go, typed) = (use_books(), use_go(false), looking.typed);
    let open_first = move |event: SubmitEvent| {
        event.prevent_default();
        if !looking.is_searching() {
            return;
        }
        let (asked, go) = (typed.get(), go.clone());
        spawn_local(async move {
            let Library { shelves, .. } = books.library(asked.clone(), 1, 1).await.unwrap_or_default();
            if typed.try_get_untracked() == Some(asked) {
                let (own_series, own_books) = untrack(|| looking.own_found());
                let series = own_series.first().or(shelves.series.first()).map(|card| &card.id);
                if let Some(id) = series.or(own_books.first().or(shelves.books.first()).map(|book| &book.id)) {
                    go(&urls::series(id));
                }
            }
        });
    };
    view! {
        <div class="shelf-tools">
            <form role="search" on:submit=open_first>
                <input type="search" aria-label=t!("shelf-search") placeholder=t!("shelf-search-hint") bind:value=typed />
            </form>
            <a class="button" href=urls::mix()>{t!("shelf-mix")}</a>
        </div>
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
                    <span class="series-name">{series_text(&card.name, TextLanguage::default())}</span>
                    {card.author.map(|author| view! { <span class="series-author">{book_text(&author, TextLanguage::default())}</span> })}
                    <span class="series-facts">{facts.join(" · ")}</span>
                    {move || is_last().then(|| view! { <span class="tag">{t!("shelf-last-played")}</span> })}
                </span>
            </a>
        </li>
    }
    .into_any()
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
