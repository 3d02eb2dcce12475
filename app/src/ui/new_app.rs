//! An app installed on an iPhone has none of the player's data from Safari. This explains why, and how to bring it.

use leptos::prelude::*;

use super::ClosableDialog;
use crate::{
    browser::{self, storage},
    urls,
    words::t,
};

/// Call it once, when the app starts.
pub fn explain_empty_app() {
    Effect::new(|| {
        if browser::is_apple_app() && storage::is_empty() {
            mount_to_body(explanation);
        }
    });
}

fn explanation() -> AnyView {
    let open = RwSignal::new(true);
    view! {
        <ClosableDialog open title=t!("new-app-title")>
            <p>{t!("new-app-why")}</p>
            <a class="button primary" href=urls::transfer() on:click=move |_| open.set(false)>
                {t!("new-app-import")}
            </a>
        </ClosableDialog>
    }
    .into_any()
}
