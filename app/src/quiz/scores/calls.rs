//! The server functions.

use std::sync::Arc;

use futures::future::BoxFuture;
use leptos::{
    prelude::*,
    server_fn::{
        codec::{GetUrl, Json, JsonEncoding},
        error::{FromServerFnError, ServerFnErrorErr},
    },
};
use oracle_quiz::scores::{BoardId, Entry, Failure, Placing, Showing, Submission};
use serde::{Deserialize, Serialize};

use crate::api::ApiError;

pub type Reply<T> = BoxFuture<'static, Result<T, Failure>>;

/// The scores, as the server has them. Its methods are async because saves wait their turn.
pub trait ScoresBackend: Send + Sync {
    fn board(self: Arc<Self>, id: BoardId) -> Reply<Named<Vec<Entry>>>;
    fn replay(self: Arc<Self>, id: String) -> Reply<Named<Showing>>;
    fn save(self: Arc<Self>, run: Submission) -> Reply<Placing>;
}

/// Something of a series, with the name that the series goes by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named<T> {
    pub series_name: String,
    pub content: T,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum CallError {
    #[error(transparent)]
    Scores(Failure),
    /// Untagged, so that the reply of whatever guards all server functions is understood too.
    #[error(transparent)]
    #[serde(untagged)]
    Transport(ApiError),
}

impl FromServerFnError for CallError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        Self::Transport(ApiError::from_server_fn_error(error))
    }
}

#[server(name = GetBoard, endpoint = "scores/board", input = GetUrl)]
pub async fn board(id: BoardId) -> Result<Named<Vec<Entry>>, CallError> {
    call(|scores| scores.board(id)).await
}

#[server(name = GetReplay, endpoint = "scores/replay", input = GetUrl)]
pub async fn replay(id: String) -> Result<Named<Showing>, CallError> {
    call(|scores| scores.replay(id)).await
}

#[server(name = SaveRun, endpoint = "scores/save", input = Json)]
pub async fn save(run: Submission) -> Result<Placing, CallError> {
    call(|scores| scores.save(run)).await
}

/// Gives a failure the status that the JSON API gives it.
#[cfg(feature = "ssr")]
async fn call<T>(ask: impl FnOnce(Arc<dyn ScoresBackend>) -> Reply<T>) -> Result<T, CallError> {
    let missing = || CallError::Scores(Failure::Unavailable("This site keeps no scores.".into()));
    let reply = ask(use_context().ok_or_else(missing)?);
    reply.await.inspect_err(|failure| crate::ui::set_status(failure.status())).map_err(CallError::Scores)
}
