//! What the app does about a site's password. Locking tabs and clearing the device is the work of
//! `frontend/static/signing-out.js`, since the sign-in form has to do it too.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use crate::{urls, words::t};

/// The name of that script among the assets.
pub const SCRIPT: &str = "signing-out.js";

static HAS_PASSWORD: AtomicBool = AtomicBool::new(false);

/// Sets whether the site has a password. The server calls this before it renders anything.
pub fn set_has_password(has_password: bool) {
    HAS_PASSWORD.store(has_password, Ordering::Relaxed);
}

pub fn has_password() -> bool {
    HAS_PASSWORD.load(Ordering::Relaxed)
}

/// Learns from the document whether the site has a password. Call it once, when the app starts.
pub fn follow() {
    if cfg!(target_arch = "wasm32") {
        set_has_password(document().document_element().is_some_and(|root| root.has_attribute("data-password")));
    }
}

/// The server has answered a call with status 401. If that is because the player has signed out, this tab locks.
pub fn note_refusal() {
    if let Ok(event) = web_sys::Event::new("sign-in-refused") {
        window().dispatch_event(&event).ok();
    }
}

/// Shows nothing on a site that has no password.
#[component]
pub fn SignOutLink() -> impl IntoView {
    has_password().then(|| view! { <a href=urls::to("/sign-in?sign-out") rel="external">{t!("sign-out")}</a> })
}
