//! Answers the app's server functions about Study's built-in books.

use oracle_app::study::StudyBackend;
use oracle_games::study::Book;

use crate::state::AppState;

impl StudyBackend for AppState {
    fn built_in_books(&self) -> Vec<Book> {
        self.library.study_books()
    }
}
