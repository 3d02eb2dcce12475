//! Runs a server function, and gives its error a status that says whose fault it is. Leptos gives every error 500.

use axum::{
    Json,
    body::{Body, Bytes, to_bytes},
    extract::{FromRequest, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use oracle_app::api::ApiError;
use oracle_words::msg;

use super::shared_replies;

pub async fn answer(request: Request, provide_context: impl Fn() + Clone + Send + 'static) -> Response {
    let (head, body) = request.into_parts();
    // Leptos would call a body that broke off malformed, and the outbox would give up a result that it can send again.
    let body = match Bytes::from_request(Request::from_parts(head.clone(), body), &()).await {
        Ok(body) => body,
        Err(refusal) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return (StatusCode::PAYLOAD_TOO_LARGE, Json(ApiError::Refused(msg!("api-too-large")))).into_response();
        }
        Err(_) => {
            return (StatusCode::REQUEST_TIMEOUT, Json(ApiError::Unavailable(msg!("api-broken-off")))).into_response();
        }
    };
    let request = Request::from_parts(head, Body::from(body));
    let reply = leptos_axum::handle_server_fns_with_context(provide_context, request).await.into_response();
    let (mut head, body) = reply.into_parts();
    // No server function streams its reply.
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if head.status == StatusCode::INTERNAL_SERVER_ERROR
        && let Ok(error) = serde_json::from_slice::<ApiError>(&body)
    {
        head.status = status(&error);
        if let Some(seconds) = wait(&error) {
            head.headers.insert(header::RETRY_AFTER, seconds.into());
        }
    }
    Response::from_parts(head, shared_replies::share(body).into())
}

fn status(error: &ApiError) -> StatusCode {
    let absent = [
        msg!("round-challenge-gone"),
        msg!("round-day-not-begun"),
        msg!("round-no-daily"),
        msg!("gi-no-such-set"),
        msg!("hw-gone"),
    ];
    match error {
        ApiError::Refused(message) if absent.contains(message) => StatusCode::NOT_FOUND,
        ApiError::Refused(_) => StatusCode::BAD_REQUEST,
        _ if wait(error).is_some() => StatusCode::TOO_MANY_REQUESTS,
        ApiError::Unavailable(message) if *message == msg!("api-failed") => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// Only a limit of rate says how many seconds to wait.
fn wait(error: &ApiError) -> Option<i64> {
    if let ApiError::Unavailable(message) = error { message.number("seconds") } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn call(line: &str, body: Body) -> (u16, ApiError) {
        let (method, uri) = line.split_once(' ').unwrap();
        let reply = answer(Request::builder().method(method).uri(uri).body(body).unwrap(), || ()).await;
        (reply.status().as_u16(), serde_json::from_slice(&to_bytes(reply.into_body(), 1000).await.unwrap()).unwrap())
    }

    #[tokio::test]
    async fn a_malformed_call_is_refused_with_its_cause() {
        let long = format!(r#"{{"draft": "{}"}}"#, "x".repeat(5000));
        for (line, body, cause) in [
            ("POST /api/challenge/make", "{}", "draft"),
            ("POST /api/challenge/make", long.as_str(), "invalid type"),
            ("POST /api/scores/save", "", "EOF"),
            ("GET /api/daily/puzzle?series=Oz", "", "day"),
        ] {
            let (status, error) = call(line, body.to_owned().into()).await;
            assert_eq!(status, 400, "{line}");
            assert!(matches!(error, ApiError::Refused(_)) && error.to_string().contains(cause), "{error}");
        }
    }

    #[tokio::test]
    async fn a_body_that_is_too_large_is_refused_but_one_that_broke_off_may_come_again() {
        let large = call("POST /api/challenge/make", vec![b' '; 3 << 20].into()).await;
        assert!(matches!(large, (413, ApiError::Refused(_))), "{large:?}");

        let failing = http_body_util::Limited::new(Body::from("{}"), 0);
        let failing = http_body_util::BodyExt::map_err(failing, |_| std::io::Error::other("the line broke"));
        let broken = call("POST /api/challenge/make", Body::new(failing)).await;
        assert!(matches!(broken, (408, ApiError::Unavailable(_))), "{broken:?}");
    }

    #[test]
    fn a_status_says_whose_fault_it_is() {
        let too_many = ApiError::Unavailable(msg!("round-too-many", seconds = 9));
        assert_eq!(wait(&too_many), Some(9));
        let errors = [
            too_many,
            ApiError::Refused(msg!("round-board-closed")),
            ApiError::Refused(msg!("round-challenge-gone")),
            ApiError::Unavailable(msg!("round-store-failed")),
            ApiError::Unavailable(msg!("api-failed")),
        ];
        assert_eq!(errors.map(|error| status(&error).as_u16()), [429, 400, 404, 503, 500]);
    }
}
