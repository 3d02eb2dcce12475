//! The security headers, which tell a browser to block what the site never needs to do.

use std::str::FromStr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::{Next, from_fn_with_state};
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

/// A site that may show some of these pages in a frame, such as `https://moodle.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameAncestor(String);

impl FromStr for FrameAncestor {
    type Err = &'static str;

    /// A path is dropped, since a browser goes by the origin alone.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let origin = text.split_once("://").and_then(|(scheme, rest)| {
            let authority = rest.split(['/', '?', '#']).next()?;
            let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
            let is_label = |label: &str| {
                !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
            };
            let is_site =
                host.strip_prefix("*.").unwrap_or(host).split('.').all(is_label) && port.parse::<u16>().is_ok();
            (matches!(scheme, "http" | "https") && is_site).then(|| format!("{scheme}://{authority}"))
        });
        origin.map(Self).ok_or("give a site's address, such as https://moodle.example.org")
    }
}

struct Framing {
    directive: String,
    paths: Vec<String>,
}

/// Lets `ancestors` frame the pages at and under `paths`. It goes around a site that is protected already.
pub fn allow_framing(site: Router, ancestors: &[FrameAncestor], paths: Vec<String>) -> Router {
    if ancestors.is_empty() {
        return site;
    }
    let sites: Vec<&str> = ancestors.iter().map(|ancestor| ancestor.0.as_str()).collect();
    let framing = Framing { directive: format!("frame-ancestors {}", sites.join(" ")), paths };
    site.layer(from_fn_with_state(Arc::new(framing), name_ancestors))
}

async fn name_ancestors(State(framing): State<Arc<Framing>>, request: Request, next: Next) -> Response {
    let rest_after = |path: &String| request.uri().path().strip_prefix(path.as_str());
    let may_be_framed =
        framing.paths.iter().filter_map(rest_after).any(|rest| rest.is_empty() || rest.starts_with('/'));
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    if may_be_framed
        && let Some(Ok(policy)) = headers.get(header::CONTENT_SECURITY_POLICY).map(HeaderValue::to_str)
        && let Ok(policy) = HeaderValue::try_from(policy.replace("frame-ancestors 'none'", &framing.directive))
    {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
        // `X-Frame-Options` can't name the sites that may frame this one, so it has to go.
        headers.remove(header::X_FRAME_OPTIONS);
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_ancestor_is_an_origin_and_can_add_nothing_else_to_the_policy() {
        let read = |text: &str| text.parse::<FrameAncestor>().ok().map(|ancestor| ancestor.0);
        assert_eq!(read(" https://Moodle.example.org/course/view.php?id=2").unwrap(), "https://moodle.example.org");
        assert_eq!(read("http://*.example.org:8080").unwrap(), "http://*.example.org:8080");
        for text in ["*", "https://*", "example.org", "https://a.org; script-src *", "https://a.org:x", "data://a"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
