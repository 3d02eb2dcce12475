//! A series' daily: the way in, the result, and the archive.

mod board;
mod play;
mod result;

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::daily::{Calendar, Daily, Day, Diary, NoSuchDay, QUESTIONS, Stake, most_points};

pub use self::play::DailyPlay;
use self::{board::DayBoard, result::DayResult};
use super::{calls, start};
use crate::{
    pages::Missing,
    quiz::{Slot, journal},
    ui::{InBrowser, Load, Page, PageTitle, SeriesHeading, Unfurl, set_status, sign},
    urls,
    words::{say, t},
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
    let missing = |heading: String, explanation: String| view! { <Missing heading explanation /> }.into_any();
    let of_day = move |calendar: Calendar| match calendar.day_named(named_day.read().as_deref()) {
        Ok(day) => view! { <OneDay calendar day /> }.into_any(),
        Err(NoSuchDay::NotBegun) => missing(t!("daily-not-begun"), t!("daily-not-begun-why")),
        Err(NoSuchDay::NotADate) => missing(t!("daily-no-such-day"), t!("daily-no-such-day-why")),
    };
    let content = move |outcome: Result<Option<Calendar>, _>| match outcome {
        Ok(Some(calendar)) => (move || of_day(calendar.clone())).into_any(),
        Ok(None) => missing(t!("daily-no-series"), t!("daily-no-series-why")),
        Err(error) => {
            set_status(503);
            view! { <h1>{t!("daily-heading")}</h1> {calendar.failure(error)} }.into_any()
        }
    };
    view! {
        <Page title=t!("daily-heading") series class="round-page">
            {calendar.show_outcome(sign(t!("loading-calendar")), content)}
        </Page>
    }
}

#[component]
fn OneDay(calendar: Calendar, day: Day) -> impl IntoView {
    let title = t!("daily-title", series = &calendar.series_name, day = day.title());
    let heading = if day == calendar.today { t!("daily-today-heading") } else { t!("daily-archive-heading") };
    let top = view! {
        <PageTitle text=title.clone() />
        <Unfurl title description=t!("daily-preview") />
        <SeriesHeading id=calendar.series.clone() name=calendar.series_name.clone() heading>
            {say(&day.title())}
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
            None => view! { <WayIn daily day today=calendar.today streak=diary.streak(calendar.today) /> }.into_any(),
        };
        (Load::in_browser(move || calls::daily(series.clone(), day)).show(t!("loading-passages"), content), archive)
    };
    view! { {top} <InBrowser>{in_browser()}</InBrowser> }.into_any()
}

#[component]
fn WayIn(daily: Daily, day: Day, today: Day, streak: u32) -> impl IntoView {
    let puzzle = Arc::new(daily.puzzle);
    let series = puzzle.series.id.clone();
    let stake = Stake::new(day, today, daily.is_open, start::is_started(&series, Slot::Daily(day)));
    let (warning, label) = start::warning(&puzzle, stake.slot);
    let start = start::use_start(puzzle, stake.slot);
    view! {
        <div class="way-in">
            <p>{t!("daily-rules", points = most_points(1))}</p>
            {warning}
            <button type="button" class="button primary" on:click=move |_| start()>
                {label}
            </button>
            <p class="muted small">{say(&stake.explanation(streak))}</p>
        </div>
        <DayBoard series day unentered=None />
    }
    .into_any()
}

#[component]
fn Archive(calendar: Arc<Calendar>, diary: Diary) -> impl IntoView {
    let days = calendar.days.iter().map(|&day| {
        let score = diary.attempt(day).map(|attempt| attempt.total());
        let (address, name) = if day == calendar.today {
            (urls::daily(&calendar.series), t!("daily-today"))
        } else {
            (urls::daily_of(&calendar.series, day), say(&day.title()))
        };
        view! {
            <li>
                <a href=address>{name}</a>
                " "
                <span class="muted small">
                    {score.map_or_else(|| t!("daily-unplayed"), |score| t!("daily-played", score, most = most_points(QUESTIONS)))}
                </span>
            </li>
        }
    });
    let days = days.collect_view();
    (calendar.days.len() > 1).then(|| {
        view! { <details class="archive"><summary>{t!("daily-archive")}</summary> <ul class="listing">{days}</ul></details> }
            .into_any()
    })
}
