//! Answers the app's server functions about the library's books.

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

    fn series_in_play(
        &self,
        id: &str,
        needed: &dyn Fn(&Series) -> Option<Vec<u32>>,
    ) -> Result<Option<Arc<Series>>, ApiError> {
        let series = self.library.series_in_play(id, needed).map_err(|error| ApiError::Unavailable(error.message()))?;
        Ok(series.filter(|series| needed(series).is_some()))
    }

    fn prompt(&self, series: &str, text: TextHash, place: Place) -> Result<Option<Prompt>, ApiError> {
        let needed = |series: &Series| {
            let book = series.manifest.book(place.book)?;
            (book.text_hash() == text && book.has(place.kind, place.index)).then(|| vec![place.book])
        };
        let Some(series) = self.series_in_play(series, &needed)? else { return Ok(None) };
        let prompts = self.library.prompts(&series, &[place]);
        Ok(prompts.map_err(|error| ApiError::Unavailable(error.message()))?.pop())
    }

    fn sheet(&self, series: &Series, order: &Order) -> Result<Sheet, ApiError> {
        order
            .fill(&series.manifest, &self.library.pages(series))
            .map_err(|error| ApiError::Unavailable(error.message()))
    }
}
