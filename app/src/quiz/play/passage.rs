//! The passage. What the player may not see yet is not in the page.

use leptos::{html, prelude::*};
use oracle_quiz::{
    descriptor::Cloze,
    engine::{Action, Mode, Phase, Prompt},
};

use super::game::Game;
use crate::{
    browser,
    quiz::record::cloze_view,
    ui::{Failure, Loading},
};

#[component]
pub fn Passage(game: Game) -> impl IntoView {
    let place = Memo::new(move |_| game.step.get().map(|step| step.place));
    move || match (place.get(), game.failure.get()) {
        (Some(place), _) => view! { <Leaf game book=place.book /> }.into_any(),
        (None, None) => view! { <div class="leaf"><Loading text="Opening the book…" /></div> }.into_any(),
        (None, Some(cause)) => {
            let message = format!("{cause} Your run is saved, and the clock has stopped.");
            view! { <div class="leaf"><Failure message retry=move || game.fetch_wanted() /></div> }.into_any()
        }
    }
}

#[component]
fn Leaf(game: Game, book: u32) -> impl IntoView {
    let language = game.series().books.get(book as usize).and_then(|book| book.language.clone());
    let leaf = NodeRef::<html::Section>::new();
    let text = match game.session.read_untracked().prompt().cloned() {
        Some(Prompt::Blank { cloze, .. }) => {
            cloze_view(&cloze, view! { <Blank game cloze=cloze.clone() /> }.into_any())
        }
        _ => {
            // A screen reader then reads it, and Page Down scrolls it.
            leaf.on_load(|leaf| browser::focus(&leaf));
            let shown = Memo::new(move |_| game.session.read().shown_passage().unwrap_or_default().to_owned());
            let unfinished =
                move || game.mode == Mode::Minimum && is_open(game) && game.session.read().words_left() > 0;
            view! { <p class:unfinished=unfinished>{shown}</p> }.into_any()
        }
    };
    view! {
        <section class="leaf" aria-label="Passage" tabindex="0" node_ref=leaf>
            <div class="ornament"></div>
            <blockquote class="passage-text" data-testid="passage" lang=language dir="auto">
                {text}
            </blockquote>
        </section>
    }
    .into_any()
}

fn is_open(game: Game) -> bool {
    game.step.get().is_some_and(|step| step.phase != Phase::Feedback)
}

#[component]
fn Blank(game: Game, cloze: Cloze) -> impl IntoView {
    let blank = NodeRef::<html::Mark>::new();
    blank.on_load(|blank| {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Center);
        blank.scroll_into_view_with_scroll_into_view_options(&options);
    });
    let answered = move || game.step.get().is_some_and(|step| step.phase == Phase::Feedback);
    let shown = move || match (answered(), game.session.read().run().question().hint) {
        (true, _) => cloze.answer.clone(),
        (false, hint) => cloze.answer.chars().take(hint.into()).collect(),
    };
    view! {
        <mark class:blank=move || !answered() node_ref=blank>
            {shown}
            {move || (!answered()).then(|| view! { <span class="visually-hidden">" (blank)"</span> })}
        </mark>
    }
}

/// Minimum Context's button. It stays put from the book step to the chapter step.
#[component]
pub fn AddWord(game: Game) -> impl IntoView {
    let stake = move || format!("Worth {}", game.session.read().run().at_stake());
    let all_shown = move || game.session.read().words_left() == 0;
    view! {
        <div class="add-word" hidden=move || !is_open(game)>
            <button
                type="button"
                class="button"
                aria-disabled=move || all_shown().then_some("true")
                on:click=move |_| _ = game.send(Action::AddWord)
            >
                "+ Add a word"
            </button>
            <p class="muted small">{stake}</p>
        </div>
    }
}
