//! The foot of every page.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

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
            <a href=urls::library_check()>"Library check"</a>
            {outside(urls::feedback(), "Bugs, wishes and accessibility")}
            {outside(urls::donation(), "Donate")}
            <button type="button" on:click=copy_address>"Copy the site’s address"</button>
            <span role="status">{status}</span>
        </footer>
    }
    .into_any()
}

/// The Clipboard API is missing over plain HTTP (H8), and this works everywhere. It takes the focus.
fn copy(text: &str) -> Result<bool, JsValue> {
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    document().query_selector(".colophon")?.ok_or(JsValue::NULL)?.append_child(&field)?;
    browser::focus(&field);
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}
