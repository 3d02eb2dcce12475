//! Hands a link to other people: as text to copy, and as a QR code for the wall.

use leptos::{html, prelude::*};
use oracle_common::link::{LinkError, MAX_QR_LINK};
use qrcodegen::{QrCode, QrCodeEcc};

use super::clipboard::copy_selection;
use crate::words::{t, t_view};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A panel that shares a link. Browser-only. Its children offer a file instead, for when a link won't do.
#[component]
pub fn SharePanel(
    /// An address from [`urls`](crate::urls) with its fragment, or why there is none.
    address: Result<String, LinkError>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let link = match address {
        Ok(address) => view! { <Link link=window().location().origin().unwrap_or_default() + &address /> }.into_any(),
        Err(error) => view! { <p class="notice warning">{error.to_string()}</p> }.into_any(),
    };
    view! { <div class="share stack">{link} {children.map(|children| children())}</div> }
}

#[component]
fn Link(link: String) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let status = RwSignal::new(String::new());
    let select = move || field.get().iter().for_each(|field| field.select());
    let copy = move |_| {
        field.get().map(|field| field.focus());
        select();
        status.set(if copy_selection() == Ok(true) { t!("ui-copied") } else { t!("share-copy-failed") });
    };
    let code = match QrCode::encode_text(&link, QrCodeEcc::Low) {
        Ok(code) if link.len() <= MAX_QR_LINK => view! { <Code code /> }.into_any(),
        _ => view! { <p class="small muted">{t!("share-code-too-long")}</p> }.into_any(),
    };
    let loopback = is_loopback(&window().location().hostname().unwrap_or_default()).then(|| {
        let port = window().location().port().unwrap_or_default();
        let flag = format!("--addr 0.0.0.0:{}", if port.is_empty() { "80" } else { port.as_str() });
        view! {
            <p class="notice warning">
                {t_view!("share-loopback"; flag = view! { <code>{flag}</code> })}
            </p>
        }
    });
    view! {
        {loopback}
        <div class="share-link">
            <input type="text" readonly aria-label=t!("share-link") prop:value=link node_ref=field on:focus=move |_| select() />
            <button type="button" class="button primary" on:click=copy>
                {t!("share-copy")}
            </button>
        </div>
        <p class="small muted" role="status">
            {status}
        </p>
        {code}
    }
}

#[component]
fn Code(code: QrCode) -> impl IntoView {
    let enlarged = RwSignal::new(false);
    view! {
        <div class="share-code" class:enlarged=enlarged>
            {picture(&code)}
            <button type="button" class="button" on:click=move |_| enlarged.update(|enlarged| *enlarged = !*enlarged)>
                {move || if enlarged.get() { t!("share-code-shrink") } else { t!("share-code-enlarge") }}
            </button>
        </div>
    }
}

/// A link's QR code alone. `None` if the link is too long for one.
pub fn qr_code(link: &str) -> Option<AnyView> {
    QrCode::encode_text(link, QrCodeEcc::Medium).ok().as_ref().map(picture)
}

fn picture(code: &QrCode) -> AnyView {
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr-code" role="img" aria-label=t!("share-code") viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=outline(code) />
        </svg>
    }
    .into_any()
}

/// An SVG path with a square for each dark module.
fn outline(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x},{y}h1v1h-1z")).collect()
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    host == "localhost"
        || host.ends_with(".localhost")
        || address.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}
