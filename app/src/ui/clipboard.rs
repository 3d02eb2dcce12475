//! Copies text.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::browser;

/// The Clipboard API is missing over plain HTTP, and this works everywhere. It takes the focus.
pub fn copy(text: &str) -> Result<bool, JsValue> {
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    document().query_selector("main")?.ok_or(JsValue::NULL)?.append_child(&field)?;
    browser::focus(&field);
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    copied
}
