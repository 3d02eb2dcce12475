//! A form of one field, whose answer the server may refuse.

use leptos::{ev::SubmitEvent, html, prelude::*};
use oracle_words::Message;

use crate::{browser, words::say};

#[component]
pub fn Ask(
    /// Unique on the page. It is the field's test hook too.
    id: &'static str,
    label: String,
    /// The button's label.
    action: String,
    #[prop(optional_no_strip)] initial: Option<String>,
    #[prop(optional)] is_code: bool,
    fault: RwSignal<Option<Message>>,
    on_answer: Callback<String>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(input) = input.get() {
            browser::focus(&input);
            input.select();
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        fault.set(None);
        on_answer.run(input.get_untracked().map(|input| input.value()).unwrap_or_default());
    };
    let fault_id = format!("{id}-fault");
    view! {
        <form class="name-form" on:submit=submit>
            <label for=id>{label}</label>
            <input
                id=id
                data-testid=id
                type="text"
                dir="auto"
                autocomplete=if is_code { "off" } else { "nickname" }
                autocapitalize=if is_code { "characters" } else { "words" }
                enterkeyhint="go"
                spellcheck="false"
                value=initial
                aria-invalid=move || fault.read().is_some().then_some("true")
                aria-describedby=fault_id.clone()
                node_ref=input
                on:input=move |_| fault.set(None)
            />
            <button type="submit" class="button primary">
                {action}
            </button>
            <p id=fault_id class="name-fault" role="alert">
                {move || fault.get().as_ref().map(say)}
            </p>
        </form>
    }
    .into_any()
}
