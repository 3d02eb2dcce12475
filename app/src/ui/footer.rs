//! The foot of every page.

use leptos::prelude::*;
use web_sys::HtmlElement;

use super::copy;
use crate::{browser, urls};

#[component]
pub fn Footer() -> impl IntoView {
    let status = RwSignal::new(String::new());
    let copy_address = move |event: web_sys::MouseEvent| {
        let address = window().location().origin().unwrap_or_default() + &urls::home();
        status.set(if copy(&address) == Ok(true) {
            "Copied.".to_owned()
        } else {
            format!("Copy it yourself: {address}")
        });
        browser::focus(&event_target::<HtmlElement>(&event));
    };
    let outside = |address: Option<&'static str>, text: &'static str| {
        address.map(|address| view! { <a href=address rel="noreferrer">{text}</a> })
    };
    view! {
        <footer class="colophon">
            <a href=urls::manual()>"Player’s manual"</a>
            <a href=urls::transfer()>"Take it with you"</a>
            <a href=urls::library_check()>"Library check"</a>
            {outside(urls::feedback(), "Bugs, wishes and accessibility")}
            {outside(urls::donation(), "Donate")}
            <button type="button" on:click=copy_address>"Copy the site’s address"</button>
            <span role="status">{status}</span>
        </footer>
    }
    .into_any()
}
