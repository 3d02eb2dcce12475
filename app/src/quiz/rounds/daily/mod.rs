//! A series' daily: the way in, the result, and the archive.

mod board;
mod entry;
mod play;
mod result;
mod turning;

use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::daily::{Calendar, Daily, Day, Diary, NoSuchDay, QUESTIONS, Scale, Stake};

pub use self::play::DailyPlay;
use self::{
    board::{DayBoard, Signs},
    entry::Entering,
    result::DayResult,
};
use super::{calls, start};
use crate::{
    outbox,
    pages::Missing,
    quiz::{Slot, journal},
    ui::{InBrowser, Load, Page, PageTitle, SeriesHeading, Unfurl, series_title, set_status, sign},
    urls,
    words::{figure, say, t, t_view},
};

#[component]
pub fn DailyPage() -> impl IntoView {
    let params = use_params_map();
    let series = Memo::new(move |_| urls::page_param(params.read().get_str("series").unwrap_or_default()));
    let named_day = Memo::new(move |_| params.read().get("day"));
    let calendar = Load::rendered(move || calls::calendar(series.get()));
    turning::turn_with_the_day(calendar);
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
            let kept = move || {
                let day = Day::parse(named_day.read().as_deref()?)?;
                kept_result(series.get(), day, Callback::new(move |()| calendar.reload()))
            };
            view! { <h1>{t!("daily-heading")}</h1> <InBrowser>{kept()}</InBrowser> {calendar.failure(error)} }
                .into_any()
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
    let title = t!("daily-title", series = series_title(&calendar.series_name), day = day.title());
    let heading = if day == calendar.today { t!("daily-today-heading") } else { t!("daily-archive-heading") };
    let top = view! {
        <PageTitle text=title.clone() />
        <Unfurl title description=t!("daily-preview") />
        <SeriesHeading id=calendar.series.clone() name=calendar.series_name.clone() heading>
            {say(&day.title())}
        </SeriesHeading>
    };
    let calendar = Arc::new(calendar);
    view! { {top} <InBrowser><OnThisDevice calendar=calendar.clone() day /></InBrowser> }.into_any()
}

#[component]
fn OnThisDevice(calendar: Arc<Calendar>, day: Day) -> impl IntoView {
    let (series, today) = (StoredValue::new(calendar.series.clone()), calendar.today);
    let is_started = move |day| start::is_started(&series.read_value(), Slot::Daily(day));
    let known = journal::watch(move || {
        let diary = journal::diary(&series.read_value());
        let is_unfinished = |day: &Day| is_started(*day) && diary.attempt(*day).is_none();
        let unfinished: Vec<Day> = today.backwards().take(2).filter(is_unfinished).collect();
        (diary, unfinished)
    });
    let daily = Load::in_browser(move || calls::daily(series.get_value(), day));
    let calendar = StoredValue::new(calendar);
    let of_daily = move |daily: Daily| {
        let (diary, _) = known.get();
        let streak = diary.streak(today);
        untrack(|| match diary.attempt(day).cloned() {
            Some(attempt) => view! { <DayResult calendar=calendar.get_value() day daily attempt streak /> }.into_any(),
            None => view! { <WayIn daily day today streak /> }.into_any(),
        })
    };
    let content = move |outcome: Result<Daily, _>| match outcome {
        Ok(daily) => (move || of_daily(daily.clone())).into_any(),
        Err(error) => {
            (kept_result(series.get_value(), day, Callback::new(move |()| daily.reload())), daily.failure(error))
                .into_any()
        }
    };
    let left_open = move || {
        let earlier = known.read().1.iter().copied().find(|begun| *begun < day)?;
        let link = view! { <a href=urls::daily_of(&series.read_value(), earlier)>{t!("daily-finish")}</a> };
        Some(view! { <p class="notice">{t_view!("daily-left-open", day = earlier.title(); link = link)}</p> })
    };
    let archive = move || {
        let (diary, unfinished) = known.get();
        view! { <Archive calendar=calendar.get_value() diary unfinished /> }
    };
    view! { {left_open} {daily.show_outcome(sign(t!("loading-passages")), content)} {archive} }.into_any()
}

/// What the device knows of a day while the server is away. `reload` is called once the attempt has arrived.
fn kept_result(series: String, day: Day, reload: Callback<()>) -> Option<AnyView> {
    let diary = journal::diary(&series);
    let (attempt, scale) = (diary.attempt(day)?.clone(), diary.scale(day));
    outbox::on_delivery(entry::parcel_id(&series, day), move || reload.run(()));
    let total = view! { <span data-testid="score">{figure(attempt.total())}</span> };
    let points = attempt.points.clone();
    // Only the server knows whether the board is still open.
    let unentered = Some(attempt).filter(|attempt| attempt.awaits_entry(true));
    let result = view! {
        <section class="run-over daily-result" aria-label=t!("daily-result")>
            <p class="final-score">{t_view!("daily-total", most = scale.most(points.len()); total = total)}</p>
            <Signs points scale />
        </section>
        <Entering series day unentered />
    };
    Some(result.into_any())
}

#[component]
fn WayIn(daily: Daily, day: Day, today: Day, streak: u32) -> impl IntoView {
    let (scale, puzzle) = (Scale::of(&daily.puzzle), Arc::new(daily.puzzle));
    let series = puzzle.series.id.clone();
    let stake = Stake::new(day, today, daily.is_open, start::is_started(&series, Slot::Daily(day)));
    let (warning, label) = start::warning(&puzzle, stake.slot);
    let start = start::use_start(puzzle, stake.slot);
    view! {
        <div class="way-in">
            <p>{say(&scale.rules())}</p>
            {warning}
            <button type="button" class="button primary" on:click=move |_| start()>
                {label}
            </button>
            <p class="muted small">{say(&stake.explanation(streak))}</p>
        </div>
        <DayBoard series day scale unentered=None />
    }
    .into_any()
}

#[component]
fn Archive(calendar: Arc<Calendar>, diary: Diary, unfinished: Vec<Day>) -> impl IntoView {
    let days = calendar.days.iter().map(|&day| {
        let state = match diary.attempt(day) {
            Some(attempt) => t!("daily-played", score = attempt.total(), most = diary.scale(day).most(QUESTIONS)),
            None if unfinished.contains(&day) => t!("daily-unfinished"),
            None => t!("daily-unplayed"),
        };
        let (address, name) = if day == calendar.today {
            (urls::daily(&calendar.series), t!("daily-today"))
        } else {
            (urls::daily_of(&calendar.series, day), say(&day.title()))
        };
        view! {
            <li>
                <a href=address>{name}</a>
                " "
                <span class="muted small">{state}</span>
            </li>
        }
    });
    let days = days.collect_view();
    (calendar.days.len() > 1).then(|| {
        view! { <details class="archive"><summary>{t!("daily-archive")}</summary> <ul class="listing">{days}</ul></details> }
            .into_any()
    })
}
