//! Books laid out by their covers, a few rows at a time.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    catalog::{shared_theme, slug},
    engine::TextHash,
    made_up::own_alone_id,
    shelves::BookCard,
};

use crate::{
    books::Listing,
    quiz::Cover,
    ui::{book_text, series_title},
    urls,
};

/// How many cards a list starts with. It fills whole rows of two, three, four or six.
pub const PAGE: u32 = 36;

/// Each book as a link to its own page.
pub fn book_links(books: Vec<BookCard>, label: String) -> AnyView {
    let link = |book: BookCard| {
        // A novel's card is what a series' card is to other books: the first tap on the way to a passage.
        let test_id = if book.series_name.is_none() { "series" } else { "book" };
        let address = urls::series(&book.id);
        let link = view! { <a class="book-tile" data-testid=test_id href=address>{face(&book)}</a> };
        themed(&book, link.into_any())
    };
    view! { <ul class="book-tiles" aria-label=label>{books.into_iter().map(link).collect_view()}</ul> }.into_any()
}

/// A list item in the colours of the book's own page, which tell plain bindings apart.
pub(super) fn themed(book: &BookCard, content: AnyView) -> AnyView {
    let slug = slug(&book.id);
    let theme = shared_theme(&slug);
    view! { <li data-series=slug data-theme=theme>{content}</li> }.into_any()
}

pub(super) fn cover(book: &BookCard) -> AnyView {
    view! { <Cover series=book.series.clone() title=book.title.clone() file=book.cover.clone() lazy=true /> }.into_any()
}

pub(super) fn title(book: &BookCard) -> AnyView {
    view! { <span class="book-title">{book_text(&book.title, TextLanguage::of(book.language.as_deref()))}</span> }
        .into_any()
}

pub(super) fn face(book: &BookCard) -> AnyView {
    let note = |class: &'static str, text: Option<String>| {
        text.filter(|text| !text.is_empty()).map(|text| view! { " " <span class=class><bdi>{text}</bdi></span> })
    };
    view! {
        {cover(book)}
        {title(book)}
        {note("book-author", book.author.clone())}
        {note("book-series", book.series_name.as_deref().map(series_title))}
    }
    .into_any()
}

/// A button that doubles `most`, while any are `left`. `label` words that count.
pub fn show_more(most: RwSignal<u32>, left: u32, label: fn(u32) -> String) -> Option<AnyView> {
    let more = move |_| most.update(|most| *most = most.saturating_mul(2));
    (left > 0).then(|| {
        view! { <p class="show-more"><button type="button" class="button" on:click=more>{label(left)}</button></p> }
            .into_any()
    })
}

/// The books of one of the player's own series.
pub fn own_books(listing: &Listing) -> Vec<BookCard> {
    let home = &listing.card;
    let card = |(key, title): &(TextHash, String)| {
        let (key, language) = (key.to_string(), listing.language_of(*key));
        let mut card = BookCard::new(own_alone_id(&home.id, &key), title.clone(), &home.id);
        card.author = home.author.clone();
        card.language = language.tag();
        card.series_name = Some(home.name.clone());
        card.cover = home.covers.iter().find(|file| file.name == key).cloned();
        card
    };
    listing.books.iter().map(card).collect()
}
