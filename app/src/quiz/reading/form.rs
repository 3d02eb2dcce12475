//! The state of the No spoilers page, and the methods that change it.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{catalog::Series, engine::Reading};

use crate::{
    browser::storage,
    quiz::stored::device,
    ui::{book_text, offer_undo, withdraw_undo},
};

#[derive(Clone, Copy)]
pub struct Form {
    pub series: StoredValue<Arc<Series>>,
    /// `None` while No spoilers is off.
    pub reading: RwSignal<Option<Reading>>,
}

impl Form {
    pub fn new(series: Arc<Series>) -> Self {
        let form = Self { reading: RwSignal::new(device().reading_of(&series)), series: StoredValue::new(series) };
        storage::on_change(move || form.refresh());
        form
    }

    pub fn chapters(self, book: u32) -> u32 {
        let series = self.series.read_value();
        self.reading.read().as_ref().map_or(series.chapter_count(book), |reading| reading.chapters(&series, book))
    }

    pub fn is_in_doubt(self, book: u32) -> bool {
        self.reading.read().as_ref().is_some_and(|reading| reading.is_in_doubt(&self.series.read_value(), book))
    }

    /// The title of the last chapter that is read in a book.
    pub fn last_title(self, book: u32) -> Option<AnyView> {
        self.reading.track();
        let gate = device().gate(&self.series.read_value());
        let chapters = gate.chapters(book);
        Some(book_text(&chapters.last()?.title, chapters.language()))
    }

    pub fn set(self, book: u32, chapters: u32) {
        device().mark_read(&self.series.read_value(), book, chapters);
        // Undoing an earlier change would now take this one back too.
        withdraw_undo();
        self.refresh();
    }

    /// Makes a change to every book at once, and offers to undo it with the words `done`.
    pub fn change_all(self, done: String, change: &dyn Fn(&Series)) {
        let series = self.series.get_value();
        let before = device().home_readings(&series);
        change(&series);
        self.refresh();
        offer_undo(done, move || {
            before.iter().for_each(|(home, reading)| device().set_reading(home, reading.clone()));
            self.refresh();
        });
    }

    fn refresh(self) {
        if let Some(series) = self.series.try_get_value() {
            self.reading.set(device().reading_of(&series));
        }
    }
}
