//! Pages and server functions, which Leptos answers.

use std::sync::Arc;

use axum::{
    extract::{OriginalUri, Request, State},
    http::{HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use leptos::{context::use_context, nonce::use_nonce};
use leptos_axum::ResponseOptions;
use oracle_app::{
    document::{self, document},
    urls,
};

use super::assets;
use crate::{backend, state::AppState};

pub async fn render(
    State(state): State<Arc<AppState>>,
    OriginalUri(uri): OriginalUri,
    mut request: Request,
) -> Response {
    // Only the player's browser knows their own series.
    if uri.path().split('/').any(oracle_games::catalog::is_own) {
        return shell().await.into_response();
    }
    let bundle = assets::bundle_for(uri.path());
    let (is_quiz, library) = (urls::is_quiz(uri.path()), state.library.clone());
    // The app's router wants the base path too.
    *request.uri_mut() = uri;
    let watching = std::env::var_os("LEPTOS_WATCH").and_then(|_| leptos::config::get_configuration(None).ok());
    let live_reload = watching.map(|configuration| configuration.leptos_options);
    // Rendered whole before it is sent, so that its title and status can depend on its data.
    let handler = leptos_axum::render_app_async_with_context(
        move || backend::provide(&state),
        move || {
            set_policy(live_reload.is_some());
            document(bundle, live_reload.clone())
        },
    );
    let page = always_fresh(handler(request).await);
    // Only now, since rendering a page of the quiz has just looked at the books folder.
    if is_quiz && library.last_saw_no_themes() { without_host_themes(page).await } else { page }
}

async fn without_host_themes(page: Response) -> Response {
    let (head, body) = page.into_parts();
    match axum::body::to_bytes(body, usize::MAX).await {
        Ok(html) => Response::from_parts(head, document::without_host_themes(&String::from_utf8_lossy(&html)).into()),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// The document that a service worker may keep.
pub async fn shell() -> Response {
    always_fresh(([oracle_edge::content_security_policy(None)], Html(document::shell())).into_response())
}

pub async fn server_function(State(state): State<Arc<AppState>>, request: Request) -> Response {
    let reply = leptos_axum::handle_server_fns_with_context(move || backend::provide(&state), request).await;
    always_fresh(reply.into_response())
}

/// Lets the scripts that Leptos writes into this page run, and no others.
fn set_policy(live_reload: bool) {
    let (name, policy) = oracle_edge::content_security_policy(use_nonce().as_deref());
    // `cargo leptos watch` talks to the page from another port.
    let policy = if live_reload { HeaderValue::from_static("frame-ancestors 'none'") } else { policy };
    if let Some(response) = use_context::<ResponseOptions>() {
        response.insert_header(name, policy);
    }
}

/// A change in the books shows on the next page load.
fn always_fresh(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
