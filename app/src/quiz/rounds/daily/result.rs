//! The result of a daily that the player has finished.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::daily::{Attempt, Calendar, Daily, Day, Scale};

use super::board::{DayBoard, Signs};
use crate::{
    browser,
    quiz::{Review, gate::follow_gate, stored::device},
    ui::{copy, series_title},
    urls,
    words::{figure, say, t, t_view},
};

#[component]
pub fn DayResult(calendar: Arc<Calendar>, day: Day, daily: Daily, attempt: Attempt, streak: u32) -> impl IntoView {
    let (series, scale) = (calendar.series.clone(), Scale::of(&daily.puzzle));
    let records = daily.puzzle.play(&attempt.moves).unwrap_or_default();
    let total = view! { <span data-testid="score">{figure(attempt.total())}</span> };
    let link = window().location().origin().unwrap_or_default() + &urls::daily_of(&series, day);
    let text = format!("{}\n{link}", scale.result_to_share(&series_title(&calendar.series_name), day, &attempt.points));
    let next = (day == calendar.today).then(|| say(&calendar.next_daily()));
    let points = attempt.points.clone();
    let streak = (attempt.on_the_day && streak > 0).then(|| t!("daily-streak", count = streak));
    let unentered = Some(attempt).filter(|attempt| attempt.awaits_entry(daily.is_open));
    let gate = follow_gate(move || device().gate_of_played(&daily.puzzle));
    view! {
        <section class="run-over daily-result" data-testid="run-over" aria-label=t!("daily-result")>
            <p class="final-score">{t_view!("daily-total", most = scale.most(points.len()); total = total)}</p>
            <Signs points scale />
            {streak.map(|streak| view! { <p class="tag">{streak}</p> })}
            <Share text />
            <p class="muted small">{next}</p>
        </section>
        <DayBoard series=series.clone() day scale unentered />
        <Review series records gate />
    }
    .into_any()
}

#[component]
fn Share(text: String) -> impl IntoView {
    let copied = RwSignal::new(None);
    let text = StoredValue::new(text);
    let share = move |event: web_sys::MouseEvent| {
        copied.set(Some(copy(&text.read_value()) == Ok(true)));
        browser::focus(&event_target(&event));
    };
    let outcome = move || {
        let note = if copied.get()? { t!("daily-copied") } else { t!("daily-copy-failed") };
        Some(
            view! { <p class="muted small">{note}</p> <p class="shared-result" data-testid="shared-result">{text.get_value()}</p> },
        )
    };
    view! {
        <div class="row centre">
            <button type="button" class="button primary" on:click=share>
                {t!("daily-copy")}
            </button>
        </div>
        <div role="status">{outcome}</div>
    }
}
