//! The books that are open, and the quiz's jobs on them.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::{FutureExt, LocalBoxFuture, Shared};
use js_sys::Uint8Array;
use oracle_epub::{Book, ReadError};
use oracle_quiz::engine::{QuizBook, Token};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Response, WorkerGlobalScope};

use crate::books::{
    copies,
    jobs::{BookRef, Done, OpenError, QuizJob, Source},
};

pub(super) type Opened = Result<Rc<QuizBook>, OpenError>;
/// Opens a book that isn't open yet.
pub(super) type Open = fn(BookRef) -> LocalBoxFuture<'static, Opened>;

thread_local! {
    /// Shared, so that two jobs that want one book fetch it once.
    static BOOKS: RefCell<BTreeMap<Token, Shared<LocalBoxFuture<'static, Opened>>>> =
        const { RefCell::new(BTreeMap::new()) };
}

pub(super) async fn perform(job: QuizJob, open: Open) -> Result<Done, OpenError> {
    match job {
        QuizJob::Open(book) => {
            let opened = opened(book.clone(), open).await?;
            // Only here, so that no question waits for the disk.
            if matches!(book.source, Source::Library(_)) {
                copies::keep_book(book.text_hash, opened.book()).await;
            }
            Ok(Done::Nothing)
        }
        QuizJob::Keep(wanted) => {
            BOOKS.with_borrow_mut(|books| books.retain(|hash, _| wanted.contains(hash)));
            Ok(Done::Nothing)
        }
        QuizJob::Prompt(book, place) => {
            opened(book, open).await?.prompt(place.kind, place.index).map(Done::Prompt).ok_or(OpenError::Changed)
        }
        QuizJob::Surroundings(book, place) => {
            let surroundings = opened(book, open).await?.surroundings(place.kind, place.index);
            surroundings.map(Done::Surroundings).ok_or(OpenError::Changed)
        }
    }
}

pub(super) async fn opened(book: BookRef, open: Open) -> Opened {
    let hash = book.text_hash;
    let opening = BOOKS.with_borrow_mut(|books| books.entry(hash).or_insert_with(|| open(book).shared()).clone());
    // A failure is forgotten, so that trying again really does.
    opening.await.inspect_err(|_| drop(BOOKS.with_borrow_mut(|books| books.remove(&hash))))
}

/// The device's copy of a book, or else the file at `url`.
pub(super) async fn from_library(book: &BookRef, url: &str, read: fn(&[u8]) -> Result<Book, ReadError>) -> Opened {
    if let Some(copy) = copies::book(book.text_hash).await {
        match copy.map(|text| checked(book, text)) {
            Ok(Ok(opened)) => return Ok(opened),
            _ => copies::forget_book(book.text_hash).await,
        }
    }
    // The server read this file when it made the manifest. If it can't be read now, it is another file.
    let whole = read(&fetch(url).await?).map_err(|_| OpenError::Changed)?;
    checked(book, whole.into_selected(&book.selection))
}

pub(super) fn checked(book: &BookRef, text: Book) -> Opened {
    let opened = QuizBook::new(text);
    if opened.text_hash() == book.text_hash { Ok(Rc::new(opened)) } else { Err(OpenError::Changed) }
}

async fn fetch(url: &str) -> Result<Vec<u8>, OpenError> {
    let offline = |_: JsValue| OpenError::Offline;
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let response: Response = JsFuture::from(scope.fetch_with_str(url)).await.map_err(offline)?.unchecked_into();
    match response.status() {
        200 => {
            let body = JsFuture::from(response.array_buffer().map_err(offline)?).await.map_err(offline)?;
            Ok(Uint8Array::new(&body).to_vec())
        }
        404 => Err(OpenError::Changed),
        status => Err(OpenError::Status(status)),
    }
}
