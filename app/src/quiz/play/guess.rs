//! Response Descriptor's field. It stays through feedback, so that a phone's keyboard doesn't come and go.

use leptos::{ev::SubmitEvent, html, prelude::*};
use oracle_quiz::engine::{Action, MAX_GUESS_CHARS, Phase};

use super::game::Game;
use crate::browser;

#[component]
pub fn GuessForm(game: Game) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let reminder = RwSignal::new(false);
    let is_open = move || game.step.get().is_some_and(|step| step.phase == Phase::Blank);
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| is_open()) {
            field.set_value("");
            browser::focus(&field);
        }
    });
    let guess = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked().filter(|_| untrack(is_open)) {
            reminder.set(!game.send(Action::Guess(field.value().trim().to_owned())));
        }
    };
    let hint = move |_| {
        game.send(Action::Hint);
        field.get_untracked().inspect(|field| browser::focus(field));
    };
    let hint_used = move || game.session.read().run().question().hint;
    view! {
        <form class="guess" class:answered=move || !is_open() on:submit=guess>
            <label for="guess">"How was it said?"</label>
            <input
                id="guess"
                type="text"
                maxlength=MAX_GUESS_CHARS
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                node_ref=field
                on:input=move |_| reminder.set(false)
            />
            <button type="submit" class="button primary" disabled=move || !is_open()>
                "Guess"
            </button>
            <button type="button" class="button quiet" disabled=move || !is_open() || hint_used() on:click=hint>
                "Hint: first letter, for ½ point"
            </button>
            <p class="muted small" role="status">
                {move || reminder.get().then_some("Type a word first. An empty guess costs nothing.")}
            </p>
        </form>
    }
    .into_any()
}
