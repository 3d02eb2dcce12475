//! The JSON API that the PHP site offered.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{Extension, Query, State, rejection::QueryRejection},
    http::{HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use http_body_util::BodyExt;
use oracle_edge::Visitor;
use oracle_games::scores::{BoardError, BoardId, MAX_BODY_BYTES, Placing, Replay, ScoreError};
use oracle_words::msg;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    scores::{off_thread, status},
    state::AppState,
};

/// The path at which the PHP site had this API. The API is served there too, whatever the base path.
pub const OLD_PATH: &str = "/games/chapterguesser";
/// A client that is cut off while it sends never reads the reply, so this much of a body that is too large is heard out.
const MAX_HEARD_BYTES: usize = 10 * MAX_BODY_BYTES;

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/series.php", get(series).fallback(wrong_method))
        .route("/leaderboard.php", get(read).post(save).fallback(wrong_method))
        .route_layer(map_response(no_store))
        .route("/books/{series}/{file}", get(super::books::book))
}

async fn no_store(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn series(State(state): State<Arc<AppState>>) -> Result<Response, Refusal> {
    Ok(off_thread(move || Ok(Json(state.library.listing()).into_response())).await?)
}

#[derive(Deserialize)]
struct Wanted {
    series: Option<String>,
    mode: Option<String>,
    replay: Option<String>,
}

#[derive(Serialize)]
struct ReplayReply {
    replay: Replay,
}

async fn read(
    State(state): State<Arc<AppState>>,
    query: Result<Query<Wanted>, QueryRejection>,
) -> Result<Response, Refusal> {
    match query {
        Ok(Query(Wanted { replay: Some(id), .. })) => {
            Ok(Json(ReplayReply { replay: state.scores.clone().replay(&id).await?.replay }).into_response())
        }
        Ok(Query(Wanted { series: Some(series), mode: Some(mode), .. })) => {
            let id = BoardId::from_ids(&series, &mode).ok_or_else(|| BoardError::from(ScoreError::Mode))?;
            let board = state.scores.clone().board(id).await?;
            let content_type = [(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))];
            Ok((content_type, Bytes::from_owner(Arc::clone(&board.json))).into_response())
        }
        _ => Err(BoardError::Refused(msg!("score-nothing-asked")).into()),
    }
}

async fn save(
    State(state): State<Arc<AppState>>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Placing>, Refusal> {
    Ok(Json(state.scores.clone().save_claim(visitor, read_body(body).await?).await?))
}

async fn read_body(mut body: Body) -> Result<Vec<u8>, BoardError> {
    let (mut bytes, mut heard) = (Vec::new(), 0);
    while heard <= MAX_HEARD_BYTES
        && let Some(frame) = body.frame().await
    {
        let frame = frame.map_err(|_| BoardError::Refused(msg!("score-body-broken")))?;
        let data = frame.into_data().unwrap_or_default();
        heard += data.len();
        if heard <= MAX_BODY_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if heard > MAX_BODY_BYTES { Err(BoardError::TooLarge) } else { Ok(bytes) }
}

async fn wrong_method() -> Response {
    let error = "This method isn't allowed here. Use GET, or POST a score to leaderboard.php.";
    (StatusCode::METHOD_NOT_ALLOWED, Json(json!({ "error": error }))).into_response()
}

struct Refusal(BoardError);

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(error) = self;
        let wait = match error {
            BoardError::TooMany { seconds } => Some([(header::RETRY_AFTER, HeaderValue::from(seconds))]),
            _ => None,
        };
        (status(&error), wait, Json(json!({ "error": error.to_string() }))).into_response()
    }
}
