//! What follows an answer.

use std::time::Duration;

use leptos::{ev, html, prelude::*};
use oracle_quiz::engine::{Action, Mode, Phase, Prompt};

use super::game::Game;
use crate::{
    browser,
    quiz::record::{Verdict, around_blank, spoken},
};

/// About as long as a finger takes to land once it has started.
const SETTLING: Duration = Duration::from_millis(250);

#[component]
pub fn Feedback(game: Game) -> impl IntoView {
    let record = game.session.read_untracked().saved().records.last()?.clone();
    let is_last = game.session.read_untracked().run().standing().ending.is_some();
    let pause = game.mode.feedback_ms(record.outcome.scores());
    let moves_on = move || game.mode == Mode::Timed || !game.waits.get();
    Effect::new(move || {
        let move_on = move || {
            game.send(Action::Next);
            game.settling.try_set(true);
            set_timeout(move || _ = game.settling.try_set(false), SETTLING);
        };
        if moves_on()
            && let Ok(timer) = set_timeout_with_handle(move_on, Duration::from_millis(pause.into()))
        {
            on_cleanup(move || timer.clear());
        }
    });
    move_on_at_enter_or_tap(game);

    let next = NodeRef::<html::Button>::new();
    if game.mode != Mode::Descriptor {
        next.on_load(|next| browser::focus(&next));
    }
    let view = view! {
        <div class="feedback">
            <Verdict record />
            <button
                type="button"
                class="button next"
                class:counting=moves_on
                style=("--pause", format!("{pause}ms"))
                node_ref=next
                on:click=move |_| _ = game.send(Action::Next)
            >
                {if is_last { "See your score" } else { "Next" }}
            </button>
        </div>
    };
    Some(view.into_any())
}

fn move_on_at_enter_or_tap(game: Game) {
    let since = window().performance().map_or(0.0, |clock| clock.now());
    // The click or key press that gave the answer may still be on its way up to the window.
    let is_for_us = move |event: &web_sys::Event| {
        event.time_stamp() > since && !browser::happened_in(event, "dialog, .status-bar, .notice")
    };
    browser::on_key_down(move |event| {
        if event.key() == "Enter" && is_for_us(&event) {
            event.prevent_default();
            if !event.repeat() {
                game.send(Action::Next);
            }
        }
    });
    let taps = window_event_listener(ev::click, move |event| {
        if is_for_us(&event) && !browser::happened_in(&event, "button") {
            game.send(Action::Next);
        }
    });
    on_cleanup(move || taps.remove());
}

/// Tells screen readers what each move brought about.
#[component]
pub fn Announcer(game: Game) -> impl IntoView {
    let news = Memo::new(move |_| {
        let session = game.session.read();
        let run = session.run();
        match (run.phase(), session.saved().moves.last().map(|last| &last.action), session.prompt()) {
            (Phase::Feedback, ..) => session
                .saved()
                .records
                .last()
                .map(|record| format!("{} Score {}.", spoken(record), run.standing().score)),
            (_, Some(Action::PickBook(_)), _) => Some("Right book. Now the chapter.".to_owned()),
            (_, Some(Action::AddWord), _) => session.shown_passage().map(str::to_owned),
            (_, Some(Action::Hint), Some(Prompt::Blank { cloze, .. })) => {
                cloze.answer.chars().next().map(|letter| format!("It starts with {letter}."))
            }
            // The focus stays in the field, so nothing else would read the new passage out.
            (_, _, Some(Prompt::Blank { cloze, .. })) => {
                let (head, tail) = around_blank(cloze);
                Some(format!("{head}(blank){tail}"))
            }
            _ => None,
        }
    });
    view! {
        <p class="visually-hidden" role="status">
            {news}
        </p>
    }
}
