//! The password in a header, for a monitor, which can't fill in a form.

use std::time::Instant;

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use oracle_words::msg;

use super::Gate;
use crate::{Visitor, Wait, replies};

/// Under the base path. It is the one path that takes the password as a bearer token.
pub const METRICS_PATH: &str = "/metrics";

pub(super) fn token(gate: &Gate, request: &Request) -> Option<String> {
    request.uri().path().strip_prefix(&gate.lock.base).filter(|path| *path == METRICS_PATH)?;
    let value = str::from_utf8(request.headers().get(header::AUTHORIZATION)?.as_bytes()).ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.to_owned())
}

/// Wrong tokens count towards the same limit as wrong passwords in the form.
pub(super) fn refusal(gate: &Gate, visitor: Visitor, token: &str) -> Option<Response> {
    let is_right = gate.lock.sessions.password.matches(token);
    match gate.wrong_passwords.admit(visitor, Instant::now(), !is_right) {
        Err(Wait { seconds }) => {
            let reply = replies::error(StatusCode::TOO_MANY_REQUESTS, msg!("sign-in-too-many", seconds));
            Some(([(header::RETRY_AFTER, seconds)], reply).into_response())
        }
        Ok(()) if is_right => None,
        Ok(()) => Some(replies::error(StatusCode::UNAUTHORIZED, msg!("sign-in-wrong"))),
    }
}
