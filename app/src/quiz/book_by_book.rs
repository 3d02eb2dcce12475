//! A list with something for each book of a series.

use leptos::prelude::*;
use oracle_quiz::{
    engine::MANY_BOOKS,
    shelves::{Terms, plain},
};

use super::shelves::{PAGE, show_more};
use crate::words::t;

/// Draws a book, given its index and title.
pub type Draw = Box<dyn Fn(u32, String) -> AnyView + Send + Sync>;

/// `books` has each one's index and title. Of many, only the first are drawn, under a search box.
pub fn book_by_book(books: Vec<(u32, String)>, draw: Draw) -> AnyView {
    if books.len() <= MANY_BOOKS {
        return books.into_iter().map(|(book, title)| draw(book, title)).collect_view().into_any();
    }
    let (typed, most) = (RwSignal::new(String::new()), RwSignal::new(PAGE));
    let words: Vec<String> = books.iter().map(|(_, title)| plain(&[title.as_str()])).collect();
    let list = move || {
        let terms = Terms::new(&typed.read());
        let found: Vec<_> = books.iter().zip(&words).filter(|(_, words)| terms.are_in(words)).collect();
        let shown =
            found.iter().take(most.get() as usize).map(|((book, title), _)| untrack(|| draw(*book, title.clone())));
        let shown = shown.collect_view();
        let none = found.is_empty().then(|| view! { <p class="muted" role="status">{t!("book-list-no-title")}</p> });
        let left = (found.len() as u32).saturating_sub(most.get());
        let more = show_more(most, left, |count| t!("shelf-more-books", count));
        (shown, none, more).into_any()
    };
    let label = t!("book-list-search");
    view! {
        <input type="search" class="book-finder" aria-label=label.clone() placeholder=label bind:value=typed />
        {list}
    }
    .into_any()
}
