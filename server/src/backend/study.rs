//! Study's built-in books, for the app.

use oracle_app::study::StudyBackend;
use oracle_games::study::Book;

use crate::state::AppState;

impl StudyBackend for AppState {
    fn built_in_books(&self) -> Vec<Book> {
        self.library.study_books()
    }
}
