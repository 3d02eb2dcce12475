//! What the Web Worker calls.

use oracle_app::books::worker;
use oracle_games::quiz::{PlaceKind, QuizBook};
use wasm_bindgen::prelude::*;

/// Answers one message to the worker.
#[wasm_bindgen]
pub async fn work(message: JsValue) -> Result<Vec<u8>, JsError> {
    console_error_panic_hook::set_once();
    Ok(worker::reply_to(&message).await?)
}

/// Does what the worker does with a book that has arrived, and counts its passages. The benchmark times this.
#[wasm_bindgen]
pub fn open_book(epub: &[u8]) -> Result<u32, JsError> {
    let book = QuizBook::new(oracle_epub::read(epub)?);
    std::hint::black_box(book.text_hash());
    Ok(book.count(PlaceKind::Passage))
}
