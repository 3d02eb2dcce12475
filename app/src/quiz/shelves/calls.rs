//! The server functions for browsing the library's series and books.

use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    catalog::SeriesCard,
    daily::Day,
    engine::Seed,
    findings::Fault,
    shelves::{BookCard, Shelves},
};

use crate::api::ApiError;

/// How many series [`cards`] is asked about at once. It passes over the rest.
pub const MOST_CARDS: usize = 64;

pub trait ShelvesBackend: Send + Sync {
    fn shelves(&self, typed: &str, most_series: usize, most_books: usize) -> Shelves;
    fn books(&self, typed: &str, most: usize) -> Shelves;
    fn books_of(&self, series: &str) -> Vec<BookCard>;
    fn faults(&self, series: &str) -> Vec<Fault>;
    fn pick_mix(&self, seed: u64) -> Vec<BookCard>;
    fn card(&self, series: &str) -> Option<SeriesCard>;
    /// The day of the daily.
    fn today(&self) -> Option<Day>;
}

#[cfg(feature = "ssr")]
async fn call<T: Send + 'static>(work: impl FnOnce(&dyn ShelvesBackend) -> T + Send + 'static) -> Result<T, ApiError> {
    crate::api::call::<dyn ShelvesBackend, T>(|shelves| Ok(work(shelves))).await
}

/// `series` and `books` are the most to send of each.
#[server(name = GetShelves, endpoint = "library/shelves", input = GetUrl, client = crate::api::Timed)]
pub async fn shelves(#[server(default)] typed: String, series: u32, books: u32) -> Result<Shelves, ApiError> {
    call(move |shelves| shelves.shelves(&typed, series as usize, books as usize)).await
}

#[server(name = GetBooks, endpoint = "library/books", input = GetUrl, client = crate::api::Timed)]
pub async fn books(#[server(default)] typed: String, most: u32) -> Result<Shelves, ApiError> {
    call(move |shelves| shelves.books(&typed, most as usize)).await
}

#[server(name = GetBooksOf, endpoint = "library/books-of", input = GetUrl, client = crate::api::Timed)]
pub async fn books_of(series: String) -> Result<Vec<BookCard>, ApiError> {
    call(move |shelves| shelves.books_of(&series)).await
}

/// A series' problems as messages. The series itself has them in English, as programs read them.
#[server(name = GetFaults, endpoint = "library/faults", input = GetUrl, client = crate::api::Timed)]
pub async fn faults(series: String) -> Result<Vec<Fault>, ApiError> {
    call(move |shelves| shelves.faults(&series)).await
}

#[server(name = PickMix, endpoint = "library/pick", input = GetUrl, client = crate::api::Timed)]
pub async fn pick_mix(seed: Seed) -> Result<Vec<BookCard>, ApiError> {
    call(move |shelves| shelves.pick_mix(seed.bits())).await
}

/// `ids` has a slash between them, which no id holds. Today's date comes too.
#[server(name = GetCards, endpoint = "library/cards", input = GetUrl, client = crate::api::Timed)]
pub async fn cards(ids: String) -> Result<(Vec<SeriesCard>, Option<Day>), ApiError> {
    call(move |shelves| (ids.split('/').take(MOST_CARDS).filter_map(|id| shelves.card(id)).collect(), shelves.today()))
        .await
}
