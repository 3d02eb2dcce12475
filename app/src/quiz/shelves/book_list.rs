//! A series' books, for its page. Each can be played alone.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    catalog::{Series, home_of, is_own},
    engine::MANY_BOOKS,
    made_up::{is_made_up, is_mix},
    shelves::{BookCard, Terms},
};

use super::{PAGE, book_links, calls, own_books, show_more};
use crate::{
    api::ApiError,
    books::{Books, use_books},
    browser,
    ui::{Load, series_text},
    urls,
    words::{t, t_view},
};

/// More books than this get a search box.
const FEW_BOOKS: usize = 18;
/// The page of a large series has much to download already, so it starts with fewer covers.
const FIRST_OF_MANY: u32 = 12;

/// It appears only in the browser, so put nothing below it that shouldn't move. For one book alone it names the
/// series instead. With no network it shows nothing, since a book alone couldn't be fetched either.
#[component]
pub fn BookList(series: Arc<Series>) -> impl IntoView {
    let (id, books) = (series.id.clone(), use_books());
    let load = Load::in_browser(move || cards_of(books, series.clone()));
    let content = move |outcome: Result<Vec<BookCard>, _>| match outcome.unwrap_or_default() {
        books if books.len() > 1 => several(&id, books),
        books => books.first().filter(|_| is_made_up(&id)).map(home_of_one).into_any(),
    };
    load.show_outcome(|| (), content)
}

/// The cards of a series' books. For a library series only the server knows the ids, which depend on file paths.
async fn cards_of(books: Books, series: Arc<Series>) -> Result<Vec<BookCard>, ApiError> {
    // The list is at the foot of the page, so the rest is drawn first.
    browser::frame_drawn().await;
    if !series.is_own() {
        return calls::books_of(series.id.clone()).await;
    }
    let home = home_of(&series, 0).map(|(home, _)| home);
    let listing = books.own().list().await.into_iter().find(|listing| Some(listing.card.id.as_str()) == home);
    let mut cards = listing.as_ref().map(own_books).unwrap_or_default();
    cards.retain(|card| card.id == series.id || card.series == series.id);
    Ok(cards)
}

fn several(id: &str, books: Vec<BookCard>) -> AnyView {
    let first = if books.len() > MANY_BOOKS { FIRST_OF_MANY } else { PAGE };
    let (typed, most) = (RwSignal::new(String::new()), RwSignal::new(first));
    let heading = if is_mix(id) { t!("book-list-of-mix") } else { t!("book-list") };
    let search = (books.len() > FEW_BOOKS).then(|| {
        let label = t!("book-list-search");
        view! { <input type="search" aria-label=label.clone() placeholder=label bind:value=typed /> }
    });
    let change = is_mix(id).then(|| view! { <a class="button" href=urls::mix_of(id)>{t!("book-list-change-mix")}</a> });
    // In one series by one author, every cover would have the same lines under it.
    let is_alike = books.windows(2).all(|pair| matches!(pair, [one, other] if one.author == other.author));
    let (has_one_series, label) = (!is_mix(id), heading.clone());
    let list = move || {
        let terms = Terms::new(&typed.read());
        let found: Vec<&BookCard> = books.iter().filter(|book| terms.is_empty() || book.matches(&terms)).collect();
        let shown = found.iter().take(most.get() as usize).map(|book| (*book).clone()).collect();
        let left = (found.len() as u32).saturating_sub(most.get());
        view! {
            {book_links(shown, label.clone())}
            {found.is_empty().then(|| view! { <p class="muted" role="status">{t!("book-list-none")}</p> })}
            {show_more(most, left, |count| t!("shelf-more-books", count))}
        }
    };
    view! {
        <section class="book-list" class:one-author=is_alike class:one-series=has_one_series aria-labelledby="book-list">
            <div class="book-list-head">
                <h2 id="book-list">{heading}</h2>
                {search}
                {change}
            </div>
            {list}
        </section>
    }
    .into_any()
}

fn home_of_one(book: &BookCard) -> AnyView {
    let home = book.series_name.clone().map(|name| {
        let link = view! { <a href=urls::series(&book.series)>{series_text(&name, TextLanguage::default())}</a> };
        view! { <span>{t_view!("book-list-part-of"; link = link)}</span> }
    });
    let mix = (!is_own(&book.id)).then(|| view! { <a href=urls::mix_of(&book.id)>{t!("book-list-mix-it")}</a> });
    view! { <p class="book-home small muted">{home} " " {mix}</p> }.into_any()
}
