//! The HTML document around the app.

use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;

use crate::{App, areas::Areas, homework, languages, sign_in, urls, words::t};

/// Starts on the WASM and the catalogue before any other file has come. With a preload link in its place, Chromium
/// would keep no compiled code for the next visit. `boot.js` takes the results, and tries again where there is none.
const HEAD_START: &str = "{ const { wasm, words } = document.currentScript.dataset;\
    self.compiled = WebAssembly.compileStreaming(fetch(wasm)).catch(() => {});\
    self.catalogue = fetch(words).catch(() => {}) }";

/// The script that fetches areas. The app's own script imports it, but only a release has it.
pub const AREA_LOADER: &str = "areas.js";

/// The files that only some documents link.
#[derive(Clone)]
pub struct Links {
    /// The address of the site's own style sheet.
    pub style_sheet: String,
    /// Whether to link the host's `themes.css` too.
    pub has_themes: bool,
    /// Whether this build has an [`AREA_LOADER`].
    pub has_areas: bool,
}

/// A page that the server renders and the browser hydrates. `live_reload` is for `cargo leptos watch`.
pub fn document(links: Links, live_reload: Option<LeptosOptions>) -> impl IntoView {
    let wasm = urls::asset(&format!("{}.wasm", urls::BUNDLE));
    let words = urls::asset(&format!("{}.ftl", oracle_words::language()));
    let script = view! { <script nonce=use_nonce() data-wasm=wasm data-words=words inner_html=HEAD_START></script> };
    let head = view! {
        {live_reload.map(|options| view! { <AutoReload options /> })}
        <MetaTags />
    };
    html(links, Some(script.into_any()), head.into_any(), view! { <App areas=Areas::all_here() /> }.into_any())
}

/// A document with no data and no inline script, so that it can be cached. The app mounts into it at any address.
pub fn shell(style_sheet: String) -> String {
    let links = Links { style_sheet, has_themes: true, has_areas: false };
    let title = || view! { <title>{t!("site-name")}</title> }.into_any();
    Owner::new().with(|| html(links, None, title(), ().into_any()).to_html())
}

/// `script` comes before the style sheets, for which it would otherwise wait. The shell has none.
fn html(links: Links, script: Option<AnyView>, head: AnyView, body: AnyView) -> impl IntoView {
    let is_shell = script.is_none();
    view! {
        <!DOCTYPE html>
        <html
            lang=oracle_words::language()
            data-languages=languages::offered()
            data-shell=is_shell
            data-base-path=urls::base_path()
            data-asset-version=urls::asset_version()
            data-feedback=urls::feedback()
            data-donation=urls::donation()
            data-password=sign_in::has_password()
            data-no-homework=!homework::is_on()
        >
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
                <meta name="color-scheme" content="light dark" />
                {script}
                {sign_in::has_password().then(|| view! { <script r#async src=urls::asset(sign_in::SCRIPT)></script> })}
                // Not the SVG, which Chromium would lay out on the page's thread, as a document of its own.
                <link rel="icon" href=urls::asset("favicon.png") />
                <link rel="apple-touch-icon" href=urls::asset("icon.png") />
                // Without credentials, the cookie with the player's choice of language wouldn't be sent.
                <link rel="manifest" href=urls::to(urls::WEB_MANIFEST) crossorigin="use-credentials" />
                <link rel="stylesheet" href=links.style_sheet />
                {links.has_themes.then(|| view! { <link rel="stylesheet" href=urls::host_themes() /> })}
                <link rel="modulepreload" href=urls::asset(&format!("{}.js", urls::BUNDLE)) />
                {links.has_areas.then(|| view! { <link rel="modulepreload" href=urls::asset(AREA_LOADER) /> })}
                // Leptos's own script tags want files beside the executable, which a single binary doesn't have.
                <script type="module" r#async src=urls::asset("boot.js")></script>
                {head}
            </head>
            <body data-if-failed=t!("site-cannot-start") data-if-old=t!("site-too-old") data-if-no-wasm=t!("site-no-wasm")>
                {body}
            </body>
        </html>
    }
}
