//! Hands a link to other people: as text to copy, and as a QR code for the wall.

use leptos::{html, prelude::*};
use oracle_common::link::{LinkError, MAX_QR_LINK};
use qrcodegen::{QrCode, QrCodeEcc};

use super::clipboard::copy_selection;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Only for the browser. Its children offer the file, for when a link won't do.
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
    let status = RwSignal::new("");
    let select = move || field.get().iter().for_each(|field| field.select());
    let copy = move |_| {
        field.get().map(|field| field.focus());
        select();
        status.set(if copy_selection() == Ok(true) {
            "Copied."
        } else {
            "This browser wouldn’t copy. The link is selected: copy it yourself."
        });
    };
    let code = match QrCode::encode_text(&link, QrCodeEcc::Low) {
        Ok(code) if link.len() <= MAX_QR_LINK => view! { <Code code /> }.into_any(),
        _ => view! { <p class="small muted">"This link is too long for a QR code that scans well. Send the link, or the file."</p> }
            .into_any(),
    };
    let loopback = is_loopback(&window().location().hostname().unwrap_or_default()).then(|| {
        view! {
            <p class="notice warning">
                "This address works only on this computer, so other devices can’t open the link. Start the server with "
                <code>"--addr 0.0.0.0:3000"</code> ", and open the site by this computer’s name or network address."
            </p>
        }
    });
    view! {
        {loopback}
        <div class="share-link">
            <input type="text" readonly aria-label="Link" prop:value=link node_ref=field on:focus=move |_| select() />
            <button type="button" class="button primary" on:click=copy>
                "Copy link"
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
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <div class="share-code" class:enlarged=enlarged>
            <svg role="img" aria-label="QR code of the link" viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
                <path d=outline(&code) />
            </svg>
            <button type="button" class="button" on:click=move |_| enlarged.update(|enlarged| *enlarged = !*enlarged)>
                {move || if enlarged.get() { "Make it small" } else { "Fill the screen" }}
            </button>
        </div>
    }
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
