//! The HTML document around the app.

use leptos::prelude::*;
use leptos_meta::MetaTags;

use crate::{App, urls};

/// A page that the server renders and the browser hydrates with `bundle`. `live_reload` is for `cargo leptos watch`.
pub fn document(bundle: &'static str, live_reload: Option<LeptosOptions>) -> impl IntoView {
    let head = view! {
        {live_reload.map(|options| view! { <AutoReload options /> })}
        <MetaTags />
    };
    html(bundle, head.into_any(), view! { <App /> }.into_any())
}

/// A document with no data and no inline script, so that it can be cached. The app mounts into it at any address.
pub fn shell() -> String {
    let title = || view! { <title>"Chapter Oracle"</title> }.into_any();
    Owner::new().with(|| html(urls::BUNDLE, title(), ().into_any()).to_html())
}

fn html(bundle: &'static str, head: AnyView, body: AnyView) -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html
            lang="en"
            data-base-path=urls::base_path()
            data-asset-version=urls::asset_version()
            data-bundle=bundle
            data-feedback=urls::feedback()
            data-donation=urls::donation()
        >
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
                <meta name="color-scheme" content="light dark" />
                <link rel="icon" type="image/svg+xml" href=urls::asset("icon.svg") />
                <link rel="apple-touch-icon" href=urls::asset("icon.png") />
                <link rel="manifest" href=urls::to(urls::WEB_MANIFEST) />
                <link rel="stylesheet" href=urls::asset("site.css") />
                <link rel="stylesheet" href=urls::host_themes() />
                <link rel="modulepreload" href=urls::asset(&format!("{bundle}.js")) />
                <link
                    rel="preload"
                    href=urls::asset(&format!("{bundle}.wasm"))
                    r#as="fetch"
                    type="application/wasm"
                    crossorigin=""
                />
                // Leptos's own script tags want files beside the executable, which a single binary doesn't have.
                <script type="module" r#async src=urls::asset("boot.js")></script>
                {head}
            </head>
            <body>{body}</body>
        </html>
    }
}
