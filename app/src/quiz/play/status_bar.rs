//! The strip above the passage: the way out, the score, and the clock or the lives.

use std::time::Duration;

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    engine::{Action, LivesView},
    made_up::is_made_up,
};

use super::{game::Game, keys::KeyHelp};
use crate::{
    browser,
    ui::{series_text, series_title},
    urls,
    words::{figure, say, t},
};

const TICK: Duration = Duration::from_millis(100);
const URGENT_SECONDS: u32 = 10;

#[component]
pub fn StatusBar(game: Game) -> impl IntoView {
    let run = game.view.get_untracked();
    let score = Memo::new(move |_| figure(game.view.read().score));
    let progress = run.length.map(|length| {
        let position = move || t!("play-position", number = game.view.read().number, length);
        view! { <p class="progress-count"><span class="eyebrow">{position}</span></p> }
    });
    // A room takes the clock away once its question has closed.
    let limit = Memo::new(move |_| Some(game.view.read().clock?.limit));
    let lives = Memo::new(move |_| game.view.read().lives);
    // A book that is played alone gives the series its title.
    let language = if is_made_up(&run.series_id) { run.text_language() } else { TextLanguage::default() };
    let name = view! { <span>{series_text(&run.series_name, language)}</span> };
    let way_back = match game.is_guest {
        true => view! { <p class="way-back">{name}</p> }.into_any(),
        false => {
            let label = t!("play-back", series = series_title(&run.series_name));
            view! { <a class="way-back" href=urls::series(&run.series_id) aria-label=label>{name}</a> }.into_any()
        }
    };
    view! {
        <div class="status-bar">
            {way_back}
            <h1>{say(&run.name.title())}</h1>
            {progress}
            <p class="tally">
                <span class="eyebrow">{t!("play-score")} " "</span>
                <span class="tally-number" data-testid="score">
                    {score}
                </span>
            </p>
            {move || limit.get().map(|limit| untrack(|| view! { <Countdown game limit /> }.into_any()))}
            {move || lives.get().map(hearts)}
            <KeyHelp game />
            <button type="button" class="button quiet" hidden=!run.may_end on:click=move |_| game.send(Action::End)>
                {t!("play-end-run")}
            </button>
        </div>
    }
    .into_any()
}

/// Counts down from the time in the last view, so the device's clock needn't agree with the one that judges.
#[component]
fn Countdown(game: Game, limit: u32) -> impl IntoView {
    let heard_at = StoredValue::new(browser::now());
    Effect::new(move || {
        game.view.track();
        heard_at.set_value(browser::now());
    });
    let left = RwSignal::new(game.view.read_untracked().clock.map_or(limit, |clock| clock.left));
    let tick = move || {
        let Some(clock) = game.view.try_with_untracked(|view| view.clock).flatten() else { return };
        left.set(clock.left_after(browser::now().saturating_sub(heard_at.get_value())));
        if left.get_untracked() == 0 {
            game.send(Action::End);
        }
    };
    if let Ok(ticking) = set_interval_with_handle(tick, TICK) {
        on_cleanup(move || ticking.clear());
    }
    let seconds = Memo::new(move |_| left.get().div_ceil(1000));
    let is_short = Memo::new(move |_| seconds.get() <= URGENT_SECONDS);
    view! {
        <p class="tally" class:urgent=is_short role="timer">
            <span class="eyebrow">{t!("play-time")} " "</span>
            <span class="tally-number seconds">{seconds}</span>
        </p>
        <progress class="fuse" max=limit value=left aria-hidden="true"></progress>
        <p class="visually-hidden" role="status">
            {move || is_short.get().then(|| t!("play-ten-seconds-left"))}
        </p>
    }
}

fn hearts(LivesView { total, left, .. }: LivesView) -> impl IntoView {
    let hearts: String = (0..total).map(|life| if life < left { "♥\u{FE0E}" } else { "♡" }).collect();
    view! {
        <p class="lives" role="img" aria-label=t!("play-lives", left, total)>
            {hearts}
        </p>
    }
}
