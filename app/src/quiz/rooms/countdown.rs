//! The room's clock, counted down between its views.

use std::time::Duration;

use leptos::prelude::*;
use oracle_quiz::engine::ClockView;

use super::{room::Room, screen::fraction};
use crate::words::t;

const TICK: Duration = Duration::from_millis(200);
const URGENT_SECONDS: u32 = 10;

fn ticking(room: Room) -> impl Fn() -> Option<ClockView> + Copy {
    let tick = Trigger::new();
    if let Ok(ticking) = set_interval_with_handle(move || tick.notify(), TICK) {
        on_cleanup(move || ticking.clear());
    }
    move || {
        tick.track();
        room.with(|view| view.room.clock).map(|clock| room.as_of_now(clock))
    }
}

fn seconds(clock: ClockView) -> u32 {
    clock.left.div_ceil(1000)
}

/// The time left for a question, as a ring that runs down.
#[component]
pub fn Dial(room: Room) -> impl IntoView {
    let clock = ticking(room);
    let left = Memo::new(move |_| clock().map_or(0, seconds));
    let share = move || clock().map_or_else(String::new, |clock| fraction(clock.left, clock.limit));
    view! {
        <p class="dial" class:urgent=move || left.get() <= URGENT_SECONDS role="timer" style=("--share", share)>
            <span class="visually-hidden">{t!("play-time")} " "</span>
            <span>{left}</span>
        </p>
    }
}

/// Says when a room that moves on by itself will do so, and else `otherwise`.
#[component]
pub fn MovingOn(room: Room, #[prop(optional)] otherwise: String) -> impl IntoView {
    let clock = ticking(room);
    let left = Memo::new(move |_| clock().map(seconds));
    let text = move || left.get().map_or_else(|| otherwise.clone(), |seconds| t!("room-moving-on", seconds));
    view! { <p class="moving-on">{text}</p> }
}
