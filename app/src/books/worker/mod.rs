//! The Web Worker's side: fetches and opens books away from the page, and keeps them open.

mod outside;
mod own;
pub(super) mod own_store;
mod shelf;

use futures::future::{FutureExt, LocalBoxFuture, try_join_all};
use js_sys::{Array, Uint8Array};
use oracle_guess_it::{file, from_books};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use self::shelf::Opened;
use super::jobs::{BookRef, Done, Job, OpenError, Source};

/// Only a job that carries a whole book is longer.
const LONGEST_QUIZ_JOB: u32 = 1 << 16;

/// Does the job in a message from the page, and gives the reply.
pub async fn reply_to(message: &JsValue) -> Result<Vec<u8>, postcard::Error> {
    let parts = Array::from(message);
    let (id, job): (u32, Job) = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())?;
    postcard::to_stdvec(&(id, perform(job, parts.get(1).dyn_into().ok()).await))
}

/// Like [`reply_to`], with less than half the code: it does the quiz's jobs on the library's well-formed books.
/// Where it gives `None`, the message is for [`reply_to`].
pub async fn light_reply_to(message: &JsValue) -> Option<Vec<u8>> {
    let bytes =
        Array::from(message).get(0).dyn_into::<Uint8Array>().ok().filter(|it| it.length() <= LONGEST_QUIZ_JOB)?;
    let (id, Job::Quiz(job)): (u32, Job) = postcard::from_bytes(&bytes.to_vec()).ok()? else { return None };
    match shelf::perform(job, open_well_formed).await {
        Err(OpenError::Changed) => None,
        reply => postcard::to_stdvec(&(id, reply)).ok(),
    }
}

async fn perform(job: Job, file: Option<File>) -> Result<Done, OpenError> {
    match job {
        Job::Quiz(job) => shelf::perform(job, open_any).await,
        Job::Own(job) => own::perform(job, file).await,
        Job::GuessIt { title, books, kind, seed } => {
            let opened = try_join_all(books.iter().map(|(.., book)| shelf::opened(book.clone(), open_any))).await?;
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

fn open_any(book: BookRef) -> LocalBoxFuture<'static, Opened> {
    let opening = async move {
        match &book.source {
            Source::Own(key) => shelf::checked(&book, own::read(key).await?),
            Source::Library(url) => shelf::from_library(&book, url, oracle_epub::read).await,
        }
    };
    opening.boxed_local()
}

fn open_well_formed(book: BookRef) -> LocalBoxFuture<'static, Opened> {
    let opening = async move {
        let Source::Library(url) = &book.source else { return Err(OpenError::Changed) };
        shelf::from_library(&book, url, oracle_epub::read_well_formed).await
    };
    opening.boxed_local()
}
