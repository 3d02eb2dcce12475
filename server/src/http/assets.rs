//! Scripts, styles and the WASM, from inside the binary. Their folder is named after their content.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    sync::{Arc, OnceLock},
};

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use oracle_app::urls;
use xxhash_rust::xxh64::xxh64;

use crate::{languages::Languages, live_files, state::AppState};

const STYLE_SHEET: &str = "site.css";
const CATALOGUE_ENDING: &str = ".ftl";

struct Asset {
    name: &'static str,
    content: Content,
    unpacked: OnceLock<Option<Bytes>>,
    gzip: OnceLock<Option<Bytes>>,
}

#[expect(dead_code, reason = "a build makes only one of the two")]
enum Content {
    Plain(&'static [u8]),
    /// The only copy in the binary. Other forms are made from it when they are first asked for.
    Brotli(&'static [u8]),
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

impl Asset {
    /// A packed asset is unpacked once, however many ask.
    fn plain(&self) -> Option<Bytes> {
        match self.content {
            Content::Plain(bytes) => Some(Bytes::from_static(bytes)),
            Content::Brotli(brotli) => self.unpacked.get_or_init(|| unpack(brotli).map(Bytes::from)).clone(),
        }
    }

    /// Browsers ask for brotli only over HTTPS. Packing takes a while, so it happens once, off the request's thread.
    async fn gzip(&'static self, brotli: &'static [u8]) -> Option<Bytes> {
        if let Some(gzip) = self.gzip.get() {
            return gzip.clone();
        }
        let repack = move || gzip(&unpack(brotli)?).ok();
        tokio::task::spawn_blocking(move || self.gzip.get_or_init(repack).clone()).await.ok()?
    }
}

pub fn gzip(bytes: &[u8]) -> io::Result<Bytes> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes)?;
    packer.finish().map(Bytes::from)
}

fn unpack(mut brotli: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    brotli_decompressor::BrotliDecompress(&mut brotli, &mut bytes).ok().map(|()| bytes)
}

/// The text of each catalogue in the binary, by the tag of its language.
pub fn built_in_catalogues() -> BTreeMap<String, String> {
    let catalogue = |asset: &Asset| {
        let tag = asset.name.strip_suffix(CATALOGUE_ENDING)?;
        Some((tag.to_owned(), String::from_utf8(asset.plain()?.to_vec()).ok()?))
    };
    ASSETS.iter().filter_map(catalogue).collect()
}

/// The name of the assets' folder. A host's own catalogues are served from it too, so it changes when they do.
pub fn version(languages: Languages) -> String {
    let hosts_own = languages.all.iter().filter_map(|language| Some((language.tag(), language.hosts_file.as_ref()?)));
    hosts_own.fold(VERSION.to_owned(), |version, (tag, file)| {
        format!("{:016x}", xxh64(&file.plain, xxh64((version + tag).as_bytes(), 0)))
    })
}

pub fn has(name: &str) -> bool {
    ASSETS.iter().any(|asset| asset.name == name)
}

/// The address of every asset.
pub fn addresses(languages: Languages) -> BTreeSet<String> {
    let address =
        |asset: &Asset| if asset.name == STYLE_SHEET { style_sheet_address() } else { urls::asset(asset.name) };
    let catalogues = languages.all.iter().map(|language| urls::asset(&format!("{}{CATALOGUE_ENDING}", language.tag())));
    ASSETS.iter().map(address).chain(catalogues).collect()
}

/// The style sheet's URL. In a debug build it changes with each edit, so that no cache serves an old sheet.
pub fn style_sheet_address() -> String {
    let is_built_in =
        |css: &String| ASSETS.iter().any(|asset| matches!(asset.content, Content::Plain(it) if it == css.as_bytes()));
    let edit = live_files::style_sheet()
        .filter(|css| !is_built_in(css))
        .map(|css| format!("?edit={:x}", xxh64(css.as_bytes(), 0)));
    urls::asset(STYLE_SHEET) + &edit.unwrap_or_default()
}

pub async fn serve(
    State(state): State<Arc<AppState>>,
    Path((version, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    // A page from another build must not get a mix of files.
    if version != urls::asset_version() {
        return StatusCode::NOT_FOUND.into_response();
    }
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
    let language = name.strip_suffix(CATALOGUE_ENDING).and_then(|tag| state.languages.named(tag));
    if let Some(file) = language.and_then(|language| language.hosts_file.as_ref()) {
        return if accepts(accepted, "gzip") {
            (headers, [(header::CONTENT_ENCODING, "gzip")], file.gzip.clone()).into_response()
        } else {
            (headers, file.plain.clone()).into_response()
        };
    }
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else { return from_cargo_leptos(&name).await };
    let encoded = |encoding, bytes: Bytes| ([(header::CONTENT_ENCODING, encoding)], bytes).into_response();
    let body = match asset.content {
        Content::Brotli(brotli) if accepts(accepted, "br") => Some(encoded("br", Bytes::from_static(brotli))),
        Content::Brotli(brotli) if accepts(accepted, "gzip") => {
            asset.gzip(brotli).await.map(|gzip| encoded("gzip", gzip))
        }
        _ => asset.plain().map(IntoResponse::into_response),
    };
    body.map(|body| (headers, body)).ok_or(StatusCode::INTERNAL_SERVER_ERROR).into_response()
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
