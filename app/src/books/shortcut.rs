//! Asks the server for one question's text, so that a run needn't wait for a whole book to arrive and open.

use std::{cell::RefCell, collections::BTreeSet, pin::pin};

use futures::future::{Either, select};
use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_games::{
    catalog::Series,
    quiz::{Place, PlaceKind, Prompt, Token},
};

use super::OpenError;
use crate::api::ApiError;

thread_local! {
    /// The books for which the worker has been the quicker, by their text's hash.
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

/// The text from the worker or from the server, whichever has it first. Only the worker's failure is reported.
pub(super) async fn race(
    series: &Series,
    place: Place,
    from_worker: impl Future<Output = Result<Prompt, OpenError>>,
) -> Result<Prompt, OpenError> {
    let text = series.manifest.book(place.book).ok_or(OpenError::Changed)?.text_hash;
    if series.is_own() || AT_HAND.with_borrow(|books| books.contains(&text)) {
        return from_worker.await;
    }
    let from_server = pin!(from_index(series.id.clone(), text, place.book, place.kind, place.index));
    match select(from_server, pin!(from_worker)).await {
        Either::Left((Ok(Some(prompt)), _)) => Ok(prompt),
        Either::Left((_, from_worker)) => from_worker.await,
        Either::Right((Ok(prompt), _)) => {
            AT_HAND.with_borrow_mut(|books| books.insert(text));
            Ok(prompt)
        }
        Either::Right((Err(error), from_server)) => from_server.await.ok().flatten().ok_or(error),
    }
}
