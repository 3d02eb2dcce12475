//! Gives each request its player's language: the one picked in the footer, else the browser's, else the host's.

use any_spawner::{CustomExecutor, PinnedFuture, PinnedLocalFuture};
use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, header},
    middleware::{Next, from_fn_with_state},
    response::Response,
};
use oracle_app::languages::{COOKIE, cookie};
use oracle_words::{player_catalogue, serving};

use super::offline::MANIFEST_TYPE;
use crate::languages::Languages;

/// Adds the layer that picks each request's language. It wraps the edge, so it covers the sign-in page too.
pub fn follow_language(site: Router, languages: Languages) -> Router {
    site.layer(from_fn_with_state(languages, serve_in_language))
}

async fn serve_in_language(State(languages): State<Languages>, request: Request, next: Next) -> Response {
    let picked = picked_tag(request.headers()).and_then(|tag| languages.named(tag));
    let language = picked.unwrap_or_else(|| languages.accepted(text(request.headers(), header::ACCEPT_LANGUAGE)));
    let wants_page = text(request.headers(), header::ACCEPT).contains("text/html");
    let mut response = serving(&language.catalogue, next.run(request)).await;

    let headers = response.headers_mut();
    let media_type = text(headers, header::CONTENT_TYPE);
    if media_type.starts_with("text/html") || media_type == MANIFEST_TYPE {
        headers.append(header::VARY, HeaderValue::from_static("accept-language, cookie"));
        if let Ok(tag) = HeaderValue::try_from(language.tag()) {
            headers.insert(header::CONTENT_LANGUAGE, tag);
        }
        // Safari forgets a cookie after a week if a script set it, but not if a server did.
        if picked.is_some()
            && wants_page
            && let Ok(renewed) = HeaderValue::try_from(cookie(language.tag()))
        {
            headers.append(header::SET_COOKIE, renewed);
        }
    }
    response
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Read as bytes, since another program's cookie on the same host may be anything.
fn picked_tag(headers: &HeaderMap) -> Option<&str> {
    let cookies =
        headers.get_all(header::COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|pair| str::from_utf8(pair).ok())
        .find_map(|pair| pair.trim().strip_prefix(COOKIE)?.strip_prefix('='))
}

/// Runs Leptos's tasks on tokio, each in the language of the request that it was spawned for.
pub struct RenderingTasks;

impl CustomExecutor for RenderingTasks {
    fn spawn(&self, task: PinnedFuture<()>) {
        tokio::spawn(serving(player_catalogue(), task));
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        tokio::task::spawn_local(serving(player_catalogue(), task));
    }

    fn poll_local(&self) {}
}

#[cfg(test)]
mod tests {
    use oracle_words::{Catalogue, msg};
    use tokio::{sync::oneshot, task::yield_now};

    use super::*;

    #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
    async fn a_request_s_tasks_keep_its_language_while_its_errors_stay_in_english() {
        let request = |tag: &'static str| {
            let catalogue: &'static Catalogue = Box::leak(Box::new(Catalogue::new(tag, format!("ui-close = {tag}"))));
            let answer = async move {
                let (sender, receiver) = oneshot::channel();
                RenderingTasks.spawn(Box::pin(async move {
                    yield_now().await;
                    sender.send([msg!("ui-close").for_player(), msg!("ui-close").to_string()]).unwrap();
                }));
                assert_eq!(receiver.await.unwrap(), [tag, "Close"]);
            };
            tokio::spawn(serving(catalogue, answer))
        };
        for request in ["fr", "de", "es"].repeat(20).into_iter().map(request).collect::<Vec<_>>() {
            request.await.unwrap();
        }
    }

    #[test]
    fn the_picker_s_cookie_is_found_among_others() {
        let line = HeaderValue::from_bytes(b"a=\xff; chapter_oracle_languages=de; chapter_oracle_language=fr").unwrap();
        assert_eq!(picked_tag(&HeaderMap::from_iter([(header::COOKIE, line)])), Some("fr"));
    }
}
