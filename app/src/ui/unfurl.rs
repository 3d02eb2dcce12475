//! What a chat app shows for a link.

use leptos::prelude::*;

/// Only the server's markup is read for this, so the browser leaves it out.
#[component]
#[cfg_attr(not(feature = "ssr"), expect(unused_variables))]
pub fn Unfurl(#[prop(into)] title: String, #[prop(into)] description: String) -> impl IntoView {
    #[cfg(feature = "ssr")]
    {
        use leptos_meta::Meta;
        let tags = view! {
            <Meta property="og:title" content=title />
            <Meta property="og:description" content=description.clone() />
            <Meta name="description" content=description />
        };
        // Rendering them is what puts them in the head.
        tags.to_html();
    }
}
