//! Asks for the series that was played last while the WASM is still loading, which only a script in the page can do.

use std::sync::Arc;

use js_sys::{Promise, Reflect};
use oracle_games::catalog::Series;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// The global in which the script leaves a promise of the reply's text.
const GLOBAL: &str = "lastSeries";

/// The script, for the first page. It stays silent about a player's own series, and where storage is blocked.
#[cfg(feature = "ssr")]
pub fn script() -> String {
    use leptos::server_fn::ServerFn;
    use oracle_games::catalog::OWN_ID_START;

    use crate::quiz::stored::LAST_SERIES;

    let path = super::GetSeries::PATH;
    format!(
        r#"try {{
  const id = localStorage.getItem("{LAST_SERIES}");
  const address = document.documentElement.dataset.basePath + "{path}?" + new URLSearchParams({{ id }});
  if (id && !id.startsWith("{OWN_ID_START}")) self.{GLOBAL} = fetch(address).then((reply) => reply.text()).catch(() => {{}});
}} catch {{}}"#
    )
}

/// The series, if the script asked for this one and got it. Later callers get nothing, since it may be stale by then.
pub(super) async fn take(id: &str) -> Option<Arc<Series>> {
    let (global, name) = (js_sys::global(), JsValue::from(GLOBAL));
    let reply: Promise = Reflect::get(&global, &name).ok()?.dyn_into().ok()?;
    Reflect::set(&global, &name, &JsValue::UNDEFINED).ok()?;
    let text = JsFuture::from(reply).await.ok()?.as_string()?;
    // As the server function's reply is read, so that the WASM holds one reader of it.
    serde_json::from_slice::<Option<Arc<Series>>>(text.as_bytes()).ok()?.filter(|series| series.id == id)
}
