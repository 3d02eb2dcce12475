//! Lets a browser test show that WASM deals as the server does. A release leaves it out.

use oracle_quiz::engine::deal_places;
use wasm_bindgen::prelude::*;

/// The first places that a setup deals, with JSON in and out.
#[wasm_bindgen]
pub fn deal(manifest: &str, setup: &str, count: usize) -> Result<String, JsError> {
    let (manifest, setup) = (serde_json::from_str(manifest)?, serde_json::from_str(setup)?);
    let places: Vec<_> = deal_places(&manifest, &setup).take(count).map(|place| (place.book, place.index)).collect();
    Ok(serde_json::to_string(&places)?)
}
