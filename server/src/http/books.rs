//! What comes out of the books folder: EPUBs, their covers, and the host's themes.

use std::sync::Arc;

use axum::{
    extract::{Path, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use oracle_library::{BookSource, Library, Unavailable};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use crate::state::AppState;

type Shared = State<Arc<AppState>>;

pub async fn book(
    State(state): Shared,
    Path((series, file)): Path<(String, String)>,
    request: Request,
) -> Result<Response, Response> {
    let headers = [(header::CONTENT_TYPE, "application/epub+zip"), (header::CACHE_CONTROL, "no-cache")];
    Ok(match find(state, move |library| library.book_file(&series, &file)).await? {
        BookSource::Path(path) => (headers, ServeFile::new(path).oneshot(request).await).into_response(),
        BookSource::Embedded(bytes) => (headers, bytes).into_response(),
    })
}

pub async fn cover(State(state): Shared, Path((series, file)): Path<(String, String)>) -> Result<Response, Response> {
    let cover = find(state, move |library| library.cover(&series, &file)).await?;
    let headers = [(header::CONTENT_TYPE, cover.media_type), (header::CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, [oracle_edge::sandbox()], cover.bytes).into_response())
}

pub async fn host_themes(State(state): Shared) -> Result<Response, Response> {
    let css = find(state, |library| Ok(Some(library.host_themes().unwrap_or_default()))).await?;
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
