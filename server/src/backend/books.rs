//! The library, for the app.

use std::sync::Arc;

use oracle_app::{api::ApiError, books::BooksBackend, pages::CheckBackend};
use oracle_games::{
    catalog::{Catalog, Series},
    report::Report,
};

use crate::state::AppState;

impl CheckBackend for AppState {
    fn report(&self) -> Report {
        self.library.report()
    }
}

impl BooksBackend for AppState {
    fn catalog(&self) -> Result<Catalog, ApiError> {
        Ok(self.library.catalog())
    }

    fn series(&self, id: &str) -> Result<Option<Arc<Series>>, ApiError> {
        self.library.series(id).map_err(|error| ApiError::Unavailable(error.to_string()))
    }
}
