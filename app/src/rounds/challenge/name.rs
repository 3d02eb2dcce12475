//! A name for a challenge, which a player may leave out.

use leptos::{ev::SubmitEvent, prelude::*};
use oracle_games::scores::Name;

use crate::quiz::stored;

#[component]
pub fn NameThen(label: &'static str, then: impl Fn(Option<Name>) + 'static) -> impl IntoView {
    let typed = RwSignal::new(stored::name().unwrap_or_default());
    let fault = RwSignal::new(None::<String>);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = typed.get_untracked();
        match Some(typed.trim()).filter(|typed| !typed.is_empty()).map(Name::new).transpose() {
            Ok(name) => {
                stored::set_name(name.as_ref().map_or("", Name::as_str));
                then(name);
            }
            Err(error) => fault.set(Some(error.to_string())),
        }
    };
    let edit = move |event| {
        typed.set(event_target_value(&event));
        fault.set(None);
    };
    view! {
        <form class="name-form" on:submit=submit>
            <label for="challenge-name">"Your name, if you like"</label>
            <input
                id="challenge-name"
                type="text"
                dir="auto"
                autocomplete="nickname"
                spellcheck="false"
                value=typed.get_untracked()
                aria-invalid=move || fault.read().is_some().then_some("true")
                on:input=edit
            />
            <button type="submit" class="button primary">
                {label}
            </button>
            <p class="name-fault" role="alert">
                {fault}
            </p>
        </form>
    }
    .into_any()
}
