//! The screen on which a run is played.

mod choices;
mod feedback;
mod game;
mod keys;
mod kinds;
mod leaf;
mod local;
mod status_bar;
mod table;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Mode, Puzzle, SavedRun, Session, Setup},
};

use self::{
    local::{Texts, local_game},
    table::Table,
};
use super::{
    Slot, journal,
    scope::{Scope, series_page, use_go, with_slot},
    stored,
};
use crate::{
    books::use_books,
    browser,
    ui::{InBrowser, Loading, PageTitle},
    urls,
};

#[component]
pub fn Play() -> impl IntoView {
    series_page("play", true, |scope, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            let name = if let Slot::Mode(mode) = slot { mode.name() } else { "Practice" };
            view! {
                <PageTitle text=format!("{name} · {}", series.read_value().name) />
                <InBrowser fallback=|| view! { <Loading text="Finding a passage…" /> }>
                    {resume_or_start(scope, series.get_value(), slot)}
                </InBrowser>
            }
            .into_any()
        })
    })
}

/// Resumes the run that the puzzle's page has started, or else goes to that page.
pub fn play_puzzle(puzzle: Arc<Puzzle>, slot: Slot, on_over: impl Fn(SavedRun) + 'static) -> AnyView {
    let series = puzzle.series.clone();
    match stored::run(&series.id, slot).map(|saved| Session::resume(series.clone(), &saved, browser::now())) {
        Some(Ok(session)) => {
            view! { <Table game=local_game(session, slot, Texts::Puzzle(puzzle), Box::new(on_over)) /> }.into_any()
        }
        _ => {
            stored::forget_run(&series.id, slot);
            leave_for(crate::quiz::end_address(&series.id, slot))
        }
    }
}

fn leave_for(address: String) -> AnyView {
    let replace = use_go(true);
    Effect::new(move || replace(&address));
    ().into_any()
}

fn resume_or_start(scope: Scope, series: Arc<Series>, slot: Slot) -> AnyView {
    let read = journal::reading_limit(&series);
    let slot = if let Slot::Mode(mode) = slot { Slot::new(mode, read.is_some()) } else { slot };
    let session = match (stored::run(&series.id, slot), slot) {
        (Some(saved), _) => match Session::resume_within(series.clone(), &saved, read, browser::now()) {
            Ok(session) => Ok(session),
            // Its books are gone, so it ends here, with its score.
            Err(_) => {
                stored::forget_run(&series.id, slot);
                stored::finish_run(saved);
                return leave_for(crate::quiz::end_address(&series.id, slot));
            }
        },
        (None, Slot::Mode(mode) | Slot::Limited(mode)) => {
            let setup = Setup::seeded(&series, mode, use_books().take_seed(), &stored::ticked_or_all(&series), read);
            Session::begin(series.clone(), setup)
        }
        (None, _) => return leave_for(urls::map(&series.id)),
    };
    match session {
        Ok(mut session) => {
            if let Some(place) = session.wanted()
                && let Some(prompt) = use_books().at_hand(&series, place)
            {
                session.supply(place, prompt, browser::now());
            }
            view! { <Table game=local_game(session, slot, Texts::Books(scope), Box::new(stored::finish_run)) /> }
                .into_any()
        }
        Err(error) => {
            let (address, label) = match slot {
                Slot::Mode(Mode::Specific) | Slot::Limited(Mode::Specific) => {
                    (urls::book_ticks(&series.id), "Choose books")
                }
                Slot::Limited(_) => (urls::no_spoilers(&series.id), "Say what you have read"),
                _ => (urls::series(&series.id), "Other modes"),
            };
            view! {
                <div class="title-page">
                    <h1>"This run can’t start"</h1>
                    <p class="lede">{error.to_string()}</p>
                    <a class="button primary" href=address>
                        {label}
                    </a>
                </div>
            }
            .into_any()
        }
    }
}
