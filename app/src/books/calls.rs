//! What the browser asks the server about books.

use std::sync::Arc;

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use oracle_quiz::{
    abridged::SentSeries,
    catalog::{Catalog, Series},
    engine::{Fingerprint, Order, Place, PlaceKind, Prompt, Seed, Sheet, TextHash},
};
use serde::{Deserialize, Serialize};

use crate::api::ApiError;

/// The library, as the server has it.
pub trait BooksBackend: Send + Sync {
    fn catalog(&self) -> Result<Catalog, ApiError>;
    fn series(&self, id: &str) -> Result<Option<Arc<Series>>, ApiError>;
    /// For a request that wants only some books' text, which costs less. `needed` gives their indexes, or `None` if
    /// the series is not the one that the request means.
    fn series_in_play(
        &self,
        id: &str,
        needed: &dyn Fn(&Series) -> Option<Vec<u32>>,
    ) -> Result<Option<Arc<Series>>, ApiError>;
    /// `None` unless the series has the place, in a book whose text has this hash.
    fn prompt(&self, series: &str, text: TextHash, place: Place) -> Result<Option<Prompt>, ApiError>;
    fn sheet(&self, series: &Series, order: &Order) -> Result<Sheet, ApiError>;
}

#[server(name = GetCatalog, endpoint = "catalog", input = GetUrl, client = crate::api::Timed)]
pub async fn catalog() -> Result<Catalog, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(|books| books.catalog()).await
}

/// With `abridged`, a large series comes as [`oracle_quiz::abridged`] describes.
#[server(name = GetSeries, endpoint = "series", input = GetUrl, client = crate::api::Timed)]
pub async fn series(id: String, #[server(default)] abridged: bool) -> Result<Option<SentSeries>, ApiError> {
    let series = crate::api::call::<dyn BooksBackend, _>(move |books| books.series(&id)).await?;
    Ok(series.map(|series| SentSeries::new(series, abridged)))
}

/// What an abridged series lacks of a book: each chapter's opening words. There are none if the book is gone.
#[server(name = GetOpenings, endpoint = "openings", input = GetUrl, client = crate::api::Timed)]
pub async fn openings(series: String, text: TextHash) -> Result<Vec<String>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| {
        let series = books.series_in_play(&series, &|series| Some(vec![series.book_of(text)?]))?;
        let book = series.as_ref().and_then(|series| series.manifest.book(series.book_of(text)?));
        let chapters = book.into_iter().flat_map(|book| &book.chapters);
        Ok(chapters.map(|chapter| chapter.opening.clone().unwrap_or_default()).collect())
    })
    .await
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
        let needed = |it: &Series| (it.manifest.fingerprint() == fingerprint).then(|| order.books(&it.manifest));
        let series = books.series_in_play(&series, &needed)?;
        series.map(|series| books.sheet(&series, &order)).transpose()
    })
    .await
}

/// All that a run needs to show its first question.
#[derive(Serialize, Deserialize)]
pub struct Start {
    pub series: SentSeries,
    pub seed: Seed,
    /// What the seed deals first, unless the series has no passage or its text can't be had.
    pub first: Option<(Place, Prompt)>,
}

/// The browser draws the seed, as it does for every run.
#[server(name = GetStart, endpoint = "start", input = GetUrl, client = crate::api::Timed)]
pub async fn start(id: String, seed: Seed, #[server(default)] abridged: bool) -> Result<Option<Start>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| {
        Ok(books.series(&id)?.map(|series| {
            let first = oracle_quiz::engine::first_place(&series, seed.into(), None).and_then(|place| {
                let text = series.manifest.book(place.book)?.text_hash();
                Some((place, books.prompt(&id, text, place).ok()??))
            });
            Start { series: SentSeries::new(series, abridged), seed, first }
        }))
    })
    .await
}
