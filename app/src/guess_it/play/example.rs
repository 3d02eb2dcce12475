//! A worked example of the marks, which opens by itself until a sentence has been tried in this browser.

use leptos::prelude::*;
use oracle_common::stored::Stored;
use oracle_guess_it::{Cell, Cue, stored::ExampleSeen};

use super::{Play, rows::Marked};
use crate::browser::storage::keeper;

pub fn is_seen() -> bool {
    keeper().load(&ExampleSeen::key()).is_some()
}

pub fn note_seen() {
    if !is_seen() {
        keeper().replace(&ExampleSeen::key(), true);
    }
}

#[component]
pub fn Example(play: Play, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let wording = play.wording.read_value();
    let step = |(cell, lesson): (Cell, &str)| {
        let spoken = format!("{}: ", cell.text);
        view! { <li><Marked play cell /> <span><span class="visually-hidden">{spoken}</span> {lesson.to_owned()}</span></li> }
    };
    let steps = wording.example().into_iter().map(step).collect_view();
    let done = move |_| {
        note_seen();
        close.run(());
    };
    view! {
        <section class="gi-example" aria-labelledby="gi-example">
            <h2 id="gi-example" tabindex="-1">{play.cue(Cue::HowToPlay)}</h2>
            <p>{play.cue(Cue::ExampleIntro)}</p>
            <ol>{steps}</ol>
            <button type="button" class="button quiet" on:click=done>{play.cue(Cue::GotIt)}</button>
        </section>
    }
    .into_any()
}
