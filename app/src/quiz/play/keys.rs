//! The keys that work at every step, and the list of all keys.

use leptos::{ev::KeyboardEvent, prelude::*};
use oracle_quiz::engine::Action;

use super::game::Game;
use crate::{browser, quiz::wait_setting::WaitSetting, sign_in::SignOutLink, ui::ClosableDialog, words::t};

#[component]
pub fn KeyHelp(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    on_keys(&["?"], move || open.set(true));
    // Few players open the list, so it isn't made while they wait for their first passage.
    let was_opened = Memo::new(move |before| before == Some(&true) || open.get());
    view! {
        <button type="button" class="button quiet help" aria-label=t!("keys-title") on:click=move |_| open.set(true)>
            "?"
        </button>
        {move || was_opened.get().then(|| untrack(|| key_list(game, open)))}
    }
    .into_any()
}

fn key_list(game: Game, open: RwSignal<bool>) -> AnyView {
    let keys = [
        ("1 … 9".to_owned(), t!("keys-digits")),
        ("a … z".to_owned(), t!("keys-letters")),
        ("↑ ↓".to_owned(), t!("keys-arrows")),
        ("← →".to_owned(), t!("keys-pin")),
        (t!("key-enter"), t!("keys-enter")),
        ("+".to_owned(), t!("keys-plus")),
        (t!("key-escape"), t!("keys-escape")),
        ("?".to_owned(), t!("keys-question-mark")),
    ];
    let rows = keys.map(|(key, effect)| view! { <dt><kbd>{key}</kbd></dt> <dd>{effect}</dd> });
    view! {
        <ClosableDialog open title=t!("keys-title")>
            <dl class="key-list">{rows}</dl>
            <WaitSetting waits=game.waits />
            <SignOutLink />
        </ClosableDialog>
    }
    .into_any()
}

/// Makes the plus key ask for a question's help, with or without Shift.
pub fn send_at_plus(game: Game, action: Action) {
    on_keys(&["+", "="], move || game.send(action.clone()));
}

/// These keys work in text fields too, since neither a search nor a guess has any use for them.
fn on_keys(keys: &'static [&str], act: impl Fn() + 'static) {
    browser::on_key_down(move |event: KeyboardEvent| {
        let is_taken = event.ctrl_key() || event.meta_key() || event.is_composing();
        if keys.contains(&event.key().as_str()) && !is_taken && !browser::happened_in(&event, "dialog[open]") {
            event.prevent_default();
            act();
        }
    });
}
