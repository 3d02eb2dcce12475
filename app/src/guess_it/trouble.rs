//! Shows the player an error that one of their actions caused.

use leptos::prelude::*;
use oracle_words::Message;

use crate::words::say;

#[component]
pub fn Trouble(message: RwSignal<Option<Message>>) -> impl IntoView {
    move || message.get().map(|message| view! { <p class="notice error" role="alert">{say(&message)}</p> })
}
