//! What every request shares.

use std::sync::Arc;

use oracle_library::Library;

pub struct AppState {
    pub library: Arc<Library>,
}
