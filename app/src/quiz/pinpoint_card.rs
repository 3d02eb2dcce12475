//! Pinpoint on a series' page: the one obvious way to start, and its levels.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Level, RunName},
    play::ModeStatus,
};

use super::{Slot, play_address, stored::device};
use crate::{
    books::use_books,
    browser::{self, storage},
    words::{say, t},
};

#[component]
pub fn PinpointCard(series: Arc<Series>) -> impl IntoView {
    let (books, series) = (use_books(), StoredValue::new(series));
    let level = RwSignal::new(Level::default());
    let statuses = RwSignal::new(Level::ALL.map(|_| ModeStatus::default()));
    let status = move |wanted: Level| {
        let found = Level::ALL.into_iter().zip(statuses.get()).find(|(level, _)| *level == wanted);
        found.map(|(_, status)| status).unwrap_or_default()
    };
    let read_statuses =
        move || statuses.set(Level::ALL.map(|level| device().status(&series.read_value(), Slot::Pinpoint(level))));
    let show = move |chosen: Level| {
        level.set(chosen);
        if untrack(|| status(chosen)).resumes_at.is_none() {
            browser::after_frame(move || {
                series.try_with_value(|series| books.prefetch_sheet(series, chosen, device().reading_limit(series)));
            });
        }
    };
    Effect::new(move || {
        Level::ALL.into_iter().for_each(|level| device().drop_unbegun(&series.read_value(), Slot::Pinpoint(level)));
        read_statuses();
        show(device().level());
        storage::on_change(read_statuses);
    });
    let levels = Level::ALL.map(|offered| {
        let choose = move |_| {
            device().set_level(offered);
            show(offered);
        };
        view! {
            <label>
                <input type="radio" name="level" checked=offered == Level::default() prop:checked=move || level.get() == offered on:change=choose />
                <span>{say(&offered.name())}</span>
                " " <small>{move || status(offered).best.map(|score| t!("modes-best", score))}</small>
            </label>
        }
    });
    let action = move || match status(level.get()) {
        ModeStatus { resumes_at: Some(score), answered, .. } => t!("pin-continue", answered, points = score.in_words()),
        _ => t!("pin-play"),
    };
    view! {
        <section class="pinpoint-card" aria-labelledby="pinpoint">
            <h2 id="pinpoint">{t!("mode-pinpoint")}</h2>
            <p>{say(&RunName::Pinpoint(Level::Standard).description())}</p>
            <a class="button primary" data-testid="mode-pinpoint" href=move || play_address(&series.read_value().id, Slot::Pinpoint(level.get()))>
                {action}
            </a>
            <fieldset class="levels" aria-describedby="level-note">
                <legend class="visually-hidden">{t!("level-legend")}</legend>
                {levels}
            </fieldset>
            <p id="level-note" class="muted small">{move || say(&level.get().description())}</p>
        </section>
    }
    .into_any()
}
