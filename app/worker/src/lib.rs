//! Fetches and opens books away from the page, keeps them open, and keeps copies of them on the device.
//!
//! The page shares [`jobs`], [`database`], [`copies`] and the keys of [`own_store`]. The rest runs only in the worker.

pub mod copies;
pub mod database;
pub mod jobs;
mod outside;
mod own;
mod own_removed;
pub mod own_store;
mod shelf;

use futures::future::try_join_all;
use js_sys::{Array, Uint8Array};
use oracle_guess_it::{file, from_books};
use oracle_words::Worded;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use jobs::{Done, Job, OpenError};

/// A textbook is mostly pictures, and is read only for its titles.
const MAX_TEXTBOOK_MIB: u32 = 500;

/// Does the job in a message from the page, and gives the reply. A message is a numbered [`Job`], and perhaps a file.
pub async fn reply_to(message: &JsValue) -> Result<Vec<u8>, postcard::Error> {
    let parts = Array::from(message);
    let (id, job): (u32, Job) = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())?;
    postcard::to_stdvec(&(id, perform(job, parts.get(1).dyn_into().ok()).await))
}

async fn perform(job: Job, file: Option<File>) -> Result<Done, OpenError> {
    match job {
        Job::Quiz(job) => shelf::perform(job).await,
        Job::Own(job) => own::perform(job, file).await,
        Job::GuessIt { title, books, kind, seed } => {
            let opened = try_join_all(books.iter().map(|(.., book)| shelf::opened(book.clone()))).await?;
            let books: Vec<_> = (books.iter().zip(&opened))
                .map(|(&(ref title, chapters_read, _), book)| from_books::Volume {
                    title,
                    book: book.book(),
                    chapters_read,
                })
                .collect();
            let made = from_books::make(&title, &books, kind, from_books::GAME_LENGTH, seed);
            Ok(Done::GuessIt(made.map(|set| file::to_json(&set)).map_err(|error| error.message())))
        }
        Job::Outline => {
            let (_, book) = own::read_picked(&file.ok_or(OpenError::Crashed)?, MAX_TEXTBOOK_MIB).await?;
            let chapters = book.chapters.into_iter().map(|chapter| chapter.title).collect();
            Ok(Done::Outline(jobs::Outline { title: book.metadata.title, chapters }))
        }
    }
}
