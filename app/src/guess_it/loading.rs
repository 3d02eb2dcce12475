//! Shows what takes a moment to get, in the browser only.

use futures::future::LocalBoxFuture;
use leptos::{prelude::*, task::spawn_local};

use crate::ui::{Failure, Loading};

pub struct Failed {
    message: String,
    /// Trying again may help.
    passing: bool,
}

impl Failed {
    pub fn for_good(cause: impl ToString) -> Self {
        Self { message: cause.to_string(), passing: false }
    }

    pub fn for_now(cause: impl ToString) -> Self {
        Self { message: cause.to_string(), passing: true }
    }
}

/// Runs `load` again whenever a signal changes that it read before its future began.
///
/// `Suspense` builds its children off the page, where a blank can't take the focus.
pub fn loading<T: Clone + Send + Sync + 'static>(
    text: &'static str,
    load: impl Fn() -> LocalBoxFuture<'static, Result<T, Failed>> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> impl IntoView {
    let loaded = RwSignal::new(None);
    let latest = StoredValue::new(0u32);
    let retry = Trigger::new();
    Effect::new(move || {
        retry.track();
        let (future, ticket) = (load(), latest.get_value().wrapping_add(1));
        latest.set_value(ticket);
        loaded.set(None);
        spawn_local(async move {
            let result = future.await;
            if latest.try_get_value() == Some(ticket) {
                loaded.set(Some(result));
            }
        });
    });
    move || match &*loaded.read() {
        None => view! { <Loading text /> }.into_any(),
        Some(Ok(value)) => untrack(|| show(value.clone())),
        Some(Err(Failed { message, passing: true })) => {
            view! { <Failure message=message.clone() retry=move || retry.notify() /> }.into_any()
        }
        Some(Err(Failed { message, .. })) => {
            view! { <p class="notice error" role="alert">{message.clone()}</p> }.into_any()
        }
    }
}

/// An error that came of something the player did.
#[component]
pub fn Trouble(message: RwSignal<Option<String>>) -> impl IntoView {
    move || message.get().map(|message| view! { <p class="notice error" role="alert">{message}</p> })
}
