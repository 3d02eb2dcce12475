//! The site password. Everything is locked unless it is listed as open.

mod bearer;
mod ended;
mod secret;
mod sessions;
mod sign_in;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
pub use bearer::METRICS_PATH;
pub use secret::{Password, PasswordError};
pub use sessions::Sessions;

use crate::{RateLimit, Visitor, replies};

/// Under the base path.
const SIGN_IN_PATH: &str = "/sign-in";

/// For each address. Enough for a class that shares one, and in which some mistype.
const WRONG_PASSWORDS_A_MINUTE: u32 = 15;

pub struct Lock {
    pub sessions: Sessions,
    /// The base path: empty, or like `/games`.
    pub base: String,
    /// Whole paths that need no password. Each opens what lies under it, too.
    pub open: Vec<String>,
    /// The address of a script that clears the site's books from a browser after a sign-out. The sign-in form runs
    /// it, and gives it the attribute `data-shut-out` if the browser's session is no longer honoured.
    pub signed_out_script: String,
}

/// An extension of each request to an open path that comes without a sign-in. A site with no password has no guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest;

/// A lock at work.
pub(crate) struct Gate {
    lock: Lock,
    wrong_passwords: RateLimit,
}

impl From<Lock> for Gate {
    fn from(lock: Lock) -> Self {
        Self { lock, wrong_passwords: RateLimit::per_minute(WRONG_PASSWORDS_A_MINUTE) }
    }
}

impl Lock {
    fn is_open(&self, path: &str) -> bool {
        let is_under =
            |open: &String| path.strip_prefix(open).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        // The app's router reads a path as a browser does, and so climbs out of a folder on any spelling of `..`.
        let climbs = |segment: &str| segment.to_ascii_lowercase().replace("%2e", ".") == "..";
        self.open.iter().any(is_under) && !path.split(['/', '\\']).any(climbs)
    }
}

pub(crate) async fn guard(
    State(gate): State<Arc<Gate>>,
    Extension(visitor): Extension<Visitor>,
    mut request: Request,
    next: Next,
) -> Response {
    let lock = &gate.lock;
    let path = request.uri().path();
    if path.strip_prefix(&lock.base) == Some(SIGN_IN_PATH) {
        return sign_in::answer(&gate, visitor, request).await;
    }
    let is_signed_in = lock.sessions.is_signed_in(request.headers(), SystemTime::now());
    if lock.is_open(path) {
        if !is_signed_in {
            request.extensions_mut().insert(Guest);
        }
        return next.run(request).await;
    }
    let token = bearer::token(&gate, &request);
    if let Some(refusal) = token.as_ref().and_then(|token| bearer::refusal(&gate, visitor, token)) {
        return refusal;
    }
    if is_signed_in || token.is_some() {
        let mut response = next.run(request).await;
        keep_private(response.headers_mut());
        return response;
    }
    let accept = request.headers().get(header::ACCEPT).and_then(|accept| accept.to_str().ok());
    if matches!(*request.method(), Method::GET | Method::HEAD)
        && accept.is_some_and(|accept| accept.contains("text/html"))
    {
        return sign_in::redirect_to(lock, request.uri());
    }
    replies::error(StatusCode::UNAUTHORIZED, oracle_words::msg!("refused-signed-out"))
}

/// Keeps a guarded reply out of shared caches, and leaves the rest of what it says about caching as it is. The
/// browser's own cache gives it only to the session that got it.
fn keep_private(headers: &mut HeaderMap) {
    let said = headers.get(header::CACHE_CONTROL).and_then(|value| value.to_str().ok()).unwrap_or("no-cache");
    let rest = said.split(',').map(str::trim).filter(|rule| !matches!(*rule, "public" | "private"));
    let rules = std::iter::once("private").chain(rest).collect::<Vec<_>>().join(", ");
    headers.insert(header::CACHE_CONTROL, rules.try_into().unwrap_or(HeaderValue::from_static("private")));
    headers.append(header::VARY, HeaderValue::from_static("cookie"));
}

pub(crate) async fn warn_of_proxy(State(has_warned): State<Arc<AtomicBool>>, request: Request, next: Next) -> Response {
    const SIGNS: [&str; 6] =
        ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];
    if SIGNS.iter().any(|sign| request.headers().contains_key(*sign)) && !has_warned.swap(true, Ordering::Relaxed) {
        warn_of_public_books("A request came through a proxy");
    }
    next.run(request).await
}

pub(crate) fn warn_of_public_books(occasion: &str) {
    tracing::warn!(
        "{occasion}, and there is no password: the books are public, and anyone who reaches the site can download \
         them. To keep them private, set CHAPTER_ORACLE_PASSWORD or --password-file."
    );
}
