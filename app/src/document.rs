//! The HTML document around the app.

use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;
use leptos_router::location::RequestUrl;

use crate::{App, books::head_start, urls};

/// Starts on the WASM before any other file has come. With a preload link in its place, Chromium would keep no compiled
/// code for the next visit. `boot.js` takes the result, and tries again if there is none.
const COMPILE: &str =
    "self.compiled = WebAssembly.compileStreaming(fetch(document.currentScript.dataset.wasm)).catch(() => {})";

/// A page that the server renders and the browser hydrates with `bundle`. `live_reload` is for `cargo leptos watch`.
pub fn document(bundle: &'static str, live_reload: Option<LeptosOptions>) -> impl IntoView {
    let wasm = urls::asset(&format!("{bundle}.wasm"));
    let is_first_page =
        use_context::<RequestUrl>().and_then(|url| url.parse().ok()).is_some_and(|url| urls::is_home(url.path()));
    let script = if is_first_page { format!("{COMPILE};\n{}", head_start::script()) } else { COMPILE.into() };
    let script = view! { <script nonce=use_nonce() data-wasm=wasm inner_html=script></script> };
    let head = view! {
        {live_reload.map(|options| view! { <AutoReload options /> })}
        <MetaTags />
    };
    html(bundle, script.into_any(), head.into_any(), view! { <App /> }.into_any())
}

/// A document with no data and no inline script, so that it can be cached. The app mounts into it at any address.
pub fn shell() -> String {
    let title = || view! { <title>"Chapter Oracle"</title> }.into_any();
    Owner::new().with(|| html(urls::BUNDLE, ().into_any(), title(), ().into_any()).to_html())
}

/// A rendered page less its link to the host's themes, for which a browser would wait before it draws anything.
pub fn without_host_themes(page: &str) -> String {
    page.replacen(&themes_link().to_html(), "", 1)
}

fn themes_link() -> impl IntoView {
    view! { <link rel="stylesheet" href=urls::host_themes() /> }
}

/// `script` comes before the style sheets, for which it would otherwise wait.
fn html(bundle: &'static str, script: AnyView, head: AnyView, body: AnyView) -> impl IntoView {
    let style_sheet = if bundle == urls::BUNDLE { "site.css" } else { "quiz.css" };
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
                {script}
                // Not the SVG, which Chromium would lay out on the page's thread, as a document of its own.
                <link rel="icon" href=urls::asset("favicon.png") />
                <link rel="apple-touch-icon" href=urls::asset("icon.png") />
                <link rel="stylesheet" href=urls::asset(style_sheet) />
                {themes_link()}
                <link rel="modulepreload" href=urls::asset(&format!("{bundle}.js")) />
                // Leptos's own script tags want files beside the executable, which a single binary doesn't have.
                <script type="module" r#async src=urls::asset("boot.js")></script>
                {head}
            </head>
            <body>{body}</body>
        </html>
    }
}
