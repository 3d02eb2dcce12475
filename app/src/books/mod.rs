//! The one way in which pages get at series and their text. They don't know where either comes from.

mod copies;
mod expected;
pub(crate) mod head_start;
mod jobs;
mod opener;
pub mod own;
mod shortcut;
mod sources;
pub mod worker;

use std::sync::Arc;

pub use expected::{expect_prompt, expect_series, prompt_at_hand};
pub use jobs::OpenError;
use jobs::{BookRef, Done, Job, QuizJob};
use leptos::{prelude::*, server_fn::codec::GetUrl, task::spawn_local};
use oracle_guess_it::{Kind, Set, file, from_books};
use oracle_quiz::{
    catalog::{Catalog, Series, SeriesCard},
    engine::{Place, Prompt, Surroundings, Token},
};
use send_wrapper::SendWrapper;
use serde::{Deserialize, Serialize};

use crate::api::ApiError;

/// The library, as the server has it.
pub trait BooksBackend: Send + Sync {
    fn catalog(&self) -> Result<Catalog, ApiError>;
    fn series(&self, id: &str) -> Result<Option<Arc<Series>>, ApiError>;
    /// `None` unless the series has the place, in a book whose text has this hash.
    fn prompt(&self, series: &str, text: Token, place: Place) -> Result<Option<Prompt>, ApiError>;
}

#[server(name = GetCatalog, endpoint = "catalog", input = GetUrl)]
async fn server_catalog() -> Result<Catalog, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(|books| books.catalog()).await
}

#[server(name = GetSeries, endpoint = "series", input = GetUrl)]
async fn server_series(id: String) -> Result<Option<Arc<Series>>, ApiError> {
    crate::api::call::<dyn BooksBackend, _>(move |books| books.series(&id)).await
}

/// The host's series.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub catalog: Catalog,
    /// Why the catalog has only the series that are on this device.
    pub unreached: Option<ApiError>,
}

pub async fn library() -> Result<Library, ApiError> {
    if cfg!(feature = "ssr") {
        return Ok(Library { catalog: server_catalog().await?, unreached: None });
    }
    SendWrapper::new(sources::library()).await
}

/// The player's own series, and then the host's. It is for the browser only.
pub async fn catalog() -> Result<Catalog, ApiError> {
    let mut catalog = library().await?.catalog;
    catalog.series.splice(..0, own::list().await.into_iter().map(|listing| listing.card));
    Ok(catalog)
}

/// The host's series that can be played with no network.
pub async fn kept_series() -> Vec<SeriesCard> {
    copies::whole_series().await
}

/// A series of the host's or, in the browser, of the player's own.
pub async fn series(id: String) -> Result<Option<Arc<Series>>, ApiError> {
    if cfg!(feature = "ssr") {
        return server_series(id).await;
    }
    SendWrapper::new(sources::series(id)).await
}

/// Opens a book ahead of the first question about it, and keeps a copy on the device.
pub async fn open(series: &Series, book: u32) -> Result<(), OpenError> {
    let book = BookRef::new(series, book)?;
    let text = book.text_hash;
    opener::run(Job::Quiz(QuizJob::Open(book))).await?;
    shortcut::note_open(text);
    Ok(())
}

/// Makes this the series in play: it is kept for use with no network, and the books of every other are let go.
pub async fn close_all_but(series: &Series) -> Result<(), OpenError> {
    if !series.is_own() {
        let series = series.clone();
        spawn_local(async move { copies::keep_series(&series).await });
    }
    opener::run(Job::Quiz(QuizJob::Keep(series.manifest.books.iter().map(|book| book.text_hash).collect())))
        .await
        .map(drop)
}

/// The text of a question. Until its book is open, it may come from the server.
pub async fn prompt(series: &Series, place: Place) -> Result<Prompt, OpenError> {
    if let Some(expected) = expected::take_prompt(series, place)
        && let Ok(prompt) = expected.await
    {
        return Ok(prompt);
    }
    fetch_prompt(series, place).await
}

async fn fetch_prompt(series: &Series, place: Place) -> Result<Prompt, OpenError> {
    shortcut::race(series, place, prompt_from_worker(series, place)).await
}

async fn prompt_from_worker(series: &Series, place: Place) -> Result<Prompt, OpenError> {
    match opener::run(Job::Quiz(QuizJob::Prompt(BookRef::new(series, place.book)?, place))).await? {
        Done::Prompt(prompt) => Ok(prompt),
        _ => Err(OpenError::Crashed),
    }
}

/// The text around a question's place.
pub async fn surroundings(series: &Series, place: Place) -> Result<Surroundings, OpenError> {
    match opener::run(Job::Quiz(QuizJob::Surroundings(BookRef::new(series, place.book)?, place))).await? {
        Done::Surroundings(surroundings) => Ok(surroundings),
        _ => Err(OpenError::Crashed),
    }
}

/// Reads an EPUB that the player picked. It stays on the device.
pub async fn read_epub(bytes: Vec<u8>) -> Result<oracle_epub::Book, OpenError> {
    match opener::run(Job::Read(bytes)).await? {
        Done::Book(book) => Ok(*book),
        _ => Err(OpenError::Crashed),
    }
}

/// Makes a Guess It set of one book or, without one, of a few. `limit` has the chapters read of each book.
/// The inner error says why those books make none.
pub async fn guess_it(
    series: &Series,
    book: Option<u32>,
    limit: Option<Vec<u32>>,
    kind: Kind,
    seed: u64,
) -> Result<Result<Set, String>, OpenError> {
    let title = |index: u32| series.books.get(index as usize).map(|book| book.title.clone());
    let limit = limit.unwrap_or_else(|| vec![u32::MAX; series.books.len()]);
    let picked = book.map_or_else(|| from_books::pick_books(&limit, seed), |book| vec![book]);
    let volume = |index: u32| {
        let chapters_read = limit.get(index as usize).copied().unwrap_or(0);
        Ok((title(index).unwrap_or_default(), chapters_read, BookRef::new(series, index)?))
    };
    let books = picked.into_iter().map(volume).collect::<Result<_, OpenError>>()?;
    let title = book.and_then(title).unwrap_or_else(|| series.name.clone());
    match opener::run(Job::GuessIt { title, books, kind, seed }).await? {
        Done::GuessIt(made) => Ok(made.and_then(|json| file::from_json(&json).map_err(|error| error.to_string()))),
        _ => Err(OpenError::Crashed),
    }
}
