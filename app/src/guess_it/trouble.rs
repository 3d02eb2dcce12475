//! Tells of an error that came of something the player did.

use leptos::prelude::*;

#[component]
pub fn Trouble(message: RwSignal<Option<String>>) -> impl IntoView {
    move || message.get().map(|message| view! { <p class="notice error" role="alert">{message}</p> })
}
