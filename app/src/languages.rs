//! The player's choice of language. It is kept in a cookie, so that the server knows it before it renders anything.

use std::sync::OnceLock;

use leptos::{
    prelude::*,
    server_fn::request::{ClientReq, browser::BrowserRequest},
    task::spawn_local,
};
use oracle_words::{Message, msg};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use crate::{
    api::{self, ApiError},
    browser::offline::{Readiness, readiness},
    urls,
    words::{say, t},
};

/// `frontend/static/boot.js` reads it too.
pub const COOKIE: &str = "chapter_oracle_language";
const YEAR_SECONDS: u32 = 365 * 24 * 60 * 60;

static OFFERED: OnceLock<String> = OnceLock::new();

/// The server gives each language's tag and name before it renders anything.
pub fn set_offered<'a>(languages: impl Iterator<Item = (&'a str, String)>) {
    let entries: Vec<_> = languages.map(|(tag, name)| format!("{tag}:{}", name.replace('|', "/"))).collect();
    OFFERED.get_or_init(|| entries.join("|"));
}

/// Like `de:Deutsch|en:English`. The server tells the browser on the `<html>` element.
pub(crate) fn offered() -> &'static str {
    OFFERED.get_or_init(|| {
        let root = cfg!(target_arch = "wasm32").then(|| document().document_element()).flatten();
        root.and_then(|root| root.get_attribute("data-languages")).unwrap_or_default()
    })
}

/// What sets the cookie, in a header or from a script.
pub fn cookie(tag: &str) -> String {
    let path = if urls::base_path().is_empty() { "/" } else { urls::base_path() };
    format!("{COOKIE}={tag}; Path={path}; Max-Age={YEAR_SECONDS}; SameSite=Lax")
}

/// A button for each language, or nothing on a site that has only one. It says in `status` why a change failed.
#[component]
pub fn LanguagePicker(status: RwSignal<String>) -> impl IntoView {
    let button = move |(tag, name): (&'static str, &'static str)| {
        let pick = move |_| {
            spawn_local(async move {
                if let Err(why) = switch_to(tag).await {
                    status.try_set(say(&why));
                }
            });
        };
        let current = (tag == oracle_words::language()).then_some("true");
        view! { <button type="button" lang=tag aria-current=current on:click=pick>{name}</button> }
    };
    offered().contains('|').then(|| {
        let buttons = offered().split('|').filter_map(|entry| entry.split_once(':')).map(button).collect_view();
        view! { <nav class="languages" aria-label=t!("language-picker")>{buttons}</nav> }
    })
}

/// The picker alone, for the first screen of a guest or a pupil, which has no footer.
pub fn picker_line() -> AnyView {
    let status = RwSignal::new(String::new());
    view! { <div class="colophon"><LanguagePicker status /><span role="status">{status}</span></div> }.into_any()
}

/// Loads the page again, since words that are already on it don't change.
async fn switch_to(tag: &str) -> Result<(), Message> {
    // With neither the server nor a kept copy of the site, the player would be left with the browser's error page.
    if readiness().get_untracked() != Readiness::Ready && !server_answers().await {
        return Err(msg!("language-needs-server"));
    }
    let document: HtmlDocument = document().unchecked_into();
    let kept = document.set_cookie(&cookie(tag)).and_then(|()| document.cookie()).unwrap_or_default();
    if !kept.contains(&format!("{COOKIE}={tag}")) {
        return Err(msg!("language-needs-cookie"));
    }
    window().location().reload().ok();
    Ok(())
}

async fn server_answers() -> bool {
    const TEXT: &str = "text/plain";
    let request: Result<_, ApiError> = BrowserRequest::try_new_get("/healthz", TEXT, TEXT, "");
    let Ok(request) = request else { return false };
    api::exchange(request).await.is_some_and(|answer| answer.status == 200)
}
