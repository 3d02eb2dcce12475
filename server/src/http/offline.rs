//! What lets a browser install the site and start it with no network.

use axum::{http::header, response::IntoResponse};
use oracle_app::urls;
use serde_json::json;

use super::assets;

/// The page's colour in the light theme.
const PAPER: &str = "#f8f3e9";

/// Its text changes with every build, which is how a browser learns of an upgrade.
pub async fn service_worker() -> impl IntoResponse {
    let build = json!({ "version": assets::VERSION, "assets": assets::names().map(urls::asset).collect::<Vec<_>>() });
    fresh("text/javascript; charset=utf-8", format!("const BUILD = {build};\n{}", include_str!("service-worker.js")))
}

pub async fn web_manifest() -> impl IntoResponse {
    let manifest = json!({
        "id": urls::home(),
        "name": "Chapter Oracle",
        "short_name": "Oracle",
        "description": "Read a passage. Name its book, then its chapter.",
        "lang": "en",
        "start_url": urls::home(),
        "scope": urls::home(),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            { "src": urls::asset("icon.svg"), "type": "image/svg+xml", "sizes": "any" },
            { "src": urls::asset("icon.png"), "type": "image/png", "sizes": "512x512", "purpose": "any maskable" },
        ],
    });
    fresh("application/manifest+json", manifest.to_string())
}

fn fresh(media_type: &'static str, body: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache")], body)
}
