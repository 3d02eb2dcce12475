//! The link preview that a chat app shows for a page.

use leptos::prelude::*;
use leptos_meta::Meta;

#[component]
pub fn Unfurl(#[prop(into)] title: String, #[prop(into)] description: String) -> impl IntoView {
    view! {
        <Meta property="og:title" content=title />
        <Meta property="og:description" content=description />
    }
}
