//! What lets a browser install the site and start it with no network.

use axum::{http::header, response::IntoResponse};
use oracle_app::urls;
use oracle_words::msg;
use serde_json::json;

use super::assets;

/// The page's colour in the light theme.
const PAPER: &str = "#f8f3e9";

/// Its text changes with every build, which is how a browser learns of an upgrade.
pub async fn service_worker() -> impl IntoResponse {
    let build = json!({ "version": assets::VERSION, "assets": assets::addresses().collect::<Vec<_>>() });
    fresh("text/javascript; charset=utf-8", format!("const BUILD = {build};\n{}", include_str!("service-worker.js")))
}

pub async fn web_manifest() -> impl IntoResponse {
    let manifest = json!({
        "id": urls::home(),
        "name": msg!("site-name").to_string(),
        "short_name": msg!("site-short-name").to_string(),
        "description": msg!("site-description").to_string(),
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
