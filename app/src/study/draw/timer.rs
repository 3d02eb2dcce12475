//! The timer's switch, its duration and its face.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use oracle_study::{Timer, Volume};

use super::{desk::Desk, sound};
use crate::{browser, words::t};

/// Several times a second, so that no second is seen to be skipped.
const TICK: Duration = Duration::from_millis(200);

thread_local! {
    /// Keeps the duration through a visit to the editor.
    static LAST_TIMER: Cell<Timer> = Cell::default();
}

/// The timer, and the time at which it was last looked at.
#[derive(Clone, Copy)]
pub struct Countdown {
    state: RwSignal<(Timer, u64)>,
    title: Memo<Option<String>>,
}

impl Countdown {
    pub fn new() -> Self {
        let state = RwSignal::new((Timer::default(), 0));
        Self { state, title: Memo::new(move |_| state.with(|(timer, now)| timer.title(*now))) }
    }

    pub fn title(self) -> Option<String> {
        self.title.get()
    }

    fn change<T: Default>(self, change: impl FnOnce(&mut Timer, u64) -> T) -> T {
        let outcome = self.state.try_update(|(timer, now)| {
            *now = browser::now();
            let outcome = change(timer, *now);
            LAST_TIMER.set(*timer);
            outcome
        });
        outcome.unwrap_or_default()
    }
}

#[component]
pub fn TimerControls(desk: Desk, countdown: Countdown, volume: RwSignal<Volume>) -> impl IntoView {
    countdown.change(|timer, now| {
        *timer = LAST_TIMER.get();
        timer.switch(false, now);
    });
    let timer = Memo::new(move |_| countdown.state.get().0);
    let face = Memo::new(move |_| countdown.state.with(|(timer, now)| timer.face(*now)));

    Effect::new(move || {
        desk.draw.track();
        let found_task = !desk.cannot_draw();
        countdown.change(|timer, now| timer.follow_draw(found_task, now));
    });
    let tick = move || {
        if countdown.change(Timer::tick) {
            sound::play(sound::ALARM, volume.get_untracked());
        }
    };
    Effect::new(move || {
        let Some(ends) = timer.get().ends() else { return };
        let ticking = set_interval_with_handle(tick, TICK).ok();
        // In a background tab an interval may fire only once a minute, but a single timeout is on time.
        let alarm = set_timeout_with_handle(tick, Duration::from_millis(ends.saturating_sub(browser::now()) + 1)).ok();
        on_cleanup(move || {
            ticking.inspect(|handle| handle.clear());
            alarm.inspect(|handle| handle.clear());
        });
    });

    let switch = move |event| {
        sound::wake();
        countdown.change(|timer, now| timer.switch(event_target_checked(&event), now));
    };
    let is_refused = RwSignal::new(false);
    let enter = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        is_refused.set(!countdown.change(|timer, now| timer.enter_duration(&input.value(), now)));
        input.set_value(&timer.get_untracked().seconds().to_string());
    };
    let refusal = t!("study-timer-refused", min = Timer::SECONDS.start(), max = Timer::SECONDS.end().to_string());
    let announcement = move || if timer.get().is_over() { t!("study-timer-over") } else { String::new() };
    view! {
        <label class="check">
            <input type="checkbox" role="switch" disabled=move || desk.cannot_draw() on:change=switch />
            {t!("study-timer")}
        </label>
        <label class="study-duration">
            <input
                inputmode="numeric"
                autocomplete="off"
                aria-label=t!("study-timer-seconds")
                value=timer.get_untracked().seconds()
                on:change=enter
            />
            <span aria-hidden="true">{t!("study-timer-unit")}</span>
        </label>
        <span
            class="study-face"
            class:on=move || timer.get().is_on()
            class:over=move || timer.get().is_over()
            role="timer"
            aria-label=t!("study-timer-left")
        >
            {face}
        </span>
        <span class="visually-hidden" aria-live="assertive">{announcement}</span>
        {move || is_refused.get().then(|| view! { <p class="study-refusal" role="alert">{refusal.clone()}</p> })}
    }
    .into_any()
}
