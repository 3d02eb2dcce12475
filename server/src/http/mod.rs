//! The site's HTTP routes.

mod access;
mod assets;
mod books;
mod old_links;
mod pages;

use std::sync::Arc;

pub use access::AccessOptions;
pub use assets::VERSION as ASSET_VERSION;
use axum::{
    Router,
    routing::{any, get},
};
use oracle_app::urls;
use tower_http::compression::CompressionLayer;

use crate::state::AppState;

pub fn router(state: Arc<AppState>) -> Router {
    // Leptos runs its tasks on tokio. This fails only if it has been told so before.
    any_spawner::Executor::init_tokio().ok();
    let health = || async { "ok\n" };
    let rendered = Router::new()
        .route("/api/{*function}", any(pages::server_function))
        .fallback(get(pages::render))
        .layer(CompressionLayer::new());
    let site = Router::new()
        .route("/healthz", get(health))
        .route("/assets/{version}/{name}", get(assets::serve))
        .route("/shell", get(pages::shell))
        .route("/themes.css", get(books::host_themes))
        .route("/books/{series}/{file}", get(books::book))
        .route("/covers/{series}/{file}", get(books::cover))
        .merge(rendered)
        .with_state(state);
    let mounted = match urls::base_path() {
        "" => site,
        base => Router::new().route("/healthz", get(health)).nest_service(base, site),
    };
    mounted.layer(axum::middleware::from_fn(old_links::redirect))
}
