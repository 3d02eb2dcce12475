//! Where the books of Specific Books are ticked.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
use oracle_quiz::{
    catalog::Series,
    engine::{Mode, SavedRun},
};

use super::{
    Slot,
    book_by_book::book_by_book,
    left_runs::end_run,
    scope::{series_page, use_go},
    stored::device,
};
use crate::{
    browser::storage,
    ui::{InBrowser, PageTitle, SeriesHeading, book_text, series_title},
    urls,
    words::t,
};

#[component]
pub fn BookTicks() -> impl IntoView {
    series_page("", false, |_, series| {
        view! {
            <PageTitle text=t!("quiz-tab-title", page = Mode::Specific.title(), series = series_title(&series.name)) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() language=series.language() heading=t!("ticks-heading") />
            <InBrowser>
                <TickForm series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

#[component]
fn TickForm(series: Arc<Series>) -> impl IntoView {
    // Ticks of files that are away just now stay in the list, for when they come back.
    let ticks = RwSignal::new(device().ticks(&series));
    let read = device().reading_limit(&series);
    let is_read = |index: usize| read.as_ref().is_none_or(|read| read.get(index).is_some_and(|&chapters| chapters > 0));
    let offered = series.books.iter().enumerate().filter(|(index, _)| is_read(*index));
    let (keys, titles): (BTreeSet<String>, Vec<(u32, String)>) =
        offered.map(|(index, book)| (book.key.clone(), (index as u32, book.title.clone()))).unzip();
    let series = StoredValue::new(series);
    let change = move |edit: &dyn Fn(&mut Vec<String>)| ticks.set(device().change_ticks(&series.read_value(), edit));
    storage::on_change(move || ticks.set(device().ticks(&series.read_value())));
    let ticked = Memo::new(move |_| ticks.read().iter().filter(|key| keys.contains(*key)).count());
    let select_all = move |_| change(&|keys| *keys = series.read_value().books.iter().map(|b| b.key.clone()).collect());
    let replace = use_go(true);
    let address = urls::play(&series.read_value().id, Mode::Specific);
    let slot = device().slot_now(&series.read_value(), Slot::Mode(Mode::Specific));
    let left = device().run(&series.read_value().id, slot).filter(SavedRun::is_begun).map(|run| {
        view! {
            <div class="notice dismissible">
                <p>{t!("ticks-run-left", points = run.standing.score.in_words())}</p>
                <a class="button" href=address.clone() prop:replace=true>
                    {t!("ticks-continue")}
                </a>
            </div>
        }
    });
    let start = move |_| {
        end_run(&series.read_value(), slot);
        replace(&address);
    };

    let draw = move |book: u32, title: String| {
        let series = series.get_value();
        let (key, language) =
            series.books.get(book as usize).map(|book| (book.key.clone(), book.text_language())).unwrap_or_default();
        let (key, title) = (StoredValue::new(key), book_text(&title, language));
        let toggle = move |event| {
            change(&|keys| {
                keys.retain(|other| *other != *key.read_value());
                keys.extend(event_target_checked(&event).then(|| key.get_value()));
            });
        };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || ticks.read().contains(&key.read_value()) on:change=toggle />
                {title}
            </label>
        }
        .into_any()
    };
    let books = book_by_book(titles, Box::new(draw));
    view! {
        {left}
        <div class="row centre">
            <button type="button" class="button quiet" on:click=select_all>
                {t!("ticks-select-all")}
            </button>
            <button type="button" class="button quiet" on:click=move |_| change(&Vec::clear)>
                {t!("ticks-clear-all")}
            </button>
        </div>
        <fieldset class="ticks">
            <legend class="visually-hidden">{t!("ticks-list")}</legend>
            {books}
        </fieldset>
        <div class="ticks-start">
            <p class="muted small" role="status">
                {move || t!("ticks-count", count = ticked.get())}
            </p>
            <button type="button" class="button primary" disabled=move || ticked.get() == 0 on:click=start>
                {t!("ticks-start")}
            </button>
        </div>
    }
    .into_any()
}
