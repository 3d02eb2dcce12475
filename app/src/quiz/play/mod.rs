//! The screen on which a run is played.
//!
//! [`Table`] draws a [`Game`](game::Game), whoever judges it. [`local`] makes one that is judged on this device.

mod choices;
mod feedback;
mod game;
mod keys;
mod kinds;
mod leaf;
mod local;
mod search;
mod status_bar;
mod table;
mod viewport;

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Level, Order, Puzzle, SavedRun, SetupError},
    play::{Cure, NoSitting},
};
use send_wrapper::SendWrapper;

use self::local::{Texts, local_game};
pub(super) use self::{
    game::Company,
    kinds::{chapter_card, share, spine},
};
pub use self::{game::Game, table::Table};
use super::{
    Slot, end_address,
    scope::{Scope, series_page, use_go, with_slot},
    spoiler_warning::SpoilerWarning,
    stored::device,
};
use crate::{
    areas::{Area, fetch_ahead},
    books::{OpenError, use_books},
    browser,
    ui::{InBrowser, Load, Loading, PageTitle, series_title},
    urls,
    words::{say, t},
};

#[component]
pub fn Play() -> impl IntoView {
    Effect::new(|| fetch_ahead(Area::AroundRun));
    series_page("play", true, |scope, series| {
        let series = StoredValue::new(series);
        with_slot(move |slot| {
            let title = t!("quiz-tab-title", page = slot.title(), series = series_title(&series.read_value().name));
            view! {
                <PageTitle text=title />
                <InBrowser fallback=|| view! { <Loading text=t!("start-loading") /> }>
                    {reopening(move |reopen| play_series(scope, &series.get_value(), slot, reopen))}
                </InBrowser>
            }
            .into_any()
        })
    })
}

/// Draws `screen` anew whenever it sets off its trigger, as it does when another tab has played on.
fn reopening(screen: impl Fn(Trigger) -> AnyView + Send + 'static) -> AnyView {
    let reopen = Trigger::new();
    (move || {
        reopen.track();
        untrack(|| screen(reopen))
    })
    .into_any()
}

fn play_series(scope: Scope, series: &Arc<Series>, slot: Slot, reopen: Trigger) -> AnyView {
    if let Some(level) = slot.level() {
        device().set_level(level);
    }
    match device().open(series, slot, &|| use_books().take_seed(), browser::now()) {
        Ok(sitting) => {
            view! { <Table game=local_game(sitting, Texts::Books(scope), Rc::new(drop), reopen) /> }.into_any()
        }
        Err(NoSitting::NeedsSheet(level)) => start_pinpoint(scope, series.clone(), level, reopen),
        Err(why) => no_sitting(&series.id, slot, why),
    }
}

/// Gets a new run's passages, and then opens it.
fn start_pinpoint(scope: Scope, series: Arc<Series>, level: Level, reopen: Trigger) -> AnyView {
    let books = use_books();
    let order = Order::new(books.take_seed(), level, device().reading_limit(&series));
    let (id, ordered) = (series.id.clone(), StoredValue::new((series, order)));
    let start = Load::in_browser(move || async move {
        let (series, order) = ordered.get_value();
        let sheet = books.sheet(&series, order.clone()).await;
        if sheet == Err(OpenError::Changed) && local::has_changed(books, &series).await && !ordered.is_disposed() {
            scope.refresh();
        }
        Ok::<_, OpenError>(device().start_pinpoint(&series, &order, sheet?))
    });
    let opened = move |started| match started {
        Ok(()) => {
            Effect::new(move || reopen.notify());
            ().into_any()
        }
        Err(why) => no_sitting(&id, Slot::Pinpoint(level), why),
    };
    start.show(t!("start-loading"), opened).into_any()
}

/// Resumes the run that the puzzle's page has started, or else goes to that page.
pub fn play_puzzle(puzzle: Arc<Puzzle>, slot: Slot, on_over: impl Fn(SavedRun) + 'static) -> AnyView {
    let on_over: SendWrapper<local::OnOver> = SendWrapper::new(Rc::new(on_over));
    reopening(move |reopen| match device().open_puzzle(&puzzle, slot, browser::now()) {
        Some(_) if device().spoiler_warning_due(&puzzle) => {
            view! { <SpoilerWarning puzzle=puzzle.clone() go_on=move || reopen.notify() /> }.into_any()
        }
        Some(sitting) => {
            let game = local_game(sitting, Texts::Puzzle(puzzle.clone()), Rc::clone(&on_over), reopen);
            view! { <Table game /> }.into_any()
        }
        None => leave_for(end_address(&puzzle.series.id, slot)),
    })
}

fn no_sitting(series: &str, slot: Slot, why: NoSitting) -> AnyView {
    match why {
        NoSitting::CantStart(error, cure) => cant_start(series, error, cure),
        NoSitting::NotStarted => leave_for(urls::map(series)),
        _ => leave_for(end_address(series, slot)),
    }
}

fn leave_for(address: String) -> AnyView {
    let replace = use_go(true);
    Effect::new(move || replace(&address));
    ().into_any()
}

fn cant_start(series: &str, error: SetupError, cure: Cure) -> AnyView {
    let (address, label) = match cure {
        Cure::Ticks => (urls::book_ticks(series), t!("start-choose-books")),
        Cure::Reading => (urls::no_spoilers(series), t!("start-say-what-is-read")),
        Cure::Mode => (urls::series(series), t!("start-other-modes")),
    };
    view! {
        <div class="title-page">
            <h1>{t!("start-failed")}</h1>
            <p class="lede">{say(&error)}</p>
            <a class="button primary" href=address>
                {label}
            </a>
        </div>
    }
    .into_any()
}
