//! The headers that tell a browser what the site never does.

use axum::http::{HeaderName, HeaderValue, header};
use axum::response::Response;

/// All of the policy but its sources of script.
///
/// Pictures may come from anywhere, because a Study book's cover is an address that a player types. The app moves
/// between its parts without loading a page, so that can't be allowed for Study alone. Style attributes carry numbers
/// such as a bar's width. `blob:` is for the clips of Guess It.
const POLICY: &str = "default-src 'none'; style-src 'self'; style-src-attr 'unsafe-inline'; \
    img-src 'self' data: blob: http: https:; media-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Cross-Origin-Opener-Policy is not among these: over plain HTTP a browser reports it as an error on every page.
const USUAL: [(HeaderName, &str); 5] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=(self)"),
];

/// The policy for the site's own pages and workers. Inline scripts run only if they carry the `nonce`.
pub fn content_security_policy(nonce: Option<&str>) -> (HeaderName, HeaderValue) {
    let nonce = nonce.map(|nonce| format!(" 'nonce-{nonce}'")).unwrap_or_default();
    let policy = format!("{POLICY}; script-src 'self' 'wasm-unsafe-eval'{nonce}");
    HeaderValue::try_from(policy).map_or_else(|_| sandbox(), |policy| (header::CONTENT_SECURITY_POLICY, policy))
}

/// The policy for whatever comes out of a book. An SVG cover that is opened as a page can then run nothing.
pub fn sandbox() -> (HeaderName, HeaderValue) {
    let policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy))
}

/// A header that a reply has set for itself stays.
pub(crate) async fn add(mut response: Response) -> Response {
    let usual = USUAL.map(|(name, value)| (name, HeaderValue::from_static(value)));
    for (name, value) in usual.into_iter().chain([content_security_policy(None)]) {
        response.headers_mut().entry(name).or_insert(value);
    }
    response
}
