//! The search field above a list of books or chapters.

use leptos::{ev::SubmitEvent, html, prelude::*};

use crate::browser;

#[component]
pub fn Search(
    typed: RwSignal<String>,
    label: String,
    hint: String,
    /// Enter was pressed, and something is typed.
    on_enter: Callback<()>,
    /// False where digits are the choices' keys.
    #[prop(default = true)]
    takes_digits: bool,
    /// Never on a touch screen, where it would bring up the keyboard.
    #[prop(optional)]
    takes_focus: bool,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    field.on_load(move |field| {
        if takes_focus && !browser::is_touch_screen() {
            browser::focus(&field);
        }
    });
    // Typing anywhere types here, and Escape anywhere clears it.
    browser::on_key_down(move |event| {
        let Some(field) = field.get_untracked().filter(|_| !browser::happened_in(&event, "dialog")) else { return };
        let key = event.key();
        let is_letter = |key: char| key.is_alphabetic() || (takes_digits && key.is_numeric());
        let is_typing = key == "Backspace" || (key.chars().count() == 1 && key.chars().all(is_letter));
        // A slider takes no letters.
        let is_free = browser::is_shortcut(&event)
            || (browser::happened_in(&event, "[type=range]")
                && !(event.ctrl_key() || event.meta_key() || event.alt_key()));
        if key == "Escape" && !typed.read_untracked().is_empty() {
            typed.set(String::new());
            browser::focus(&field);
        } else if is_typing && is_free {
            browser::focus(&field);
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !typed.read_untracked().trim().is_empty() {
            on_enter.run(());
        }
    };
    view! {
        <form class="chapter-search" on:submit=submit>
            <input
                type="search"
                aria-label=label
                placeholder=hint
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="go"
                node_ref=field
                bind:value=typed
            />
        </form>
    }
    .into_any()
}
