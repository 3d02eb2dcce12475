//! Warns that a daily or a challenge goes beyond what the player has read.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::engine::Puzzle;

use super::{gate::reading_link, stored::device};
use crate::{
    urls,
    words::{t, t_view},
};

pub fn spoiler_notice(series: &str) -> AnyView {
    view! {
        <p class="notice warning" data-testid="spoiler-warning">
            {t_view!("round-spoilers"; link = reading_link(series))}
        </p>
    }
    .into_any()
}

/// Stands in place of the play screen. It notes the player's choice to go on, and then calls `go_on`.
#[component]
pub fn SpoilerWarning(puzzle: Arc<Puzzle>, #[prop(into)] go_on: Callback<()>) -> impl IntoView {
    let series = puzzle.series.id.clone();
    let accept = move |_| {
        device().accept_spoilers(&puzzle);
        go_on.run(());
    };
    view! {
        <div class="title-page">
            <h1>{t!("spoilers-heading")}</h1>
            {spoiler_notice(&series)}
            <div class="row centre">
                <a class="button primary" href=urls::series(&series)>
                    {t!("spoilers-leave")}
                </a>
                <button type="button" class="button" on:click=accept>
                    {t!("round-play-anyway")}
                </button>
            </div>
        </div>
    }
    .into_any()
}
