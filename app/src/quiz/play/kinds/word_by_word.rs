//! A passage that grows a word at a time.

use leptos::prelude::*;
use oracle_quiz::engine::{Action, QuestionView, WordByWordView};

use crate::{
    quiz::play::{choices::Choices, feedback::Feedback, game::Game, keys::send_at_plus, leaf::Leaf, table::Dock},
    words::t,
};

fn asked(question: &QuestionView) -> Option<&WordByWordView> {
    if let QuestionView::WordByWord(asked) = question { Some(asked) } else { None }
}

#[component]
pub fn WordByWordQuestion(game: Game) -> impl IntoView {
    let text = move || game.question(|question| Some(asked(question)?.text.clone())).unwrap_or_default();
    let has_more = move || game.question(|question| Some(asked(question)?.has_more)) == Some(true);
    let stake = move || game.question(|question| Some(t!("words-worth", points = asked(question)?.at_stake)));
    let choice = Memo::new(move |_| game.question(|question| asked(question)?.choice.clone()));
    send_at_plus(game, Action::AddWord);
    view! {
        <Leaf game>
            <p class:unfinished=has_more>{text}</p>
        </Leaf>
        <Dock game>
            // This button stays in the same place from the book step to the chapter step.
            <div class="add-word" hidden=move || !game.is_open()>
                <button
                    type="button"
                    class="button"
                    aria-disabled=move || (!has_more()).then_some("true")
                    data-repeats=""
                    on:click=move |_| game.send(Action::AddWord)
                >
                    {t!("words-add")}
                </button>
                <p class="muted small">{stake}</p>
            </div>
            <Choices game choice />
            <Feedback game />
        </Dock>
    }
}
