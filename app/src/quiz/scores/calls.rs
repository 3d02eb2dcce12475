//! The server functions for leaderboards and replays.

use std::sync::Arc;

use futures::future::BoxFuture;
use leptos::{
    prelude::*,
    server_fn::{
        codec::{GetUrl, Json, JsonEncoding},
        error::{FromServerFnError, ServerFnErrorErr},
    },
};
use oracle_quiz::scores::{BoardError, BoardId, Entry, Placing, Showing, Submission};
use oracle_words::{Message, Worded};
use serde::{Deserialize, Serialize};

use crate::api::{ApiError, Timed};

pub type Reply<T> = BoxFuture<'static, Result<T, BoardError>>;

/// The scores, as the server has them. Its methods are async because saves wait their turn.
pub trait ScoresBackend: Send + Sync {
    fn board(self: Arc<Self>, id: BoardId) -> Reply<Named<Vec<Entry>>>;
    fn replay(self: Arc<Self>, id: String) -> Reply<Named<Showing>>;
    fn save(self: Arc<Self>, run: Submission, is_pinpoint: bool) -> Reply<Placing>;
}

/// Something of a series, with the name that the series goes by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named<T> {
    pub series_name: String,
    pub content: T,
}

/// Untagged, so that the reply of whatever guards all server functions is understood too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(untagged)]
#[error("{}", self.message())]
pub enum CallError {
    Scores(BoardError),
    Transport(ApiError),
}

impl Worded for CallError {
    fn message(&self) -> Message {
        match self {
            Self::Scores(error) => error.message(),
            Self::Transport(error) => error.message(),
        }
    }
}

impl FromServerFnError for CallError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        Self::Transport(ApiError::from_server_fn_error(error))
    }
}

#[server(name = GetBoard, endpoint = "scores/board", input = GetUrl, client = Timed)]
pub async fn board(id: BoardId) -> Result<Named<Vec<Entry>>, CallError> {
    call(|scores| scores.board(id)).await
}

#[server(name = GetReplay, endpoint = "scores/replay", input = GetUrl, client = Timed)]
pub async fn replay(id: String) -> Result<Named<Showing>, CallError> {
    call(|scores| scores.replay(id)).await
}

#[server(name = SaveRun, endpoint = "scores/save", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn save(run: Submission, #[server(default)] pinpoint: bool) -> Result<Placing, CallError> {
    call(|scores| scores.save(run, pinpoint)).await
}

#[cfg(feature = "ssr")]
async fn call<T>(ask: impl FnOnce(Arc<dyn ScoresBackend>) -> Reply<T>) -> Result<T, CallError> {
    let missing = || CallError::Scores(BoardError::Unavailable(oracle_words::msg!("score-none-kept")));
    ask(use_context().ok_or_else(missing)?).await.map_err(CallError::Scores)
}
