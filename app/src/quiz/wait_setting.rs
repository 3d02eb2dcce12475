//! The setting that makes feedback wait for the player.

use leptos::prelude::*;

use super::stored;
use crate::words::t;

#[component]
pub(super) fn WaitSetting(#[prop(optional)] waits: RwSignal<bool>) -> impl IntoView {
    Effect::new(move || waits.set(stored::waits_after_answer()));
    let change = move |event| {
        waits.set(event_target_checked(&event));
        stored::set_waits_after_answer(waits.get_untracked());
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=waits on:change=change />
            {t!("play-wait-for-me")}
        </label>
    }
}
