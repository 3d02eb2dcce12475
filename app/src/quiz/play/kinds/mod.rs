//! One component for each kind of question. It lasts for the whole run, and draws the text and the dock.

mod blank;
mod passage;
mod pin;
mod word_by_word;

use leptos::prelude::*;
use oracle_quiz::engine::QuestionKind;

pub use self::pin::{chapter_card, searched_books, share, spine};
use self::{blank::BlankQuestion, passage::PassageQuestion, pin::PinQuestion, word_by_word::WordByWordQuestion};
use super::game::Game;
use crate::words::t;

pub fn question(game: Game) -> AnyView {
    let kind = game.view.read_untracked().kind;
    match kind {
        QuestionKind::Passage => view! { <PassageQuestion game /> }.into_any(),
        QuestionKind::WordByWord => view! { <WordByWordQuestion game /> }.into_any(),
        QuestionKind::Blank => view! { <BlankQuestion game /> }.into_any(),
        QuestionKind::Pin(_) => view! { <PinQuestion game /> }.into_any(),
        _ => view! { <p class="notice error" role="alert">{t!("play-unknown-kind")}</p> }.into_any(),
    }
}
