//! Asks the server for one question's text, so that a run needn't wait for a whole book to arrive and open.

use std::{cell::RefCell, collections::BTreeSet, pin::pin, time::Duration};

use futures::future::{Either, select};
use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    catalog::Series,
    engine::{Place, PlaceKind, Prompt, Token},
};

use super::OpenError;
use crate::{api::ApiError, browser};

/// A server that is near answers in this time. Starting the worker meanwhile would slow a phone in showing its text.
const HEAD_START: Duration = Duration::from_millis(200);

thread_local! {
    /// The books that the worker has opened, by their text's hash.
    static AT_HAND: RefCell<BTreeSet<Token>> = const { RefCell::new(BTreeSet::new()) };
}

/// `None` unless the book is still the one with this `text`.
#[server(name = GetPrompt, endpoint = "prompt", input = GetUrl)]
async fn from_index(
    series: String,
    text: Token,
    book: u32,
    kind: PlaceKind,
    index: u32,
) -> Result<Option<Prompt>, ApiError> {
    let place = Place { book, kind, index };
    crate::api::call::<dyn super::BooksBackend, _>(move |books| books.prompt(&series, text, place)).await
}

/// From now on, the server isn't asked about this book.
pub(super) fn note_open(text: Token) {
    AT_HAND.with_borrow_mut(|books| books.insert(text));
}

/// `None` if that fails, and for a book that the server isn't to be asked about.
async fn from_server(series: &Series, place: Place) -> Option<Prompt> {
    let text = series.manifest.book(place.book)?.text_hash;
    if series.is_own() || AT_HAND.with_borrow(|books| books.contains(&text)) {
        return None;
    }
    from_index(series.id.clone(), text, place.book, place.kind, place.index).await.ok()?
}

/// The text from the server or from the worker, whichever has it first. Only the worker's failure is reported.
pub(super) async fn race(
    series: &Series,
    place: Place,
    from_worker: impl Future<Output = Result<Prompt, OpenError>>,
) -> Result<Prompt, OpenError> {
    let text = series.manifest.book(place.book).ok_or(OpenError::Changed)?.text_hash;
    let from_server = pin!(from_server(series, place));
    let from_server = match select(from_server, pin!(browser::sleep(HEAD_START))).await {
        Either::Left((Some(prompt), _)) => return Ok(prompt),
        Either::Left(_) => return from_worker.await,
        Either::Right(((), from_server)) => from_server,
    };
    match select(from_server, pin!(from_worker)).await {
        Either::Left((Some(prompt), _)) => Ok(prompt),
        Either::Left((None, from_worker)) => from_worker.await,
        Either::Right((Ok(prompt), _)) => {
            note_open(text);
            Ok(prompt)
        }
        Either::Right((Err(error), from_server)) => from_server.await.ok_or(error),
    }
}
