//! Asks for the series that was played last, and a first passage of it, while the WASM is still loading. Only a script
//! in the page can do that.

use std::sync::Arc;

use js_sys::{Promise, Reflect};
use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_quiz::{
    catalog::Series,
    engine::{Place, Prompt, Token},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::api::ApiError;

/// The global in which the script leaves a promise of the reply's text.
const GLOBAL: &str = "headStart";

/// All that a run needs to show its first question.
#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    pub series: Arc<Series>,
    pub seed: Token,
    /// What the seed deals first, unless the series has no passage or its text can't be had.
    pub first: Option<(Place, Prompt)>,
}

/// The browser draws the seed, as it does for every run.
#[server(name = GetStart, endpoint = "start", input = GetUrl)]
async fn server_start(id: String, seed: Token) -> Result<Option<Start>, ApiError> {
    crate::api::call::<dyn super::BooksBackend, _>(move |books| {
        Ok(books.series(&id)?.map(|series| {
            let first = oracle_quiz::engine::first_place(&series, seed, None).and_then(|place| {
                let text = series.manifest.book(place.book)?.text_hash;
                Some((place, books.prompt(&id, text, place).ok()??))
            });
            Start { series, seed, first }
        }))
    })
    .await
}

/// The script, for the first page. It stays silent about a player's own series, and where storage is blocked.
#[cfg(feature = "ssr")]
pub fn script() -> String {
    use leptos::server_fn::ServerFn;
    use oracle_quiz::catalog::OWN_ID_START;

    use crate::quiz::stored::LAST_SERIES;

    let path = GetStart::PATH;
    format!(
        r#"try {{
  const id = localStorage.getItem("{LAST_SERIES}");
  const seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
  const address = document.documentElement.dataset.basePath + "{path}?" + new URLSearchParams({{ id, seed }});
  if (id && !id.startsWith("{OWN_ID_START}")) self.{GLOBAL} = fetch(address).then((reply) => reply.text()).catch(() => {{}});
}} catch {{}}"#
    )
}

/// What the script got, if it asked for this series. Later callers get nothing, since it may be stale by then.
pub(super) async fn take(id: &str) -> Option<Start> {
    let (global, name) = (js_sys::global(), JsValue::from(GLOBAL));
    let reply: Promise = Reflect::get(&global, &name).ok()?.dyn_into().ok()?;
    Reflect::set(&global, &name, &JsValue::UNDEFINED).ok()?;
    let text = JsFuture::from(reply).await.ok()?.as_string()?;
    // As a server function's reply is read, so that the WASM holds one reader of a series.
    serde_json::from_slice::<Option<Start>>(text.as_bytes()).ok()?.filter(|start| start.series.id == id)
}
