//! The time, for the clocks that count up on the screen.

use std::time::Duration;

use leptos::prelude::*;
use oracle_guess_it::Millis;

use crate::browser;

const TICK: Duration = Duration::from_millis(250);

/// Ticks for as long as the calling component is shown.
pub fn use_now() -> RwSignal<Millis> {
    let now = RwSignal::new(browser::now());
    if let Ok(ticker) = set_interval_with_handle(move || _ = now.try_set(browser::now()), TICK) {
        on_cleanup(move || ticker.clear());
    }
    now
}
