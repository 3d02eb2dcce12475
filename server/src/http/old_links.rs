//! The original site's addresses.

use axum::{
    extract::Request,
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use oracle_app::urls;

/// The query is passed on here, and browsers keep the hash by themselves.
pub async fn redirect(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let old = path.trim_end_matches("index.html").trim_end_matches('/');
    let target = match old {
        "/games/hpchapter" | "/games/chapterguesser" => urls::home(),
        "/games/chapterguesser/info" => urls::manual(),
        _ if old == urls::base_path() => urls::home(),
        _ => return next.run(request).await,
    };
    // An old address is the new one when the base path is the original's.
    if target == path {
        return next.run(request).await;
    }
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    // The redirect is temporary, since browsers would remember a permanent one after the base path had changed.
    Redirect::temporary(&(target + &query)).into_response()
}
