//! Sets up the service worker, which lets the site start with no network. See `server/src/http/service-worker.js`.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::urls;

/// The worker downloads the whole site, which must not slow the first passage.
const HEAD_START: Duration = Duration::from_secs(3);

/// Whether the site can start with no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Preparing,
    Ready,
    /// Browsers allow it only over HTTPS, and on the server's own machine.
    PlainHttp,
    Refused,
}

thread_local! {
    static READINESS: ArcRwSignal<Readiness> = ArcRwSignal::new(Readiness::Preparing);
}

pub fn readiness() -> ArcRwSignal<Readiness> {
    READINESS.with(Clone::clone)
}

/// Called once, by the app.
pub fn prepare() {
    Effect::new(|| {
        let workers = window().navigator().service_worker();
        if workers.is_undefined() {
            return readiness().set(if window().is_secure_context() {
                Readiness::Refused
            } else {
                Readiness::PlainHttp
            });
        }
        let is_installed = workers.controller().is_some();
        if is_installed {
            readiness().set(Readiness::Ready);
        }
        let install = async move {
            match install(&workers).await {
                Ok(()) => readiness().set(Readiness::Ready),
                Err(_) if is_installed => {}
                Err(_) => readiness().set(Readiness::Refused),
            }
        };
        set_timeout(|| spawn_local(install), HEAD_START);
    });
}

async fn install(workers: &ServiceWorkerContainer) -> Result<(), JsValue> {
    let registration: ServiceWorkerRegistration =
        JsFuture::from(workers.register(&urls::to(urls::SERVICE_WORKER))).await?.dyn_into()?;
    if let Some(active) = registration.active() {
        return active.post_message(&"restock".into());
    }
    let installing = registration.installing().or_else(|| registration.waiting()).ok_or(JsValue::NULL)?;
    loop {
        JsFuture::from(js_sys::Promise::new(&mut |changed, _| installing.set_onstatechange(Some(&changed)))).await?;
        match js_sys::Reflect::get(&installing, &"state".into())?.as_string().as_deref() {
            // By "activating" the worker has cached the whole site, and WebKit doesn't always report "activated".
            Some("activating" | "activated") => return Ok(()),
            // A download failed, or there was no room. The next visit tries again.
            Some("redundant") => return Err(JsValue::NULL),
            _ => {}
        }
    }
}
