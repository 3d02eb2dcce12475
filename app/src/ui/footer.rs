//! The foot of every page.

use leptos::prelude::*;
use web_sys::HtmlElement;

use super::copy;
use crate::words::t;
use crate::{browser, homework, languages::LanguagePicker, sign_in::SignOutLink, urls};

#[component]
pub fn Footer() -> impl IntoView {
    let status = RwSignal::new(String::new());
    let copy_address = move |event: web_sys::MouseEvent| {
        let address = window().location().origin().unwrap_or_default() + &urls::home();
        status.set(if copy(&address) == Ok(true) { t!("ui-copied") } else { t!("footer-copy-failed", address) });
        browser::focus(&event_target::<HtmlElement>(&event));
    };
    let outside = |address: Option<&'static str>, text: String| {
        address.map(|address| view! { <a href=address rel="noreferrer">{text}</a> })
    };
    view! {
        <footer class="colophon">
            <a href=urls::join()>{t!("room-join-title")}</a>
            {homework::is_on().then(|| view! { <a href=urls::homework()>{t!("hw-make")}</a> })}
            <a href=urls::manual()>{t!("manual-title")}</a>
            <a href=urls::transfer()>{t!("footer-transfer")}</a>
            <a href=urls::library_check()>{t!("footer-library-check")}</a>
            {outside(urls::feedback(), t!("footer-feedback"))}
            {outside(urls::donation(), t!("footer-donate"))}
            <button type="button" on:click=copy_address>{t!("footer-copy-address")}</button>
            <SignOutLink />
            <LanguagePicker status />
            <span role="status">{status}</span>
        </footer>
    }
    .into_any()
}
