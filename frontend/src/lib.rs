//! The WASM entry point of the page. `static/boot.js` calls it.

#![cfg(target_arch = "wasm32")]
// Leptos builds views out of deeply nested types.
#![recursion_limit = "256"]

#[cfg(feature = "split")]
mod areas;
#[cfg(debug_assertions)]
mod pinned_deals;

use leptos::prelude::*;
use oracle_app::{App, areas::rendered_area, urls};
use oracle_words::Catalogue;
use wasm_bindgen::prelude::*;

/// Hydrates a page that the server rendered, or renders the app into the empty shell. `words` is a catalogue's text.
#[wasm_bindgen]
pub async fn start(words: String) {
    console_error_panic_hook::set_once();
    let setting = |name| document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default();
    oracle_words::install(Catalogue::new(&setting("lang"), words));
    urls::set_location(urls::Location {
        base_path: setting("data-base-path"),
        asset_version: setting("data-asset-version"),
        feedback: setting("data-feedback"),
        donation: setting("data-donation"),
    });
    leptos::server_fn::client::set_server_url(urls::base_path());

    #[cfg(feature = "split")]
    let areas = areas::on_demand();
    #[cfg(not(feature = "split"))]
    let areas = oracle_app::areas::Areas::all_here();
    let Some(body) = document().body() else { return };
    // Without its code a rendered page can't be hydrated. The app then draws it anew, and offers to try again.
    if let Some(area) = rendered_area()
        && !areas.load(area).await
    {
        body.set_inner_html("");
    }
    let app = move || view! { <App areas /> };
    if body.first_element_child().is_some() {
        leptos::mount::hydrate_body(app)
    } else {
        leptos::mount::mount_to_body(app)
    }
}
