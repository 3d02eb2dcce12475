//! No spoilers: where a player says how far they have read.

mod book;
mod form;
mod place;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{catalog::Series, made_up::is_made_up};

use self::{book::Book, form::Form, place::Place};
use super::{
    book_by_book::book_by_book,
    scope::{provide_scope, series_page},
    stored::device,
};
use crate::{
    ui::{InBrowser, PageTitle, SeriesHeading, series_title},
    urls,
    words::t,
};

#[component]
pub fn NoSpoilers() -> impl IntoView {
    provide_scope();
    series_page("reading-page", false, |_, series| {
        view! {
            <PageTitle text=t!("quiz-tab-title", page = t!("reading-title"), series = series_title(&series.name)) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() language=series.language() heading=t!("reading-heading")>
                {t!("reading-explanation")}
            </SeriesHeading>
            <InBrowser>
                <ReadingForm series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

/// How many of a series' chapters are read, and how many there are.
pub(super) fn chapter_counts(series: &Series, limit: &[u32]) -> (u32, u32) {
    (limit.iter().sum(), (0..series.books.len() as u32).map(|book| series.chapter_count(book)).sum())
}

#[component]
fn ReadingForm(series: Arc<Series>) -> impl IntoView {
    let form = Form::new(series.clone());
    let status = move || {
        let series = form.series.read_value();
        match form.reading.read().as_ref().and_then(|reading| reading.limit(&series)) {
            Some(limit) => {
                let (read, total) = chapter_counts(&series, &limit);
                t!("reading-count", read, total)
            }
            None => t!("reading-everything"),
        }
    };
    // The books of a mix are in no reading order, and a large series has too many chapters for one list.
    let place = (series.books.len() > 1 && !is_made_up(&series.id) && !series.manifest.is_large()).then(|| {
        view! {
            <Place form />
            <h2>{t!("reading-book-by-book")}</h2>
        }
    });
    let all_read = move |_| form.change_all(t!("reading-all-done"), &|series| device().mark_all(series, true));
    let none_read = move |_| form.change_all(t!("reading-none-done"), &|series| device().mark_all(series, false));
    let titles = (0..).zip(&series.books).map(|(book, listed)| (book, listed.title.clone())).collect();
    let books =
        book_by_book(titles, Box::new(move |book: u32, title: String| view! { <Book form book title /> }.into_any()));
    view! {
        {place}
        <div class="row centre">
            <button type="button" class="button quiet" on:click=all_read>
                {t!("reading-all")}
            </button>
            <button type="button" class="button quiet" on:click=none_read>
                {t!("reading-none")}
            </button>
        </div>
        <div class="ticks">{books}</div>
        <div class="ticks-start">
            <p class="muted small" role="status">
                {status}
            </p>
            <a class="button primary" href=urls::series(&series.id)>
                {t!("reading-done")}
            </a>
        </div>
    }
    .into_any()
}
