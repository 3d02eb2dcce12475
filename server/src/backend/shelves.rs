//! The library's series and books, for the pages on which a player looks for them.

use oracle_app::quiz::ShelvesBackend;
use oracle_games::{
    catalog::SeriesCard,
    daily::Day,
    findings::Fault,
    shelves::{BookCard, Shelves},
};
use oracle_rounds::Timestamp;

use crate::state::AppState;

impl ShelvesBackend for AppState {
    fn shelves(&self, typed: &str, most_series: usize, most_books: usize) -> Shelves {
        self.library.shelves(typed, most_series, most_books)
    }

    fn books(&self, typed: &str, most: usize) -> Shelves {
        self.library.books(typed, most)
    }

    fn books_of(&self, series: &str) -> Vec<BookCard> {
        self.library.books_of(series)
    }

    fn faults(&self, series: &str) -> Vec<Fault> {
        self.library.faults(series)
    }

    fn pick_mix(&self, seed: u64) -> Vec<BookCard> {
        self.library.pick_mix(seed)
    }

    fn card(&self, series: &str) -> Option<SeriesCard> {
        self.library.card(series)
    }

    fn today(&self) -> Option<Day> {
        Day::of(self.rounds.rounds.zone.to_datetime(Timestamp::now()).date())
    }
}
