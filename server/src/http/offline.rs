//! What lets a browser install the site and start it with no network.

use std::sync::Arc;

use axum::{extract::State, http::header, response::IntoResponse};
use oracle_app::urls;
use oracle_words::msg;
use serde_json::json;

use super::assets;
use crate::{languages::Language, state::AppState};

pub const MANIFEST_TYPE: &str = "application/manifest+json";

/// The page's colour in the light theme.
const PAPER: &str = "#f8f3e9";

/// Its text changes with every build, which is how a browser learns of an upgrade.
pub async fn service_worker(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let build = json!({
        "version": urls::asset_version(),
        "assets": assets::addresses(state.languages),
        "languages": state.languages.all.iter().map(Language::tag).collect::<Vec<_>>(),
    });
    fresh("text/javascript; charset=utf-8", format!("const BUILD = {build};\n{}", include_str!("service-worker.js")))
}

pub async fn web_manifest() -> impl IntoResponse {
    let manifest = json!({
        "id": urls::home(),
        "name": msg!("site-name").for_player(),
        "short_name": msg!("site-short-name").for_player(),
        "description": msg!("site-description").for_player(),
        "lang": oracle_words::language(),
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
    fresh(MANIFEST_TYPE, manifest.to_string())
}

fn fresh(media_type: &'static str, body: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache")], body)
}
