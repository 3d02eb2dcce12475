//! The replies that the edge makes itself. They need nothing else from the site, which the visitor may not reach.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use oracle_words::{Message, msg};

const STYLE: &str = include_str!("page.css");

/// These pages work without script, and have none inline.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(crate) fn markup(message: Message) -> String {
    html_escape::encode_text(&message.for_player()).into_owned()
}

/// `body` is markup.
pub(crate) fn page(status: StatusCode, title: Message, body: &str) -> Response {
    let [tab, site, title] = [msg!("site-tab-title", title = &title), msg!("site-name"), title].map(markup);
    let language = oracle_words::language();
    let html = format!(
        "<!doctype html><html lang=\"{language}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta name=\"robots\" content=\"noindex\"><link rel=\"icon\" href=\"data:,\">\
         <title>{tab}</title><style>{STYLE}</style></head>\
         <body><main><p class=\"site\">{site}</p><h1>{title}</h1>{body}</main></body></html>"
    );
    (status, [(header::CACHE_CONTROL, "no-store"), (header::CONTENT_SECURITY_POLICY, POLICY)], Html(html))
        .into_response()
}

/// A failure in the form of the JSON API. Programs read its English, and a page words its `message`.
pub(crate) fn error(status: StatusCode, message: Message) -> Response {
    let body = serde_json::json!({ "error": message.to_string(), "message": message });
    (status, [(header::CACHE_CONTROL, "no-store")], Json(body)).into_response()
}
