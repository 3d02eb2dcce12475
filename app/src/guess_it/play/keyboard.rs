//! Wordle's keys, on the screen and on a real keyboard.

use leptos::{ev::KeyboardEvent, prelude::*};
use oracle_guess_it::{Cue, Game, wording::Phrase, wordle};

use super::{Play, entry::Entry, rows::state_name};
use crate::browser;

#[component]
pub fn Keyboard(play: Play, entry: Entry, rows: Vec<Vec<char>>) -> impl IntoView {
    let letter = move |letter: char| {
        let shown: String = wordle::typed_letters(&letter.to_string()).collect();
        let state = Memo::new(move |_| play.look_at_turn(|turn| turn.state_of(letter)));
        let name = shown.clone();
        let label = move || state.get().map(|state| format!("{name}, {}", play.say(Phrase::state(play.kind, state))));
        let press = move |_| entry.tap(|| entry.type_letter(&letter.to_string()));
        view! {
            <button type="button" data-repeats="" data-state=move || state.get().map(state_name) aria-label=label on:click=press>
                {shown}
            </button>
        }
    };
    let last = rows.len().saturating_sub(1);
    let row = move |(index, letters): (usize, Vec<char>)| {
        let enter = (index == last).then(|| {
            view! {
                <button type="button" class="wide" data-repeats="" on:click=move |_| entry.check()>
                    {play.cue(Cue::Enter)}
                </button>
            }
        });
        let erase = (index == last).then(|| {
            let press = move |_| entry.tap(|| entry.erase());
            view! { <button type="button" class="wide erase" data-repeats="" aria-label=play.cue(Cue::Erase) on:click=press></button> }
        });
        view! { <div>{enter} {letters.into_iter().map(letter).collect_view()} {erase}</div> }
    };
    view! {
        // A key that kept the focus would be pressed again by a real Enter.
        <div class="gi-keyboard" role="group" aria-label=play.cue(Cue::Keyboard) dir="ltr" on:mousedown=|event| event.prevent_default()>
            {rows.into_iter().enumerate().map(row).collect_view()}
        </div>
    }
    .into_any()
}

/// Lets a real keyboard type into the row from anywhere on the page. The cells see to their own keys.
pub fn listen(play: Play, entry: Entry) {
    browser::on_key_down(move |event: KeyboardEvent| {
        if !browser::is_shortcut(&event) || untrack(|| play.look(Game::open_round)).is_none() {
            return;
        }
        match event.key().as_str() {
            "Enter" if !browser::happened_in(&event, "a, button, summary") => entry.check(),
            "Backspace" => entry.erase(),
            key if key.chars().count() == 1 && wordle::typed_letters(key).next().is_some() => entry.type_letter(key),
            _ => return,
        }
        event.prevent_default();
    });
}
