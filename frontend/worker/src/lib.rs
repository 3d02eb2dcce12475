//! The WASM entry point of the worker. `static/worker.js` calls it.

#![cfg(target_arch = "wasm32")]

use oracle_words::Catalogue;
use wasm_bindgen::prelude::*;

/// `words` is the text of the page's catalogue. The worker needs it for the titles of what it makes.
#[wasm_bindgen]
pub fn start(language: &str, words: String) {
    console_error_panic_hook::set_once();
    oracle_words::install(Catalogue::new(language, words));
}

/// Does the job in a message from the page, and gives the reply.
#[wasm_bindgen]
pub async fn work(message: JsValue) -> Result<Vec<u8>, JsError> {
    Ok(oracle_worker::reply_to(&message).await?)
}
