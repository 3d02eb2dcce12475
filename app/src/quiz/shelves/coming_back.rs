//! What the first page has for a player who has been here before: today's daily, and runs to continue.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_common::stored::Key;
use oracle_quiz::{
    catalog::{SeriesCard, shared_theme, slug},
    daily::{Day, Diary},
    engine::Points,
    play::Unfinished,
    shelves::their_daily,
    stored::Dailies,
};

use super::calls::MOST_CARDS;
use crate::{
    api::ApiError,
    books::use_books,
    browser::storage::keeper,
    quiz::{Cover, Slot, journal, left_runs::end_timed_out_runs, play_address, stored},
    ui::{Load, series_text},
    urls,
    words::t,
};

const MOST_RUNS: usize = 10;

/// How many days the daily's card shows a dot for.
const WEEK: usize = 7;

#[derive(Clone, Default)]
struct Welcome {
    daily: Option<(SeriesCard, Diary, Day)>,
    runs: Vec<(SeriesCard, Unfinished)>,
}

/// The server can't tell who has been here before. So this lies over the site's title, and moves nothing as it comes.
#[component]
pub fn ComingBack() -> impl IntoView {
    let books = use_books();
    let load = Load::in_browser(move || async move {
        end_timed_out_runs();
        let runs = stored::device().runs_to_continue();
        let ids = series_played(&runs);
        let (cards, today) = books.cards(&ids).await;
        Ok::<_, ApiError>(Welcome::new(&ids, &cards, today, runs))
    });
    load.show_outcome(|| (), |welcome| welcome.unwrap_or_default().show())
}

/// The last one first, then those with a run, then those with a daily.
fn series_played(runs: &[Unfinished]) -> Vec<String> {
    let with_runs = runs.iter().take(2 * MOST_RUNS).map(|run| run.series.clone());
    let with_dailies = Key::<Dailies>::all_in(keeper()).into_iter().map(|key| key.id().to_owned());
    let mut ids = Vec::new();
    for id in stored::last_series().into_iter().chain(with_runs).chain(with_dailies) {
        if !ids.contains(&id) && ids.len() < MOST_CARDS {
            ids.push(id);
        }
    }
    ids
}

impl Welcome {
    fn new(ids: &[String], cards: &[SeriesCard], today: Option<Day>, runs: Vec<Unfinished>) -> Self {
        let card = |id: &String| cards.iter().find(|card| card.id == *id && card.book_count > 0).cloned();
        let played: Vec<_> = ids.iter().filter_map(|id| Some((card(id)?, journal::diary(id)))).collect();
        let daily = today.and_then(|today| {
            let (card, diary) = their_daily(&played, today)?.clone();
            Some((card, diary, today))
        });
        let is_the_daily = |run: &Unfinished| {
            daily.as_ref().is_some_and(|(card, _, today)| card.id == run.series && run.slot == Slot::Daily(*today))
        };
        let runs = runs.into_iter().filter(|run| !is_the_daily(run)).filter_map(|run| Some((card(&run.series)?, run)));
        Self { runs: runs.take(MOST_RUNS).collect(), daily }
    }

    fn show(self) -> AnyView {
        if self.daily.is_none() && self.runs.is_empty() {
            return ().into_any();
        }
        let runs = (!self.runs.is_empty()).then(|| {
            view! {
                <section class="runs" aria-labelledby="runs">
                    <h2 id="runs" class="eyebrow">{t!("back-runs")}</h2>
                    <ul>{self.runs.iter().map(|(card, run)| run_link(card, run)).collect_view()}</ul>
                </section>
            }
        });
        let daily = self.daily.map(|(card, diary, today)| daily_card(&card, &diary, today));
        view! { <div class="coming-back">{daily} {runs}</div> }.into_any()
    }
}

fn first_cover(card: &SeriesCard) -> AnyView {
    view! { <Cover series=card.id.clone() title=card.name.clone() file=card.covers.first().cloned() /> }.into_any()
}

fn daily_card(card: &SeriesCard, diary: &Diary, today: Day) -> AnyView {
    let attempt = diary.attempt(today);
    let (state, action) = match attempt {
        Some(attempt) => {
            let score: Points = attempt.points.iter().copied().sum();
            (t!("back-daily-done", score), t!("back-daily-result"))
        }
        None if stored::run(&card.id, Slot::Daily(today)).is_some() => (t!("back-daily-begun"), t!("back-daily-go-on")),
        None => (t!("back-daily-to-play"), t!("back-daily-play")),
    };
    let was_played = |day| diary.attempt(day).is_some_and(|attempt| attempt.on_the_day);
    let week: Vec<bool> = today.backwards().take(WEEK).map(was_played).collect();
    let dots = week.into_iter().rev().map(|played| view! { <span class:played=played></span> });
    let slug = slug(&card.id);
    let theme = shared_theme(&slug);
    let button = if attempt.is_some() { "button" } else { "button primary" };
    view! {
        <a class="todays-daily" data-testid="todays-daily" data-series=slug data-theme=theme href=urls::daily(&card.id)>
            {first_cover(card)}
            <span class="eyebrow">{t!("back-daily")}</span> " "
            <span class="todays-series">{series_text(&card.name, TextLanguage::default())}</span> " "
            <span class="todays-state">{state}</span> " "
            <span class="todays-streak">
                <span class="week">{dots.collect_view()}</span>
                {t!("back-streak", count = diary.streak(today))}
            </span> " "
            <span class=button>{action}</span>
        </a>
    }
    .into_any()
}

fn run_link(card: &SeriesCard, run: &Unfinished) -> AnyView {
    let standing = t!("back-run", mode = run.slot.title(), answered = run.answered, score = run.score);
    let slug = slug(&card.id);
    let theme = shared_theme(&slug);
    view! {
        <li data-series=slug data-theme=theme>
            <a data-testid="run-to-continue" href=play_address(&card.id, run.slot)>
                {first_cover(card)}
                <strong>{series_text(&card.name, TextLanguage::default())}</strong> " "
                <span class="muted">{standing}</span>
            </a>
        </li>
    }
    .into_any()
}
