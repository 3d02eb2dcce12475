//! Where a daily is played.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    daily::{Attempt, Daily, Day, Scale, Stake},
    engine::SavedRun,
};

use super::entry;
use crate::{
    pages::NotFound,
    quiz::rounds::{calls, start::is_started},
    quiz::scores::player_name,
    quiz::{Slot, journal, play_puzzle},
    ui::{InBrowser, Load, Page},
    urls,
    words::t,
};

#[component]
pub fn DailyPlay() -> impl IntoView {
    let params = use_params_map().get_untracked();
    let series = urls::page_param(params.get_str("series").unwrap_or_default());
    let Some(day) = params.get_str("day").and_then(Day::parse) else { return NotFound().into_any() };
    let id = StoredValue::new(series.clone());
    let table = move |Daily { puzzle, is_open }| {
        let slot = Stake::slot(day, is_started(&id.read_value(), Slot::Daily(day)));
        let scale = Scale::of(&puzzle);
        play_puzzle(Arc::new(puzzle), slot, move |run: SavedRun| {
            let attempt = Attempt::of_run(&run, slot, is_open);
            // Another tab may have finished the day first.
            if journal::diary(&run.series).attempt(day).is_some() {
                return;
            }
            journal::change_diary(&run.series, |diary| diary.add_scored(day, attempt.clone(), scale));
            if let Some(name) = player_name().filter(|_| attempt.on_the_day) {
                entry::send(&run.series, day, &attempt, name);
            }
        })
    };
    view! {
        <Page title=t!("daily-heading") series class="play" bare=true>
            <InBrowser>{Load::in_browser(move || calls::daily(id.get_value(), day)).show(t!("loading-passages"), table)}</InBrowser>
        </Page>
    }
    .into_any()
}
