//! Scripts, styles and the WASM, from inside the binary. Their folder is named after their content.

use std::{io::Read, sync::OnceLock};

use axum::{
    body::Bytes,
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::read::GzDecoder;
use oracle_app::urls;
use xxhash_rust::xxh64::xxh64;

use crate::live_files;

const STYLE_SHEET: &str = "site.css";

struct Asset {
    name: &'static str,
    content: Content,
    unpacked: OnceLock<Option<Bytes>>,
}

#[expect(dead_code, reason = "a build makes only one of the two")]
enum Content {
    Plain(&'static [u8]),
    /// Every browser takes one of these, so the binary has no plain copy.
    Packed {
        brotli: &'static [u8],
        gzip: &'static [u8],
    },
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The address of every asset.
pub fn addresses() -> impl Iterator<Item = String> {
    ASSETS.iter().map(|asset| if asset.name == STYLE_SHEET { style_sheet_address() } else { urls::asset(asset.name) })
}

/// In a debug build it changes with each edit, so that no cache gives the sheet from before.
pub fn style_sheet_address() -> String {
    let is_built_in =
        |css: &String| ASSETS.iter().any(|asset| matches!(asset.content, Content::Plain(it) if it == css.as_bytes()));
    let edit = live_files::style_sheet()
        .filter(|css| !is_built_in(css))
        .map(|css| format!("?edit={:x}", xxh64(css.as_bytes(), 0)));
    urls::asset(STYLE_SHEET) + &edit.unwrap_or_default()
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
    if name == STYLE_SHEET
        && let Some(css) = live_files::style_sheet()
    {
        return (headers, css).into_response();
    }
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let encoded = |encoding, bytes: &'static [u8]| ([(header::CONTENT_ENCODING, encoding)], bytes).into_response();
    let body = match asset.content {
        Content::Plain(bytes) => bytes.into_response(),
        Content::Packed { brotli, .. } if accepts(accepted, "br") => encoded("br", brotli),
        Content::Packed { gzip, .. } if accepts(accepted, "gzip") => encoded("gzip", gzip),
        Content::Packed { gzip, .. } => unpacked(asset, gzip),
    };
    (headers, body).into_response()
}

/// For a client that takes no compression. Each asset is unpacked once, however many ask.
fn unpacked(asset: &Asset, gzip: &[u8]) -> Response {
    let unpack = || {
        let mut bytes = Vec::new();
        GzDecoder::new(gzip).read_to_end(&mut bytes).ok().map(|_| Bytes::from(bytes))
    };
    asset.unpacked.get_or_init(unpack).clone().ok_or(StatusCode::INTERNAL_SERVER_ERROR).into_response()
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
        Some("ftl") => "text/plain; charset=utf-8",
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
