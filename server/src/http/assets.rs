//! Scripts, styles and the WASM, from inside the binary. Their folder is named after their content.

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use oracle_app::urls;

struct Asset {
    name: &'static str,
    bytes: &'static [u8],
    /// By content encoding, best first.
    encoded: &'static [(&'static str, &'static [u8])],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The smallest bundle of this build that has the page.
pub fn bundle_for(path: &str) -> &'static str {
    let is_split = ASSETS.iter().any(|asset| asset.name == "quiz.wasm");
    if is_split && urls::is_quiz(path) { "quiz" } else { urls::BUNDLE }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    ASSETS.iter().map(|asset| asset.name)
}

pub async fn serve(Path((version, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    // A page from another build must not get a mix of files.
    if version != VERSION {
        return StatusCode::NOT_FOUND.into_response();
    }
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else { return from_cargo_leptos(&name).await };
    let headers = [
        (header::CONTENT_TYPE, media_type(&name)),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    match asset.encoded.iter().find(|(encoding, _)| accepts(accepted, encoding)) {
        Some(&(encoding, bytes)) => (headers, [(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (headers, asset.bytes).into_response(),
    }
}

/// Built without `embed-site`, the binary has no WASM of its own.
async fn from_cargo_leptos(name: &str) -> Response {
    let is_bundle = matches!(name.strip_prefix(urls::BUNDLE), Some(".js" | ".wasm"));
    let root = std::env::var("LEPTOS_SITE_ROOT").unwrap_or_else(|_| "target/site".into());
    if is_bundle && let Ok(bytes) = tokio::fs::read(format!("{root}/pkg/{name}")).await {
        return ([(header::CONTENT_TYPE, media_type(name)), (header::CACHE_CONTROL, "no-cache")], bytes)
            .into_response();
    }
    StatusCode::NOT_FOUND.into_response()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

fn accepts(header: &str, encoding: &str) -> bool {
    header.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && weight.trim().strip_prefix("q=").and_then(|q| q.parse().ok()) != Some(0.0)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_encoding_is_used_only_when_it_is_offered() {
        let offers = ["gzip, br", "br;q=0.5", "gzip", "br; q=0", ""];
        assert_eq!(offers.map(|header| super::accepts(header, "br")), [true, true, false, false, false]);
    }
}
