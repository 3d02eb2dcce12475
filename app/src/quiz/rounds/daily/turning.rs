//! Moves a daily's page on to the new day when it is left open past midnight.

use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::daily::Calendar;

use crate::{browser, quiz::rounds::calls, ui::Load};

pub fn turn_with_the_day(calendar: Load<Option<Calendar>>) {
    Effect::new(move || {
        let Some(Some(Calendar { series, today, seconds_left, .. })) = calendar.get() else { return };
        // Check the clock repeatedly, since one long timer would stand still while the device sleeps.
        let midnight = StoredValue::new(Some(browser::now() + u64::from(seconds_left) * 1000));
        let look_at_clock = move || {
            if midnight.try_update_value(|at| at.take_if(|at| browser::now() > *at)).flatten().is_some() {
                calendar.reload();
            }
        };
        let ticks = gloo_timers::callback::Interval::new(1000, look_at_clock);
        StoredValue::new_local(ticks);
        // The device's clock may be wrong, so on waking the server is asked too.
        let waking = window_event_listener_untyped("visibilitychange", move |_| {
            let series = series.clone();
            spawn_local(async move {
                let has_turned = !document().hidden()
                    && matches!(calls::calendar(series).await, Ok(Some(now)) if now.today != today);
                if has_turned && !midnight.is_disposed() {
                    calendar.reload();
                }
            });
        });
        on_cleanup(move || waking.remove());
    });
}
