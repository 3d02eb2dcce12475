//! The table: the frame around the parts of the play screen.

use leptos::prelude::*;

use super::{game::Game, kinds::question, status_bar::StatusBar, viewport::follow_keyboard};
use crate::words::say;

#[component]
pub fn Table(game: Game) -> impl IntoView {
    follow_keyboard();
    let news = Memo::new(move |_| game.view.read().news.as_ref().map(say));
    view! {
        <StatusBar game />
        <div class="table">{question(game)}</div>
        <p class="visually-hidden" role="status">
            {news}
        </p>
    }
    .into_any()
}

/// The panel in which the player answers.
#[component]
pub fn Dock(game: Game, children: Children) -> impl IntoView {
    view! {
        <div class="dock" class:settling=game.settling>
            {children()}
        </div>
    }
}
