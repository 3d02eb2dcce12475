//! The keys that work at every step, and the list of all keys.

use leptos::prelude::*;
use oracle_quiz::engine::{Action, Mode};

use super::game::Game;
use crate::{browser, quiz::wait_setting::WaitSetting, ui::ClosableDialog};

const KEYS: [(&str, &str); 7] = [
    ("1 … 9", "Choose a book, or a chapter of a short book"),
    ("a … z", "In a long book, type part of a chapter’s title or its number"),
    ("↑ ↓", "Move through the choices"),
    ("Enter", "Choose, guess, or go on to the next passage"),
    ("+", "Add a word, or show the first letter"),
    ("Esc", "Clear what you typed, or close this list"),
    ("?", "Show this list"),
];

#[component]
pub fn KeyHelp(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    // These two work in text fields too, since neither a search nor a guess has any use for them.
    browser::on_key_down(move |event| {
        if event.ctrl_key() || event.meta_key() || event.is_composing() || open.get_untracked() {
            return;
        }
        match (event.key().as_str(), game.mode) {
            ("?", _) => open.set(true),
            ("+" | "=", Mode::Minimum) => _ = game.send(Action::AddWord),
            ("+" | "=", Mode::Descriptor) => _ = game.send(Action::Hint),
            _ => return,
        }
        event.prevent_default();
    });
    // Most runs never open it, so the first passage doesn't wait for it to be made.
    let is_needed = Memo::new(move |before| open.get() || before == Some(&true));
    let dialog = move || {
        let rows = KEYS.map(|(key, effect)| view! { <dt><kbd>{key}</kbd></dt> <dd>{effect}</dd> });
        view! {
            <ClosableDialog open title="Keys and settings">
                <dl class="key-list">{rows}</dl>
                <WaitSetting waits=game.waits />
            </ClosableDialog>
        }
    };
    view! {
        <button type="button" class="button quiet help" aria-label="Keys and settings" on:click=move |_| open.set(true)>
            "?"
        </button>
        {move || is_needed.get().then(|| untrack(dialog))}
    }
    .into_any()
}
