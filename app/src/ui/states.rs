//! Loading, failure and other states that any screen can be in.

use leptos::{prelude::*, task::spawn_local};

use crate::browser::storage;
use crate::words::t;

#[component]
pub fn Loading(#[prop(into)] text: String) -> impl IntoView {
    view! {
        <p class="loading" role="status">
            {text}
        </p>
    }
}

/// An error that names its cause and cure, with a button to try again.
#[component]
pub fn Failure(#[prop(into)] message: String, #[prop(into)] retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice error" role="alert">
            <p>{message}</p>
            <button type="button" class="button" on:click=move |_| retry.run(())>
                {t!("ui-try-again")}
            </button>
        </div>
    }
}

/// Show this once there is work to lose. It asks the browser to keep the site's storage and, unless that is granted,
/// says so. Its children offer the export.
#[component]
pub fn PersistenceNotice(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let refused = RwSignal::new(false);
    Effect::new(move || {
        spawn_local(async move {
            if !storage::is_persistent().await {
                refused.try_set(true);
                refused.try_set(!storage::ask_to_persist().await);
            }
        });
    });
    move || {
        refused.get().then(|| {
            view! {
                <div class="notice">
                    <p>{t!("ui-storage-not-promised")}</p>
                    {children.as_ref().map(|children| children())}
                </div>
            }
        })
    }
}

/// Gives the page that the server is rendering an HTTP status. In the browser it does nothing.
#[cfg_attr(not(feature = "ssr"), expect(unused_variables))]
pub fn set_status(status: u16) {
    #[cfg(feature = "ssr")]
    if let Some((response, status)) = use_context::<leptos_axum::ResponseOptions>().zip(status.try_into().ok()) {
        response.set_status(status);
    }
}
