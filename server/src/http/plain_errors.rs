//! Gives API clients a server function's error in English only, without the `message` that pages translate.

use axum::{
    body::{Body, to_bytes},
    extract::Request,
    http::header,
    middleware::Next,
    response::Response,
};
use serde_json::{Map, Value};

/// A page is known by its `Referer`. If a browser withholds that, the page shows the English.
pub async fn for_programs(request: Request, next: Next) -> Response {
    let is_from_page = request.headers().contains_key(header::REFERER);
    let response = next.run(request).await;
    if is_from_page || !(response.status().is_client_error() || response.status().is_server_error()) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    head.headers.remove(header::CONTENT_LENGTH);
    Response::from_parts(head, without_message(&body).map_or_else(|| Body::from(body), Body::from))
}

fn without_message(json: &[u8]) -> Option<Vec<u8>> {
    let mut fields: Map<String, Value> = serde_json::from_slice(json).ok()?;
    fields.remove("message")?;
    serde_json::to_vec(&fields).ok()
}
