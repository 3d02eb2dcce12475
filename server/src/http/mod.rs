//! The site's HTTP routes.

mod access;
mod assets;
mod books;
mod guess_it;
mod language;
mod offline;
mod old_links;
mod pages;
mod plain_errors;
mod rooms;
mod score_api;
mod server_calls;
mod shared_replies;

use std::sync::Arc;

pub use access::AccessOptions;
pub use assets::{built_in_catalogues, gzip, version as asset_version};
use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{any, get},
};
pub use language::follow_language;
use oracle_app::urls;
use oracle_games::{question_reports::MAX_REPORT_BYTES, scores::MAX_BODY_BYTES};
use oracle_room_server::Rooms;
pub use rooms::RoomOptions;
use tower_http::compression::CompressionLayer;

use crate::state::AppState;

pub fn router(state: Arc<AppState>, rooms: Arc<Rooms>) -> Router {
    // This fails only if Leptos has been told before where to run its tasks.
    any_spawner::Executor::init_custom_executor(language::RenderingTasks).ok();
    let health = || async { "ok\n" };
    let rendered = Router::new()
        .route("/api/{*function}", any(pages::server_function))
        .route("/api/scores/save", any(pages::server_function).layer(DefaultBodyLimit::max(MAX_BODY_BYTES)))
        .route("/api/reports/add", any(pages::server_function).layer(DefaultBodyLimit::max(MAX_REPORT_BYTES)))
        .route_layer(axum::middleware::from_fn(plain_errors::for_programs))
        .fallback(get(pages::render))
        .layer(CompressionLayer::new());
    let site = Router::new()
        .route("/healthz", get(health))
        .route("/assets/{version}/{name}", get(assets::serve))
        .route("/shell", get(pages::shell))
        .route(urls::SERVICE_WORKER, get(offline::service_worker))
        .route(urls::WEB_MANIFEST, get(offline::web_manifest))
        .route("/themes.css", get(books::host_themes))
        .route("/covers/{series}/{file}", get(books::cover))
        .merge(guess_it::routes())
        .merge(score_api::routes())
        .merge(rendered)
        .with_state(state.clone())
        .merge(rooms.routes());
    let mounted = match urls::base_path() {
        "" => site,
        base => Router::new().route("/healthz", get(health)).nest_service(base, site),
    };
    let mounted = match urls::base_path() {
        score_api::OLD_PATH => mounted,
        _ => mounted.nest(score_api::OLD_PATH, score_api::routes().with_state(state)),
    };
    mounted.layer(axum::middleware::from_fn(old_links::redirect))
}
