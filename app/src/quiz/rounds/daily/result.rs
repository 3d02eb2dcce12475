//! A daily that is played.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    daily::{self, Attempt, Calendar, Daily, Day},
    engine::Points,
};

use super::board::{DayBoard, Signs};
use crate::{
    browser,
    quiz::Review,
    ui::{copy, count},
    urls,
};

#[component]
pub fn DayResult(calendar: Arc<Calendar>, day: Day, daily: Daily, attempt: Attempt, streak: u32) -> impl IntoView {
    let series = calendar.series.clone();
    let records = daily.puzzle.play(&attempt.moves).unwrap_or_default();
    let total: Points = attempt.points.iter().copied().sum();
    let link = window().location().origin().unwrap_or_default() + &urls::daily_of(&series, day);
    let text = format!("{}\n{link}", daily::shared_result(&calendar.series_name, day, &attempt.points));
    let next = (day == calendar.today).then(|| match calendar.seconds_left / 60 {
        minutes @ ..60 => format!("The next one comes in {}.", count(minutes + 1, "minute")),
        minutes => format!("The next one comes in {}.", count((minutes + 30) / 60, "hour")),
    });
    let points = attempt.points.clone();
    let streak = (attempt.on_the_day && streak > 0).then(|| format!("Streak: {}", count(streak, "day")));
    let unentered = Some(attempt).filter(|attempt| attempt.on_the_day && attempt.entered_as.is_none() && daily.is_open);
    view! {
        <section class="run-over daily-result" data-testid="run-over" aria-label="Your result">
            <p class="final-score">
                <span data-testid="score">{total.to_string()}</span>
                {format!(" of {} points", daily::most_points(points.len()))}
            </p>
            <Signs points />
            {streak.map(|streak| view! { <p class="tag">{streak}</p> })}
            <Share text />
            <p class="muted small">{next}</p>
        </section>
        <DayBoard series=series.clone() day unentered />
        <Review series records />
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
        let note = if copied.get()? { "Copied. It gives nothing away:" } else { "Copy it yourself:" };
        Some(
            view! { <p class="muted small">{note}</p> <p class="shared-result" data-testid="shared-result">{text.get_value()}</p> },
        )
    };
    view! {
        <div class="row centre onward">
            <button type="button" class="button primary" on:click=share>
                "Copy your result"
            </button>
        </div>
        <div role="status">{outcome}</div>
    }
}
