//! A room's requests. They are plain JSON, at the addresses in [`paths`].

use std::time::Duration;

use leptos::server_fn::request::{ClientReq, browser::BrowserRequest};
use oracle_rooms::{Code, Door, Join, Make, Pass, Reach, Refusal, Request, paths};
use oracle_words::{Message, Worded, msg};
use serde::{Serialize, de::DeserializeOwned};

use crate::api::{self, Answer, ApiError};

const JSON: &str = "application/json";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum CallError {
    Refused(Refusal),
    /// The site's own guards said no.
    Barred(Message),
    /// The same request may work later.
    Unanswered(Message),
}

impl Worded for CallError {
    fn message(&self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.message(),
            Self::Barred(why) | Self::Unanswered(why) => why.clone(),
        }
    }
}

/// How long to wait after so many failures in a row. Chance spreads out a hall that lost the server all at once.
pub fn pause_after(failures: u32) -> Duration {
    Duration::from_millis(400 << failures.min(3)).mul_f64(0.5 + js_sys::Math::random() / 2.0)
}

pub async fn make(make: &Make) -> Result<Pass, CallError> {
    read(post(paths::MAKE, make).await)
}

pub async fn reach() -> Result<Reach, CallError> {
    read(get(paths::REACH).await)
}

pub async fn look_up(code: &Code) -> Result<Door, CallError> {
    read(get(&paths::look_up(code)).await)
}

pub async fn join(code: &Code, join: &Join) -> Result<Pass, CallError> {
    read(post(&paths::join(code), join).await)
}

pub async fn command(code: &Code, request: &Request) -> Result<(), CallError> {
    read(post(&paths::command(code), request).await)
}

async fn get(path: &str) -> Option<Answer> {
    let request: Result<_, ApiError> = BrowserRequest::try_new_get(path, JSON, JSON, "");
    api::exchange(request.ok()?).await
}

async fn post(path: &str, body: &impl Serialize) -> Option<Answer> {
    let request: Result<_, ApiError> =
        BrowserRequest::try_new_post(path, JSON, JSON, serde_json::to_string(body).ok()?);
    api::exchange(request.ok()?).await
}

fn read<T: DeserializeOwned>(answer: Option<Answer>) -> Result<T, CallError> {
    match answer {
        Some(Answer { status: 200, body }) => {
            serde_json::from_slice(&body).map_err(|_| CallError::Unanswered(msg!("api-senseless-reply")))
        }
        Some(answer) => Err(failure(&answer)),
        None => Err(CallError::Unanswered(ApiError::Offline.message())),
    }
}

fn failure(Answer { status, body }: &Answer) -> CallError {
    let of_the_site = || serde_json::from_slice::<ApiError>(body).unwrap_or(ApiError::Offline).message();
    match (serde_json::from_slice::<Refusal>(body), status) {
        (Ok(refusal), ..500) => CallError::Refused(refusal),
        (Ok(refusal), _) => CallError::Unanswered(refusal.message()),
        (Err(_), 408 | 429 | 500..) => CallError::Unanswered(of_the_site()),
        (Err(_), _) => CallError::Barred(of_the_site()),
    }
}
