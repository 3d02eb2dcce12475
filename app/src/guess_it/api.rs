//! What Guess It asks of the server. None of it is made from the books, so a host can leave it open.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use oracle_guess_it::{Listing, Set, xapi::Report};
use serde::{Deserialize, Serialize};

use crate::api::{ApiError, Timed};

/// The ways of handing a set to a class that the host allows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sharing {
    pub has_homework: bool,
    pub may_be_framed: bool,
}

pub trait GuessItBackend: Send + Sync {
    fn set_listings(&self) -> Vec<Listing>;
    fn set(&self, id: &str) -> Option<Set>;
    /// Whether the host has named a learning record store.
    fn takes_results(&self) -> bool;
    fn sharing(&self) -> Sharing;
    fn take_result(&self, report: &Report) -> Result<(), ApiError>;
}

#[server(endpoint = "guess-it/sets", input = GetUrl, client = Timed)]
pub async fn set_listings() -> Result<Vec<Listing>, ApiError> {
    crate::api::call::<dyn GuessItBackend, _>(|backend| Ok(backend.set_listings())).await
}

#[server(endpoint = "guess-it/set", input = GetUrl, client = Timed)]
pub async fn hosted_set(id: String) -> Result<Option<Set>, ApiError> {
    crate::api::call::<dyn GuessItBackend, _>(move |backend| Ok(backend.set(&id))).await
}

#[server(endpoint = "guess-it/takes-results", input = GetUrl, client = Timed)]
pub async fn takes_results() -> Result<bool, ApiError> {
    crate::api::call::<dyn GuessItBackend, _>(|backend| Ok(backend.takes_results())).await
}

#[server(name = AskSharing, endpoint = "guess-it/sharing", input = GetUrl, client = Timed)]
pub async fn sharing() -> Result<Sharing, ApiError> {
    crate::api::call::<dyn GuessItBackend, _>(|backend| Ok(backend.sharing())).await
}

#[server(name = SendResult, endpoint = "guess-it/result", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn send_result(report: Report) -> Result<(), ApiError> {
    crate::api::call_once::<dyn GuessItBackend>(move |backend| backend.take_result(&report)).await
}
