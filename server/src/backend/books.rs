//! The library, for the app.

use std::sync::Arc;

use oracle_app::{api::ApiError, books::BooksBackend, pages::CheckBackend};
use oracle_games::{
    catalog::{Catalog, Series},
    findings::Findings,
    quiz::{Order, Place, Prompt, Sheet, TextHash},
};
use oracle_words::Worded;

use crate::state::AppState;

impl CheckBackend for AppState {
    fn findings(&self) -> Findings {
        self.library.findings()
    }
}

impl BooksBackend for AppState {
    fn catalog(&self) -> Result<Catalog, ApiError> {
        Ok(self.library.catalog())
    }

    fn series(&self, id: &str) -> Result<Option<Arc<Series>>, ApiError> {
        self.library.series(id).map_err(|error| ApiError::Unavailable(error.message()))
    }

    fn prompt(&self, series: &str, text: TextHash, place: Place) -> Result<Option<Prompt>, ApiError> {
        let Some(series) = self.series(series)? else { return Ok(None) };
        // The library takes a place that it lacks for a fault in its index, and reads the book again.
        let exists = series
            .manifest
            .book(place.book)
            .is_some_and(|book| book.text_hash() == text && book.has(place.kind, place.index));
        let prompts = self.library.prompts(&series, exists.then_some(place).as_slice());
        Ok(prompts.map_err(|error| ApiError::Unavailable(error.message()))?.pop())
    }

    fn sheet(&self, series: &Series, order: &Order) -> Result<Sheet, ApiError> {
        order
            .fill(&series.manifest, &self.library.pages(series))
            .map_err(|error| ApiError::Unavailable(error.message()))
    }
}
