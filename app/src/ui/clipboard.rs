//! Copies text.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::browser;

/// Takes the focus.
pub fn copy(text: &str) -> Result<bool, JsValue> {
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_class_name("visually-hidden");
    field.set_read_only(true);
    field.set_value(text);
    document().query_selector("main")?.ok_or(JsValue::NULL)?.append_child(&field)?;
    browser::focus(&field);
    field.select();
    let copied = copy_selection();
    field.remove();
    copied
}

/// The Clipboard API is missing over plain HTTP, and this works everywhere.
pub(super) fn copy_selection() -> Result<bool, JsValue> {
    document().unchecked_into::<HtmlDocument>().exec_command("copy")
}
