//! The strip above the passage: the way out, the score, and the clock or the lives.

use std::time::Duration;

use leptos::prelude::*;
use oracle_quiz::engine::{Action, LIVES, Mode, Occasion, Phase, TIMED_MS};

use super::{game::Game, keys::KeyHelp};
use crate::{browser, urls};

const TICK: Duration = Duration::from_millis(100);

#[component]
pub fn StatusBar(game: Game) -> impl IntoView {
    let series = game.series();
    let score = Memo::new(move |_| game.session.read().run().standing().score.to_string());
    let setup = game.session.read_untracked().run().setup().clone();
    // A run that no mistake ends has a known length.
    let length =
        setup.round.as_ref().filter(|_| setup.forgives() && game.mode != Mode::Timed).map(|round| round.places.len());
    let number = move || {
        game.session
            .with(|session| session.run().standing().asked + u32::from(session.run().phase() != Phase::Feedback))
    };
    // A slip of the thumb must not spend the day's one attempt.
    let may_end = !matches!(setup.occasion(), Some(Occasion::Daily(_)));
    view! {
        <div class="status-bar">
            <a class="way-back" href=urls::series(&series.id) aria-label=format!("Back to {}", series.name)>
                <span>{series.name.clone()}</span>
            </a>
            <h1>{setup.name()}</h1>
            {length.map(|length| view! { <p class="progress-count"><span class="eyebrow">{move || format!("{} of {length}", number())}</span></p> })}
            <p class="tally">
                <span class="eyebrow">"Score "</span>
                <span class="tally-number" data-testid="score">
                    {score}
                </span>
            </p>
            {(game.mode == Mode::Timed).then(|| view! { <Countdown game /> })}
            {(game.mode == Mode::Descriptor).then(|| view! { <Lives game /> })}
            <KeyHelp game />
            <button type="button" class="button quiet" hidden=!may_end on:click=move |_| _ = game.send(Action::End)>
                "End run"
            </button>
        </div>
    }
    .into_any()
}

#[component]
fn Countdown(game: Game) -> impl IntoView {
    let time_left = move || game.session.try_with_untracked(|session| session.time_left(browser::now()))?;
    let left = RwSignal::new(time_left().unwrap_or(TIMED_MS));
    let tick = move || {
        let Some(now_left) = time_left() else { return };
        left.try_set(now_left);
        if now_left == 0 {
            game.send(Action::End);
        }
    };
    if let Ok(ticking) = set_interval_with_handle(tick, TICK) {
        on_cleanup(move || ticking.clear());
    }
    let seconds = Memo::new(move |_| left.get().div_ceil(1000));
    let is_short = move || seconds.get() <= 10;
    view! {
        <p class="tally" class:urgent=is_short role="timer">
            <span class="eyebrow">"Time "</span>
            <span class="tally-number seconds">{seconds}</span>
        </p>
        <progress class="fuse" max=TIMED_MS value=left aria-hidden="true"></progress>
        <p class="visually-hidden" role="status">
            {move || is_short().then_some("Ten seconds left")}
        </p>
    }
}

#[component]
fn Lives(game: Game) -> impl IntoView {
    let lives = Memo::new(move |_| game.session.read().run().lives());
    let hearts = move || (0..LIVES).map(|life| if life < lives.get() { "♥\u{FE0E}" } else { "♡" }).collect::<String>();
    view! {
        <p class="lives" role="img" aria-label=move || format!("{} of {LIVES} lives left", lives.get())>
            {hearts}
        </p>
    }
}
