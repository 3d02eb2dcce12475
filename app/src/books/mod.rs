//! [`Books`], the one way in which pages get at series and their text. They don't know where either comes from.

mod cache;
mod calls;
mod catalog;
mod own;
mod sources;
mod supply;
#[cfg(test)]
mod tests;
mod worker;

use std::{
    rc::Rc,
    sync::{Arc, OnceLock},
};

pub use calls::BooksBackend;
pub use catalog::Library;
use leptos::{prelude::*, task::spawn_local};
use oracle_guess_it::{Kind, Set, file, from_books};
use oracle_quiz::{
    catalog::Series,
    engine::{Level, Order, Place, Prompt, Seed, Sheet, Surroundings, TextHash},
};
use oracle_words::Message;
use oracle_worker::jobs::{Done, Job, QuizJob};
pub use oracle_worker::jobs::{Listing, OpenError, Outline};
pub use own::{OwnBooks, Removal};
use send_wrapper::SendWrapper;
use sources::ServerAndWorker;
use supply::Supply;
pub use supply::is_opened_ahead;
use web_sys::File;
use worker::{Worker, book_ref};

/// The handle to all books, which lasts as long as the app. Its methods are browser-only unless they say otherwise.
#[derive(Clone, Copy, Default)]
pub struct Books(StoredValue<OnceLock<SendWrapper<Parts>>>);

/// Made on first use, which never comes on the server.
#[derive(Clone)]
struct Parts {
    worker: Rc<Worker>,
    supply: Rc<Supply>,
}

/// Call it while a component is being made, and keep the result for later.
pub fn use_books() -> Books {
    use_context().unwrap_or_default()
}

impl Books {
    fn parts(self) -> Parts {
        let make = || {
            let worker = Rc::new(Worker::default());
            SendWrapper::new(Parts { supply: Supply::new(Rc::new(ServerAndWorker(worker.clone()))), worker })
        };
        self.0.with_value(|parts| Parts::clone(parts.get_or_init(make)))
    }

    fn supply(self) -> Rc<Supply> {
        self.parts().supply
    }

    fn worker(self) -> Rc<Worker> {
        self.parts().worker
    }

    pub fn own(self) -> OwnBooks {
        OwnBooks(self)
    }

    /// A seed for a new run. Its first passage may be at hand already.
    pub fn take_seed(self) -> Seed {
        self.supply().take_seed()
    }

    /// Starts to get a series that the player is likely to pick, and the first passage of a run on it.
    pub fn prefetch_series(self, id: String) {
        self.supply().prefetch_series(id);
    }

    /// Starts to get the first passage of the next run. `read` is the No spoilers limit.
    pub fn prefetch_run(self, series: &Arc<Series>, read: Option<Vec<u32>>) {
        self.supply().prefetch_run(series, read);
    }

    /// Starts to get a question's text.
    pub fn prefetch(self, series: &Arc<Series>, place: Place) {
        self.supply().prefetch(series, place);
    }

    /// A question's text, if it has come already.
    pub fn at_hand(self, series: &Series, place: Place) -> Option<Prompt> {
        self.supply().at_hand(series, place)
    }

    /// A question's text. Until its book is open, it may come from the server.
    pub async fn prompt(self, series: &Arc<Series>, place: Place) -> Result<Prompt, OpenError> {
        self.supply().prompt(series, place).await
    }

    /// Starts to get the passages of the next run of Pinpoint. `read` is the No spoilers limit.
    pub fn prefetch_sheet(self, series: &Arc<Series>, level: Level, read: Option<Vec<u32>>) {
        self.supply().prefetch_sheet(series, level, read);
    }

    /// The passages of a run of Pinpoint. Until the series' books are open, they may come from the server.
    pub async fn sheet(self, series: &Arc<Series>, order: Order) -> Result<Sheet, OpenError> {
        self.supply().sheet(series, order).await
    }

    /// Opens a book ahead of the first question about it, and keeps a copy on the device. Gives its bytes of text.
    pub async fn open(self, series: &Series, book: u32) -> Result<u32, OpenError> {
        let book = book_ref(series, book)?;
        let text = book.text_hash;
        let Done::Opened(bytes) = self.worker().run(Job::Quiz(QuizJob::Open(book))).await? else {
            return Err(OpenError::Crashed);
        };
        self.supply().note_open(text);
        Ok(bytes)
    }

    /// The opening words of a book's chapters, for a series that came without them. None come with no network.
    pub async fn openings(self, series: String, book: TextHash) -> Vec<String> {
        calls::openings(series, book).await.unwrap_or_default()
    }

    /// Makes this the series in play: the books of every other are let go. Unless it is large, it is kept for use with
    /// no network.
    pub async fn close_all_but(self, series: &Arc<Series>) -> Result<(), OpenError> {
        if !series.is_own() && !series.manifest.is_large() {
            let series = series.clone();
            spawn_local(async move { catalog::copies().keep(&series).await });
        }
        let kept: Vec<_> = series.manifest.books.iter().map(|book| book.text_hash()).collect();
        self.supply().note_closed_but(&kept);
        if !self.worker().is_running() {
            return Ok(());
        }
        self.worker().run(Job::Quiz(QuizJob::Keep(kept))).await.map(drop)
    }

    /// The text around a question's place.
    pub async fn surroundings(self, series: &Series, place: Place) -> Result<Surroundings, OpenError> {
        match self.worker().run(Job::Quiz(QuizJob::Surroundings(book_ref(series, place.book)?, place))).await? {
            Done::Surroundings(surroundings) => Ok(surroundings),
            _ => Err(OpenError::Crashed),
        }
    }

    /// The titles in a book that the player picked. It stays on the device.
    pub async fn outline(self, file: &File) -> Result<Outline, OpenError> {
        match self.worker().run_on(Job::Outline, Some(file)).await? {
            Done::Outline(outline) => Ok(outline),
            _ => Err(OpenError::Crashed),
        }
    }

    /// Makes a Guess It set of one book or, without one, of a few. `limit` has the chapters read of each book.
    /// The inner error says why those books make none.
    pub async fn guess_it(
        self,
        series: &Series,
        book: Option<u32>,
        limit: Option<Vec<u32>>,
        kind: Kind,
        seed: u64,
    ) -> Result<Result<Set, Message>, OpenError> {
        let title = |index: u32| series.books.get(index as usize).map(|book| book.title.clone());
        let limit = limit.unwrap_or_else(|| vec![u32::MAX; series.books.len()]);
        let picked = book.map_or_else(|| from_books::pick_books(&limit, seed), |book| vec![book]);
        let volume = |index: u32| {
            let chapters_read = limit.get(index as usize).copied().unwrap_or(0);
            Ok((title(index).unwrap_or_default(), chapters_read, book_ref(series, index)?))
        };
        let books = picked.into_iter().map(volume).collect::<Result<_, OpenError>>()?;
        let title = book.and_then(title).unwrap_or_else(|| crate::ui::series_title(&series.name));
        match self.worker().run(Job::GuessIt { title, books, kind, seed }).await? {
            Done::GuessIt(Ok(json)) => file::from_json(&json).map(Ok).map_err(|_| OpenError::Crashed),
            Done::GuessIt(Err(why_none)) => Ok(Err(why_none)),
            _ => Err(OpenError::Crashed),
        }
    }
}
