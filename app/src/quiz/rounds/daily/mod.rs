//! A series' daily: the way in, the result, and the archive.

mod board;
mod play;
mod result;

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    daily::{Calendar, Daily, Day, Diary, QUESTIONS, most_points},
    engine::Points,
};

pub use self::play::DailyPlay;
use self::{board::DayBoard, result::DayResult};
use super::{calls, start};
use crate::{
    pages::Missing,
    quiz::{Slot, journal},
    ui::{InBrowser, Load, Page, PageTitle, SeriesHeading, Unfurl, count, set_status, sign},
    urls,
    words::t,
};

#[component]
pub fn DailyPage() -> impl IntoView {
    let params = use_params_map();
    let series = Memo::new(move |_| urls::page_param(params.read().get_str("series").unwrap_or_default()));
    let named_day = Memo::new(move |_| params.read().get("day"));
    let calendar = Load::rendered(move || calls::calendar(series.get()));
    // A page that is left open turns with the day.
    Effect::new(move || {
        if let Some(Some(Calendar { seconds_left, .. })) = calendar.get()
            && let Ok(timer) =
                set_timeout_with_handle(move || calendar.reload(), Duration::from_secs(u64::from(seconds_left) + 1))
        {
            on_cleanup(move || timer.clear());
        }
    });
    let missing = |heading, explanation| view! { <Missing heading explanation /> }.into_any();
    let of_day = move |calendar: Calendar| match named_day.read().as_deref().map_or(Some(calendar.today), Day::parse) {
        Some(day) if day <= calendar.today => view! { <OneDay calendar day /> }.into_any(),
        Some(_) => missing("That day hasn’t begun", "Each daily is drawn on its day. Come back then."),
        None => missing("There is no such day", "The address may be mistyped."),
    };
    let content = move |outcome: Result<Option<Calendar>, _>| match outcome {
        Ok(Some(calendar)) => (move || of_day(calendar.clone())).into_any(),
        Ok(None) => missing("This series isn’t here", "It may have been renamed or taken off the shelf."),
        Err(error) => {
            set_status(503);
            view! { <h1>"The daily"</h1> {calendar.failure(error)} }.into_any()
        }
    };
    view! {
        <Page title="The daily" series class="round-page">
            {calendar.show_outcome(sign(t!("loading-calendar")), content)}
        </Page>
    }
}

#[component]
fn OneDay(calendar: Calendar, day: Day) -> impl IntoView {
    let title = format!("{} daily, {}", calendar.series_name, day.in_words());
    let heading = if day == calendar.today { "Today’s daily" } else { "From the archive" };
    let top = view! {
        <PageTitle text=title.clone() />
        <Unfurl title description="Five passages, the same for everyone. Can you name the book and the chapter?" />
        <SeriesHeading id=calendar.series.clone() name=calendar.series_name.clone() heading>
            {day.in_words()}
        </SeriesHeading>
    };
    let calendar = Arc::new(calendar);
    let in_browser = move || {
        let (series, calendar) = (calendar.series.clone(), calendar.clone());
        let diary = journal::diary(&series);
        let archive = view! { <Archive calendar=calendar.clone() diary=diary.clone() /> };
        let content = move |daily: Daily| match diary.attempt(day).cloned() {
            Some(attempt) => {
                let streak = diary.streak(calendar.today);
                view! { <DayResult calendar=calendar.clone() day daily attempt streak /> }.into_any()
            }
            None => view! { <WayIn daily day is_today=day == calendar.today streak=diary.streak(calendar.today) /> }
                .into_any(),
        };
        (Load::in_browser(move || calls::daily(series.clone(), day)).show(t!("loading-passages"), content), archive)
    };
    view! { {top} <InBrowser>{in_browser()}</InBrowser> }.into_any()
}

#[component]
fn WayIn(daily: Daily, day: Day, is_today: bool, streak: u32) -> impl IntoView {
    let puzzle = Arc::new(daily.puzzle);
    let series = puzzle.series.id.clone();
    let is_started = start::is_started(&series, Slot::Daily(day));
    let counts = is_today || (daily.is_open && is_started);
    let slot = if counts || is_started { Slot::Daily(day) } else { Slot::Archive(day) };
    let (warning, label) = start::warning(&puzzle, slot);
    let start = start::use_start(puzzle, slot);
    let stake = match (counts, streak) {
        (false, _) => "A day from the archive leaves your streak and its board alone.".to_owned(),
        (true, 0) => "Your first attempt counts.".to_owned(),
        (true, _) => format!("Your first attempt counts. Your streak is {}.", count(streak, "day")),
    };
    view! {
        <div class="way-in">
            <p>
                {format!("Five passages, the same for everyone. The right chapter scores {}, and a near one part of that. ", most_points(1))}
                "No mistake ends it."
            </p>
            {warning}
            <button type="button" class="button primary" on:click=move |_| start()>
                {label}
            </button>
            <p class="muted small">{stake}</p>
        </div>
        <DayBoard series day unentered=None />
    }
    .into_any()
}

#[component]
fn Archive(calendar: Arc<Calendar>, diary: Diary) -> impl IntoView {
    let days = calendar.days.iter().map(|&day| {
        let score = diary.attempt(day).map(|attempt| attempt.points.iter().copied().sum::<Points>());
        let (address, name) = if day == calendar.today {
            (urls::daily(&calendar.series), "Today".to_owned())
        } else {
            (urls::daily_of(&calendar.series, day), day.in_words())
        };
        view! {
            <li>
                <a href=address>{name}</a>
                " "
                <span class="muted small">
                    {score.map_or("Not played".to_owned(), |score| format!("{score} of {}", most_points(QUESTIONS)))}
                </span>
            </li>
        }
    });
    let days = days.collect_view();
    (calendar.days.len() > 1).then(|| {
        view! { <details class="archive"><summary>"Archive"</summary> <ul class="listing">{days}</ul></details> }
            .into_any()
    })
}
