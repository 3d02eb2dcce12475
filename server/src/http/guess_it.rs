//! The recordings of the host's Guess It sets, and the limits on results.

use std::{sync::Arc, time::Instant};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Extension, Path, Request, State},
    http::{StatusCode, header},
    middleware::from_fn,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use oracle_app::api::ApiError;
use oracle_edge::{Visitor, Wait};
use oracle_games::guess_it::{Clip, xapi::MAX_LISTED};
use oracle_words::msg;

use super::{books, pages, plain_errors};
use crate::state::AppState;

/// Holds the longest report, even if JSON has to escape all of its list.
const MAX_REPORT_BYTES: usize = 4 * MAX_LISTED;

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/guess-it/audio/{set}/{name}", get(recording))
        .route("/api/guess-it/result", post(result).layer(DefaultBodyLimit::max(MAX_REPORT_BYTES)))
        .route_layer(from_fn(plain_errors::for_programs))
}

async fn recording(State(state): State<Arc<AppState>>, Path((set, name)): Path<(String, String)>) -> Response {
    let clip = Clip { name, copyright: serde_json::Value::Null };
    // A recording's name is a hash of its bytes.
    let headers = [(header::CONTENT_TYPE, clip.mime()), (header::CACHE_CONTROL, "private, max-age=31536000")];
    match state.media.recording(&set, &clip.name).await {
        Ok(Some(sound)) => {
            (headers, [(header::CONTENT_LENGTH, sound.size())], [oracle_edge::sandbox()], sound.into_body())
                .into_response()
        }
        Ok(None) => (StatusCode::NOT_FOUND, "This site has no such recording.").into_response(),
        Err(error) => books::not_made(error),
    }
}

async fn result(state: State<Arc<AppState>>, Extension(visitor): Extension<Visitor>, request: Request) -> Response {
    let admitted = state.reporting.as_ref().map_or(Ok(()), |reporting| reporting.rate.take(visitor, Instant::now()));
    let Err(Wait { seconds }) = admitted else { return pages::server_function(state, request).await };
    let error = ApiError::Unavailable(msg!("gi-result-too-many", seconds));
    (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds)], Json(error)).into_response()
}
