//! The row that the player types in.

use leptos::{
    ev::{Event, InputEvent},
    html,
    prelude::*,
};
use oracle_guess_it::{Kind, Known, State, Turn, limits, special_letters, wording::Phrase, wordle};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{
    Play,
    entry::{Entry, widen},
    rows::{Marked, framed},
};

#[component]
pub fn Blanks(play: Play, entry: Entry) -> impl IntoView {
    let row = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(row) = row.get() {
            entry.begin(&row);
        }
    });
    let blank = |blank| view! { <Blank play entry blank /> };
    view! {
        <div class="gi-row gi-blanks" dir=play.direction() node_ref=row>
            {(0..play.look_at_turn(Turn::blanks)).map(blank).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
fn Blank(play: Play, entry: Entry, blank: usize) -> impl IntoView {
    let is_cell = play.kind == Kind::Wordle;
    let wording = play.wording.read_value();
    let before = play.look_at_turn(|turn| turn.rows().last()?.get(blank).cloned());
    let locked = before.as_ref().filter(|cell| cell.state == State::Right).map(|cell| cell.text.clone());
    let place = if is_cell { Phrase::Letter } else { Phrase::Blank };
    let label = wording.part(place, blank + 1, play.look_at_turn(Turn::blanks));

    let frame = play.look_at_turn(|turn| turn.frames().get(blank).cloned().unwrap_or_default());
    let is_hunted = !is_cell && locked.is_none();
    let known = play.look_at_turn(|turn| is_hunted.then(|| turn.known(blank, &play.set.read_value().language)));

    // On a phone the row above has wrapped and scrolled away, so each open blank repeats its own part of it.
    let hint_id = before.is_some().then(|| format!("gi-before-{blank}"));
    let hint = before.map(|cell| {
        let mut said = vec![wording.describe(&cell, play.kind)];
        if let Some(known) = known.as_ref().filter(|known| known.next.is_some()) {
            said.extend((!known.start.is_empty()).then(|| wording.with(Phrase::StartsWith, &known.start)));
            said.extend(wording.describe_next(known));
        }
        let spoken = view! { <span hidden id=hint_id.clone()>{said.join("; ")}</span> };
        let seen = known.map(|known| {
            view! { <span class="gi-known"><span class="gi-before"><Marked play cell /></span> {range(known)}</span> }
        });
        (spoken, seen)
    });
    let on_input = move |event: Event| {
        entry.keystroke();
        if !event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing) {
            entry.settle(blank);
        } else if !is_cell {
            widen(&event_target(&event));
        }
    };
    let only_letters = move |event: InputEvent| {
        let has_no_letter =
            event.data().is_some_and(|text| wordle::typed_letters(&text).next().is_none() && text != " ");
        if is_cell && has_no_letter && !event.is_composing() {
            event.prevent_default();
        }
    };
    let on_focus = move |event: web_sys::FocusEvent| {
        entry.current.set(blank);
        if is_cell {
            event_target::<HtmlInputElement>(&event).select();
        }
    };
    let field = view! {
        <input
            type="text"
            class="gi-blank"
            class:current=move || is_cell && entry.current.get() == blank
            aria-label=label
            aria-describedby=hint_id
            lang=play.language()
            autocomplete="off"
            autocapitalize=if is_cell { "characters" } else { "none" }
            spellcheck="false"
            enterkeyhint=if is_cell { "go" } else { "next" }
            inputmode=entry.has_keys.then_some("none")
            placeholder=is_cell.then_some(" ")
            maxlength=limits::SENTENCE
            readonly=locked.is_some()
            tabindex=locked.is_some().then_some(-1)
            value=locked
            on:beforeinput=only_letters
            on:input=on_input
            on:compositionend=move |_| entry.settle(blank)
            on:keydown=move |event| entry.key_down(blank, &event)
            on:focus=on_focus
        />
    };
    let field = framed(&frame, field.attr("autocorrect", "off").into_any());
    view! { <span class="gi-slot" class:part=frame.continues_word>{hint} {field}</span> }.into_any()
}

/// How the word starts, and the letters that can come next.
fn range(Known { start, next, .. }: Known) -> Option<impl IntoView> {
    let next = next.map(|(first, last)| if first == last { first.to_string() } else { format!("{first}–{last}") });
    (!start.is_empty() || next.is_some()).then(|| {
        view! { <span class="gi-range" dir="auto" aria-hidden="true">{start} {next.map(|next| view! { <b>{next}</b> })}</span> }
    })
}

/// Types the letters that a keyboard may lack.
#[component]
pub fn SpecialLetters(play: Play, entry: Entry) -> impl IntoView {
    let set = play.set.get_value();
    let letters = special_letters(&set.language, set.kind, set.settings.case_sensitive);
    let button = move |letter: char| {
        view! {
            // The blank keeps the focus, so a phone keeps its keyboard.
            <button type="button" on:mousedown=|event| event.prevent_default() on:click=move |_| entry.insert(letter)>
                {letter}
            </button>
        }
    };
    (!letters.is_empty()).then(|| {
        view! {
            <div class="gi-letters" role="group" aria-label=play.say(Phrase::SpecialLetters)>
                {letters.into_iter().map(button).collect_view()}
            </div>
        }
    })
}
