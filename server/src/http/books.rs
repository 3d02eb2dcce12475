//! What comes out of the books folder: books, their covers, and the host's themes.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use oracle_epub::Format;
use oracle_library::{BookSource, Library, Unavailable};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use crate::{
    media::{Media, MediaError},
    state::AppState,
};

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
    // No HTTP caching: the app keeps its own copy of the book, which it can clear on signing out.
    let headers = [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-store")];
    let source = find(state.clone(), move |library| library.book_file(&series, &file)).await?;
    if let (true, BookSource::Path(path)) = (only_text, source.clone())
        && let Some((body, length)) = state.media.text_only(path).await
    {
        return Ok((headers, [(header::CONTENT_LENGTH, length)], body).into_response());
    }
    Ok(match source {
        BookSource::Path(path) => (headers, ServeFile::new(path).oneshot(request).await).into_response(),
        BookSource::Embedded(bytes) => (headers, bytes).into_response(),
    })
}

pub async fn cover(State(state): Shared, Path((series, file)): Path<(String, String)>) -> Result<Response, Response> {
    cover_from(&state.media, &series, &file).await
}

pub async fn cover_from(media: &Arc<Media>, series: &str, file: &str) -> Result<Response, Response> {
    let (media_type, cover) = media.cover(series, file).await.map_err(not_made)?.ok_or_else(no_such_book)?;
    // A cover can be cached for good, since its URL changes whenever its file does.
    let headers = [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "private, max-age=31536000, immutable")];
    Ok((headers, [(header::CONTENT_LENGTH, cover.size())], [oracle_edge::sandbox()], cover.into_body()).into_response())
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
        Ok(Ok(None)) => Err(no_such_book()),
        Ok(Err(error)) => Err(not_made(error.into())),
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR.into_response()),
    }
}

fn no_such_book() -> Response {
    (StatusCode::NOT_FOUND, "The library has no such book.").into_response()
}

pub fn not_made(error: MediaError) -> Response {
    match error {
        MediaError::Failed(_) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
        _ => (StatusCode::SERVICE_UNAVAILABLE, [(header::RETRY_AFTER, "10")], error.to_string()).into_response(),
    }
}
