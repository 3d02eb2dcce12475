//! The Web Worker's side: fetches and opens books away from the page, and keeps them open.

mod outside;
mod own;
pub(super) mod own_store;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::{FutureExt, LocalBoxFuture, Shared, try_join_all};
use js_sys::{Array, Uint8Array};
use oracle_epub::Book;
use oracle_games::{
    guess_it::{file, from_books},
    quiz::{QuizBook, Token},
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, Response, WorkerGlobalScope};

use super::{
    copies,
    jobs::{BookRef, Done, Job, OpenError, Source},
};

/// Shared, so that two jobs that want one book fetch it once.
type Opening = Shared<LocalBoxFuture<'static, Result<Rc<QuizBook>, OpenError>>>;

thread_local! {
    static BOOKS: RefCell<BTreeMap<Token, Opening>> = const { RefCell::new(BTreeMap::new()) };
}

/// Does the job in a message from the page, and gives the reply.
pub async fn reply_to(message: &JsValue) -> Result<Vec<u8>, postcard::Error> {
    let parts = Array::from(message);
    let (id, job): (u32, Job) = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())?;
    postcard::to_stdvec(&(id, perform(job, parts.get(1).dyn_into().ok()).await))
}

async fn perform(job: Job, file: Option<File>) -> Result<Done, OpenError> {
    match job {
        Job::Open(book) => {
            let opened = opened(book.clone()).await?;
            // Only here, so that no question waits for the disk.
            if matches!(book.source, Source::Library(_)) {
                copies::keep_book(book.text_hash, opened.book()).await;
            }
            Ok(Done::Nothing)
        }
        Job::Keep(wanted) => {
            BOOKS.with_borrow_mut(|books| books.retain(|hash, _| wanted.contains(hash)));
            Ok(Done::Nothing)
        }
        Job::Prompt(book, place) => {
            opened(book).await?.prompt(place.kind, place.index).map(Done::Prompt).ok_or(OpenError::Changed)
        }
        Job::Surroundings(book, place) => {
            opened(book).await?.surroundings(place.kind, place.index).map(Done::Surroundings).ok_or(OpenError::Changed)
        }
        Job::Own(job) => own::perform(job, file).await,
        Job::GuessIt { title, books, kind, seed } => {
            let opened = try_join_all(books.iter().map(|(.., book)| opened(book.clone()))).await?;
            let books: Vec<_> = (books.iter().zip(&opened))
                .map(|(&(ref title, chapters_read, _), book)| from_books::Volume {
                    title,
                    book: book.book(),
                    chapters_read,
                })
                .collect();
            let made = from_books::make(&title, &books, kind, from_books::GAME_LENGTH, seed);
            Ok(Done::GuessIt(made.map(|set| file::to_json(&set)).map_err(|error| error.to_string())))
        }
        Job::Read(bytes) => oracle_epub::read(&bytes).map(|book| Done::Book(book.into())).map_err(OpenError::Refused),
    }
}

async fn opened(book: BookRef) -> Result<Rc<QuizBook>, OpenError> {
    let hash = book.text_hash;
    let opening =
        BOOKS.with_borrow_mut(|books| books.entry(hash).or_insert_with(|| open(book).boxed_local().shared()).clone());
    // A failure is forgotten, so that trying again really does.
    opening.await.inspect_err(|_| drop(BOOKS.with_borrow_mut(|books| books.remove(&hash))))
}

async fn open(book: BookRef) -> Result<Rc<QuizBook>, OpenError> {
    let checked = |text: Book| {
        let opened = QuizBook::new(text);
        if opened.text_hash() == book.text_hash { Ok(Rc::new(opened)) } else { Err(OpenError::Changed) }
    };
    let url = match &book.source {
        Source::Own(key) => return checked(own::read(key).await?),
        Source::Library(url) => url,
    };
    if let Some(copy) = copies::book(book.text_hash).await {
        match copy.map(checked) {
            Ok(Ok(opened)) => return Ok(opened),
            _ => copies::forget_book(book.text_hash).await,
        }
    }
    // The server read this file when it made the manifest. If it can't be read now, it is another file.
    let whole = oracle_epub::read(&fetch(url).await?).map_err(|_| OpenError::Changed)?;
    checked(whole.into_selected(&book.selection))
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
