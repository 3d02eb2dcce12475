//! A passage, with its books and then its chapters to choose from.

use leptos::prelude::*;
use oracle_quiz::engine::{PassageView, QuestionView};

use crate::quiz::play::{choices::Choices, feedback::Feedback, game::Game, leaf::Leaf, table::Dock};

fn asked(question: &QuestionView) -> Option<&PassageView> {
    if let QuestionView::Passage(asked) = question { Some(asked) } else { None }
}

#[component]
pub fn PassageQuestion(game: Game) -> impl IntoView {
    let text = move || game.question(|question| Some(asked(question)?.text.clone()));
    let choice = Memo::new(move |_| game.question(|question| asked(question)?.choice.clone()));
    view! {
        <Leaf game>
            <p>{untrack(text)}</p>
        </Leaf>
        <Dock game>
            <Choices game choice />
            <Feedback game />
        </Dock>
    }
}
