//! Your map: what a player knows of a series, and ways to know it better.

mod cells;
mod chart;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Mode, Occasion, Place, Seed, Session, Setup},
    history::History,
};

use self::{cells::Cells, chart::Charts};
use super::{
    Slot, journal,
    scope::{series_page, use_go},
    stored,
};
use crate::{
    browser,
    ui::{InBrowser, PageTitle, SeriesHeading, count},
    urls,
};

#[component]
pub fn MapPage() -> impl IntoView {
    super::scope::provide_scope();
    series_page("map-page", false, |_, series| {
        view! {
            <PageTitle text=format!("Your map · {}", series.name) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() heading="Your map" />
            <InBrowser>
                <Atlas series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

#[component]
fn Atlas(series: Arc<Series>) -> impl IntoView {
    let history = Arc::new(journal::history(&series.id));
    let setup =
        Setup::seeded(&series, Mode::Normal, Seed::new(browser::random_seed()), &[], journal::reading_limit(&series));
    view! {
        <Practice series=series.clone() history=history.clone() setup=setup.clone() />
        <Cells series=series.clone() history=history.clone() setup />
        <Charts runs=history.runs().to_vec() />
        <Challenges series=series.id.clone() />
    }
    .into_any()
}

#[component]
fn Practice(series: Arc<Series>, history: Arc<History>, setup: Setup) -> impl IntoView {
    let misses = history.misses(&series, &setup);
    let (has_misses, has_weak_chapter) = (!misses.is_empty(), history.has_weak_chapter(&series, &setup));
    let note = match (has_misses, has_weak_chapter) {
        (true, _) => format!("{} to redo. Practice stays off the boards.", count(misses.len() as u32, "passage")),
        (false, true) => "No miss is left to redo. Practice stays off the boards.".to_owned(),
        (false, false) => "Nothing to practise yet. Play a run, and what you miss will be here.".to_owned(),
    };
    let resume = stored::run(&series.id, Slot::Practice).filter(|run| !run.moves.is_empty()).map(|run| {
        view! { <a class="button" href=crate::quiz::play_address(&run.series, Slot::Practice)>"Resume practice"</a> }
    });
    let kept = StoredValue::new((series, setup));
    let go = use_go(false);
    let start = move |places: Vec<Place>| {
        let (series, setup) = kept.get_value();
        if let Ok(session) = Session::begin(series.clone(), setup.with_round(Occasion::Practice, places)) {
            stored::set_run(session.saved(), Slot::Practice);
            go(&crate::quiz::play_address(&series.id, Slot::Practice));
        }
    };
    let start_too = start.clone();
    let weakest = move |_| start_too(kept.with_value(|(series, setup)| history.weakest(series, setup)));
    view! {
        <div class="practice">
            <div class="row centre">
                {resume}
                <button type="button" class="button primary" disabled=!has_misses on:click=move |_| start(misses.clone())>
                    "Redo my misses"
                </button>
                <button type="button" class="button" disabled=!has_weak_chapter on:click=weakest>
                    "Practise my weakest chapters"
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
                <a href=urls::challenge(id)>{crate::words::say(&ledger.title(id))}</a>
                " "
                <span class="muted small">{chart::date(entry.at)}</span>
            </li>
        }
    });
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| {
        view! {
            <section aria-labelledby="challenges">
                <h2 id="challenges">"Your challenges"</h2>
                <ul class="listing">{items}</ul>
            </section>
        }
        .into_any()
    })
}
