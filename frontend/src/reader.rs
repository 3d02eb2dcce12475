//! What the Web Worker calls.

use oracle_app::books::worker;
use oracle_games::quiz::{PlaceKind, QuizBook};
use wasm_bindgen::prelude::*;

/// Answers one message to the worker, or gives nothing if that takes the whole reader.
#[cfg(feature = "light-reader")]
#[wasm_bindgen]
pub async fn try_work(message: JsValue) -> Option<Vec<u8>> {
    console_error_panic_hook::set_once();
    worker::light_reply_to(&message).await
}

/// Answers one message to the worker.
#[cfg(feature = "reader")]
#[wasm_bindgen]
pub async fn work(message: JsValue) -> Result<Vec<u8>, JsError> {
    console_error_panic_hook::set_once();
    Ok(worker::reply_to(&message).await?)
}

/// Does what the worker does with a book that has arrived, and counts its passages. The benchmark times this.
#[wasm_bindgen]
pub fn open_book(epub: &[u8]) -> Result<u32, JsError> {
    let read = if cfg!(feature = "reader") { oracle_epub::read } else { oracle_epub::read_well_formed };
    let book = QuizBook::new(read(epub)?);
    std::hint::black_box(book.text_hash());
    Ok(book.count(PlaceKind::Passage))
}
