//! What the page calls.

use leptos::prelude::document;
#[cfg(feature = "all-pages")]
use oracle_app::App;
#[cfg(not(feature = "all-pages"))]
use oracle_app::QuizApp as App;
use oracle_app::urls;
use oracle_games::quiz::deal_places;
use wasm_bindgen::prelude::*;

/// Hydrates a page that the server rendered, or renders the app into the empty shell.
#[wasm_bindgen]
pub fn start(words: String) {
    console_error_panic_hook::set_once();
    oracle_words::install(oracle_words::Catalogue::new("en", words));
    let setting = |name| document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default();
    urls::set_location(urls::Location {
        base_path: setting("data-base-path"),
        asset_version: setting("data-asset-version"),
        feedback: setting("data-feedback"),
        donation: setting("data-donation"),
    });
    leptos::server_fn::client::set_server_url(urls::base_path());
    if document().body().is_some_and(|body| body.first_element_child().is_some()) {
        leptos::mount::hydrate_body(App);
    } else {
        leptos::mount::mount_to_body(App);
    }
}

/// The first places that a setup deals, with JSON in and out. It shows that this build deals as the server does.
#[wasm_bindgen]
pub fn deal(manifest: &str, setup: &str, count: usize) -> Result<String, JsError> {
    let (manifest, setup) = (serde_json::from_str(manifest)?, serde_json::from_str(setup)?);
    let places: Vec<_> = deal_places(&manifest, &setup).take(count).map(|place| (place.book, place.index)).collect();
    Ok(serde_json::to_string(&places)?)
}
