//! What follows an answer.

use std::time::Duration;

use leptos::{ev, html, prelude::*};
use oracle_quiz::{
    engine::{Action, FeedbackView},
    spoilers::Shown,
};

use super::game::Game;
use crate::{
    browser,
    quiz::{ReportQuestion, record::Verdict},
    words::t,
};

/// About as long as a finger takes to land once it has started.
const SETTLING: Duration = Duration::from_millis(250);

/// Shows nothing while the question is open.
#[component]
pub fn Feedback(
    game: Game,
    /// For a question that keeps the focus in a field.
    #[prop(optional)]
    leaves_focus: bool,
) -> impl IntoView {
    let feedback = Memo::new(move |_| game.view.read().feedback.clone());
    move || feedback.get().map(|feedback| view! { <Panel game feedback leaves_focus /> })
}

#[component]
fn Panel(game: Game, feedback: FeedbackView, leaves_focus: bool) -> impl IntoView {
    let (record, is_last) = (Shown::just_answered(&feedback, game.language()), feedback.is_last);
    let (series, spot, is_reporting) =
        (game.view.read_untracked().series_id.clone(), record.spot, RwSignal::new(false));
    let pause = Memo::new(move |_| feedback.pause_ms(game.waits.get()).filter(|_| !is_reporting.get()));
    Effect::new(move || {
        let move_on = move || {
            game.send(Action::Next);
            game.settling.try_set(true);
            set_timeout(move || _ = game.settling.try_set(false), SETTLING);
        };
        if let Some(pause) = pause.get()
            && let Ok(timer) = set_timeout_with_handle(move_on, Duration::from_millis(pause.into()))
        {
            on_cleanup(move || timer.clear());
        }
    });
    move_on_at_enter_or_tap(game);

    let next = NodeRef::<html::Button>::new();
    if !leaves_focus {
        next.on_load(|next| browser::focus(&next));
    }
    view! {
        <div class="feedback">
            <Verdict record />
            <button
                type="button"
                class="button next"
                class:counting=move || pause.get().is_some()
                style=("--pause", move || format!("{}ms", pause.get().unwrap_or(0)))
                node_ref=next
                on:click=move |_| game.send(Action::Next)
            >
                {if is_last { t!("play-see-score") } else { t!("play-next") }}
            </button>
            <ReportQuestion series spot open=is_reporting />
        </div>
    }
    .into_any()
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
