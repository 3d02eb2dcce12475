//! Your map: what a player knows of a series, and ways to know it better.

mod cells;
mod chart;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Place, Seed, Setup},
    history::History,
    spoilers::Gate,
};

use self::{cells::Cells, chart::Charts};
use super::{
    Slot,
    gate::follow_gate,
    journal, play_address,
    scope::{series_page, use_go},
    stored::device,
};
use crate::{
    browser,
    ui::{InBrowser, PageTitle, SeriesHeading, series_title},
    urls,
    words::{say, t},
};

#[component]
pub fn MapPage() -> impl IntoView {
    super::scope::provide_scope();
    series_page("map-page", false, |_, series| {
        view! {
            <PageTitle text=t!("quiz-tab-title", page = t!("map-title"), series = series_title(&series.name)) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() language=series.language() heading=t!("map-title") />
            <InBrowser>
                <Atlas series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

#[component]
fn Atlas(series: Arc<Series>) -> impl IntoView {
    let kept = series.clone();
    let gate = follow_gate(move || device().gate(&kept));
    move || {
        let gate = gate.get();
        untrack(|| atlas(&series, gate))
    }
}

fn atlas(series: &Arc<Series>, gate: Gate) -> AnyView {
    let history = Arc::new(device().history(&series.id));
    let is_empty = (0..series.books.len() as u32)
        .all(|book| history.tallies(series, book).iter().take(gate.chapters(book).len()).all(|tally| tally.asked == 0));
    let top = if is_empty {
        how_to_fill(&series.id)
    } else {
        let setup = device().practice_setup(series, Seed::new(browser::random_seed()));
        view! { <Practice series=series.clone() history=history.clone() setup /> }.into_any()
    };
    view! {
        {top}
        <Cells series=series.clone() history=history.clone() gate />
        <Charts runs=history.runs().to_vec() />
        <Challenges series=series.id.clone() />
    }
    .into_any()
}

fn how_to_fill(series: &str) -> AnyView {
    view! {
        <div class="practice">
            <p>{t!("map-empty")}</p>
            <div class="row centre">
                <a class="button primary" href=urls::series(series)>{t!("map-empty-play")}</a>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Practice(series: Arc<Series>, history: Arc<History>, setup: Setup) -> impl IntoView {
    let misses = history.misses(&series, &setup);
    let (has_misses, has_weak_chapter) = (!misses.is_empty(), history.has_weak_chapter(&series, &setup));
    let note = match (has_misses, has_weak_chapter) {
        (true, _) => t!("map-misses", count = misses.len()),
        (false, true) => t!("map-no-misses"),
        (false, false) => t!("map-nothing-to-practise"),
    };
    let resume = device().has_practice_to_resume(&series.id).then(|| {
        view! { <a class="button" href=play_address(&series.id, Slot::Practice)>{t!("map-resume-practice")}</a> }
    });
    let kept = StoredValue::new((series, setup));
    let go = use_go(false);
    let start = move |places: Vec<Place>| {
        let (series, setup) = kept.get_value();
        if device().start_practice(&series, setup, places).is_ok() {
            go(&play_address(&series.id, Slot::Practice));
        }
    };
    let start_too = start.clone();
    let weakest = move |_| start_too(kept.with_value(|(series, setup)| history.weakest(series, setup)));
    view! {
        <div class="practice">
            <div class="row centre">
                {resume}
                <button type="button" class="button primary" disabled=!has_misses on:click=move |_| start(misses.clone())>
                    {t!("map-redo-misses")}
                </button>
                <button type="button" class="button" disabled=!has_weak_chapter on:click=weakest>
                    {t!("map-practise-weakest")}
                </button>
            </div>
            <p class="muted small">{note}</p>
        </div>
    }
    .into_any()
}

#[component]
fn Challenges(series: String) -> impl IntoView {
    let ledger = journal::ledger();
    let items = ledger.entries_of(&series).into_iter().map(|(id, entry)| {
        view! {
            <li>
                <a href=urls::challenge(id)>{say(&ledger.title(id))}</a>
                " "
                <span class="muted small">{chart::date(entry.at)}</span>
            </li>
        }
    });
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| {
        view! {
            <section aria-labelledby="challenges">
                <h2 id="challenges">{t!("map-challenges")}</h2>
                <ul class="listing">{items}</ul>
            </section>
        }
        .into_any()
    })
}
