//! What comes out of the books folder: books, their covers, and the host's themes.

use std::{fs::File, io::Seek, sync::Arc};

use axum::{
    Json,
    body::Body,
    extract::{Path, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use oracle_epub::Format;
use oracle_library::{BookSource, Library, Unavailable};
use tokio_util::io::ReaderStream;
use tower::ServiceExt;
use tower_http::services::ServeFile;

use super::thumbnail;
use crate::state::AppState;

type Shared = State<Arc<AppState>>;

/// With `only=text` in the query, the book may come without its pictures and fonts. With `only=corrections`,
/// what `series.toml` does to it comes in its place.
pub async fn book(
    State(state): Shared,
    Path((series, file)): Path<(String, String)>,
    request: Request,
) -> Result<Response, Response> {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let asks_for = |pair| query.split('&').any(|asked| asked == pair);
    let only_text = asks_for("only=text");
    if asks_for("only=corrections") {
        let corrections = find(state, move |library| library.corrections(&series, &file)).await?;
        return Ok(([(header::CACHE_CONTROL, "no-store")], Json(corrections)).into_response());
    }
    let media_type = Format::of_name(&file).unwrap_or(Format::Epub).media_type();
    // The app keeps its own copy, which it can clear on signing out.
    let headers = [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-store")];
    let source = find(state, move |library| library.book_file(&series, &file)).await?;
    if let (true, BookSource::Path(path)) = (only_text, source.clone())
        && let Ok(Some((copy, length))) = tokio::task::spawn_blocking(move || text_only(&path)).await
    {
        let body = Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from_std(copy), 1 << 16));
        return Ok((headers, [(header::CONTENT_LENGTH, length)], body).into_response());
    }
    Ok(match source {
        BookSource::Path(path) => (headers, ServeFile::new(path).oneshot(request).await).into_response(),
        BookSource::Embedded(bytes) => (headers, bytes).into_response(),
    })
}

/// The copy and its length. It takes milliseconds to make, and in a nameless file it costs no memory while a slow
/// client reads it. Where it can't be made, as without a temporary folder, the whole book will do.
fn text_only(path: &std::path::Path) -> Option<(File, u64)> {
    let mut copy = tempfile::tempfile().ok()?;
    oracle_epub::copy_text_only(File::open(path).ok()?, &copy).ok()?;
    let length = copy.metadata().ok()?.len();
    copy.rewind().ok()?;
    Some((copy, length))
}

pub async fn cover(State(state): Shared, Path((series, file)): Path<(String, String)>) -> Result<Response, Response> {
    let cover = find(state, move |library| Ok(library.cover(&series, &file)?.map(thumbnail::of))).await?;
    // Its address changes with its file.
    let headers =
        [(header::CONTENT_TYPE, cover.media_type), (header::CACHE_CONTROL, "private, max-age=31536000, immutable")];
    Ok((headers, [oracle_edge::sandbox()], cover.bytes).into_response())
}

pub async fn host_themes(State(state): Shared) -> Result<Response, Response> {
    let css =
        find(state, |library| Ok(Some(oracle_site::host_themes(library.host_themes().unwrap_or_default())))).await?;
    Ok(([(header::CONTENT_TYPE, "text/css; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")], css).into_response())
}

async fn find<T: Send + 'static>(
    state: Arc<AppState>,
    look: impl FnOnce(&Library) -> Result<Option<T>, Unavailable> + Send + 'static,
) -> Result<T, Response> {
    match tokio::task::spawn_blocking(move || look(&state.library)).await {
        Ok(Ok(Some(found))) => Ok(found),
        Ok(Ok(None)) => Err((StatusCode::NOT_FOUND, "The library has no such book.").into_response()),
        Ok(Err(error)) => {
            Err((StatusCode::SERVICE_UNAVAILABLE, [(header::RETRY_AFTER, "10")], error.to_string()).into_response())
        }
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR.into_response()),
    }
}
