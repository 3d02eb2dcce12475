//! What the browser asks the server about books.

use std::sync::Arc;

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use oracle_quiz::{
    catalog::{Catalog, Series},
    engine::{Fingerprint, Order, Place, PlaceKind, Prompt, Seed, Sheet, TextHash},
};
use serde::{Deserialize, Serialize};

use crate::api::ApiError;

/// The library, as the server has it.
pub trait BooksBackend: Send + Sync {
    fn catalog(&self) -> Result<Catalog, ApiError>;
    fn series(&self, id: &str) -> Result<Option<Arc<Series>>, ApiError>;
    /// `None` unless the series has the place, in a book whose text has this hash.
    fn prompt(&self, series: &str, text: TextHash, place: Place) -> Result<Option<Prompt>, ApiError>;
    fn sheet(&self, series: &Series, order: &Order) -> Result<Sheet, ApiError>;
}

#[server(name = GetCatalog, endpoint = "catalog", input = GetUrl, client = crate::api::Timed)]
pub async fn catalog() -> Result<Catalog, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(|books| books.catalog()).await
}

#[server(name = GetSeries, endpoint = "series", input = GetUrl, client = crate::api::Timed)]
pub async fn series(id: String) -> Result<Option<Arc<Series>>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| books.series(&id)).await
}

/// One question's text. `None` unless the book is still the one with this `text`.
#[server(name = GetPrompt, endpoint = "prompt", input = GetUrl, client = crate::api::Timed)]
pub async fn prompt(
    series: String,
    text: TextHash,
    book: u32,
    kind: PlaceKind,
    index: u32,
) -> Result<Option<Prompt>, ApiError> {
    let place = Place { book, kind, index };
    crate::api::call::<dyn BooksBackend, _>(move |books| books.prompt(&series, text, place)).await
}

/// The passages of a run of Pinpoint. `None` unless the series is still the one with this `fingerprint`.
#[server(name = GetSheet, endpoint = "pinpoint", input = Json, client = crate::api::Timed)]
pub async fn sheet(series: String, fingerprint: Fingerprint, order: Order) -> Result<Option<Sheet>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| {
        let series = books.series(&series)?.filter(|series| series.manifest.fingerprint() == fingerprint);
        series.map(|series| books.sheet(&series, &order)).transpose()
    })
    .await
}

/// All that a run needs to show its first question.
#[derive(Serialize, Deserialize)]
pub struct Start {
    pub series: Arc<Series>,
    pub seed: Seed,
    /// What the seed deals first, unless the series has no passage or its text can't be had.
    pub first: Option<(Place, Prompt)>,
}

/// The browser draws the seed, as it does for every run.
#[server(name = GetStart, endpoint = "start", input = GetUrl, client = crate::api::Timed)]
pub async fn start(id: String, seed: Seed) -> Result<Option<Start>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| {
        Ok(books.series(&id)?.map(|series| {
            let first = oracle_quiz::engine::first_place(&series, seed.into(), None).and_then(|place| {
                let text = series.manifest.book(place.book)?.text_hash();
                Some((place, books.prompt(&id, text, place).ok()??))
            });
            Start { series, seed, first }
        }))
    })
    .await
}
