//! The list of finished items, during play and on the summary.

use leptos::prelude::*;
use oracle_guess_it::{Outcome, wording::Phrase};

use super::Play;
use crate::guess_it::audio::Listen;

#[component]
pub fn FinishedList(play: Play, #[prop(optional)] heading: bool) -> impl IntoView {
    let outcomes =
        Memo::new(move |_| play.look(|game| if game.set().lists_finished() { game.listed() } else { Vec::new() }));
    view! {
        <Show when=move || !outcomes.read().is_empty()>
            {heading.then(|| view! { <h2 class="gi-so-far">{play.say(Phrase::SoFar)}</h2> })}
            <ol class="gi-finished">
                <For each=move || outcomes.get() key=|outcome| (outcome.item, outcome.guessed) let:outcome>
                    <Entry play outcome />
                </For>
            </ol>
        </Show>
    }
    .into_any()
}

#[component]
fn Entry(play: Play, outcome: Outcome) -> impl IntoView {
    let item = play.look(|game| game.set().items.get(outcome.item as usize).cloned()).unwrap_or_default();
    let extras = play.look(|game| game.set().settings.list_extras);
    let flag = play.wording.read_value().label(Phrase::outcome(play.kind, outcome.guessed));
    let text = item.shown();
    let tip = (extras.has_tip() && !item.tip.is_empty()).then(|| {
        view! {
            <details>
                <summary>{play.say(Phrase::Tip)}</summary>
                <p class="gi-tip" lang=play.language() dir="auto">{item.tip}</p>
            </details>
        }
    });
    let listen = (extras.has_audio() && !item.audio.is_empty())
        .then(|| view! { <Listen clips=item.audio origin=play.origin.get_value() wording=play.wording /> });
    view! {
        <li data-state=if outcome.guessed { "right" } else { "wrong" }>
            <span class="gi-finished-text" lang=play.language() dir="auto">{text}</span>
            " "
            <span class="small muted" class:visually-hidden=outcome.guessed>{flag}</span>
            {listen}
            {tip}
        </li>
    }
    .into_any()
}
