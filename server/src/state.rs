//! What every request shares.

use std::sync::Arc;

use oracle_library::Library;

use crate::scores::Scores;

pub struct AppState {
    pub library: Arc<Library>,
    pub scores: Arc<Scores>,
}
