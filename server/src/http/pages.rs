//! Pages and server functions, which Leptos answers.

use std::sync::Arc;

use axum::{
    extract::{OriginalUri, Request, State},
    http::{HeaderValue, header},
    response::{Html, IntoResponse, Response},
};
use leptos::{context::use_context, nonce::use_nonce};
use leptos_axum::ResponseOptions;
use oracle_app::{
    document::{self, AREA_LOADER, Links, document},
    urls,
};

use super::{assets, server_calls};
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
    let links = Links {
        style_sheet: assets::style_sheet_address(),
        has_themes: may_have_themes(&state, uri.path()).await,
        has_areas: assets::has(AREA_LOADER),
    };
    // The app's router wants the base path too.
    *request.uri_mut() = uri;
    let watching = std::env::var_os("LEPTOS_WATCH").and_then(|_| leptos::config::get_configuration(None).ok());
    let live_reload = watching.map(|configuration| configuration.leptos_options);
    // Rendered whole before it is sent, so that its title and status can depend on its data.
    let handler = leptos_axum::render_app_async_with_context(
        move || backend::provide(&state),
        move || {
            set_policy(live_reload.is_some());
            document(links.clone(), live_reload.clone())
        },
    );
    always_fresh(handler(request).await)
}

/// A browser draws nothing until a linked sheet has come, so the quiz links the host's themes only if there are any.
/// Other pages don't wait for a look at the books folder.
async fn may_have_themes(state: &AppState, path: &str) -> bool {
    let library = state.library.clone();
    !urls::is_quiz(path) || tokio::task::spawn_blocking(move || library.host_themes().is_some()).await.unwrap_or(true)
}

/// The document that a service worker may keep.
pub async fn shell() -> Response {
    always_fresh(
        ([oracle_edge::content_security_policy(None)], Html(document::shell(assets::style_sheet_address())))
            .into_response(),
    )
}

pub async fn server_function(State(state): State<Arc<AppState>>, request: Request) -> Response {
    always_fresh(server_calls::answer(request, move || backend::provide(&state)).await)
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
