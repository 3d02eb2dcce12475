//! Where a player types a name.

use leptos::{ev::SubmitEvent, html, prelude::*};
use oracle_quiz::scores::NameError;

use crate::{browser, words::say};

#[component]
pub fn NameField(
    /// Unique on the page.
    id: &'static str,
    #[prop(into)] label: TextProp,
    /// The button's label.
    #[prop(into)]
    action: TextProp,
    initial: Option<String>,
    #[prop(optional)] takes_focus: bool,
    /// Takes what was typed, or says what is wrong with it.
    accept: impl Fn(&str) -> Result<(), NameError> + 'static,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let fault = RwSignal::new(None::<NameError>);
    if takes_focus {
        Effect::new(move || {
            if let Some(input) = input.get() {
                browser::focus(&input);
                input.select();
            }
        });
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Err(error) = accept(&input.get_untracked().map(|input| input.value()).unwrap_or_default()) {
            fault.set(Some(error));
        }
    };
    let fault_id = format!("{id}-fault");
    view! {
        <form class="name-form" on:submit=submit>
            <label for=id>{move || label.get()}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="send"
                spellcheck="false"
                value=initial
                aria-invalid=move || fault.read().is_some().then_some("true")
                aria-describedby=fault_id.clone()
                node_ref=input
                on:input=move |_| fault.set(None)
            />
            <button type="submit" class="button primary">
                {move || action.get()}
            </button>
            <p id=fault_id class="name-fault" role="alert">
                {move || fault.get().as_ref().map(say)}
            </p>
        </form>
    }
}
