//! No spoilers: where a player says how far they have read.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{catalog::Series, engine::Reading};

use super::{scope::series_page, stored::device};
use crate::{
    ui::{InBrowser, PageTitle, SeriesHeading},
    urls,
    words::{t, t_view},
};

#[component]
pub fn NoSpoilers() -> impl IntoView {
    series_page("", false, |_, series| {
        view! {
            <PageTitle text=t!("quiz-tab-title", page = t!("reading-title"), series = &series.name) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() heading=t!("reading-heading")>
                {t!("reading-explanation")}
            </SeriesHeading>
            <InBrowser>
                <ReadingForm series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

/// How many of a series' chapters are read, and how many there are.
pub(super) fn chapter_counts(series: &Series, limit: &[u32]) -> (u32, u32) {
    (limit.iter().sum(), (0..series.books.len() as u32).map(|book| series.chapter_count(book)).sum())
}

#[derive(Clone, Copy)]
struct Form {
    series: StoredValue<Arc<Series>>,
    /// `None` while No spoilers is off.
    reading: RwSignal<Option<Reading>>,
}

impl Form {
    fn chapters(self, book: u32) -> u32 {
        let series = self.series.read_value();
        self.reading.read().as_ref().map_or(series.chapter_count(book), |reading| reading.chapters(&series, book))
    }

    fn is_in_doubt(self, book: u32) -> bool {
        self.reading.read().as_ref().is_some_and(|reading| reading.is_in_doubt(&self.series.read_value(), book))
    }

    fn replace(self, reading: Option<Reading>) {
        device().set_reading(&self.series.read_value().id, reading.clone());
        self.reading.set(reading);
    }

    fn set(self, book: u32, chapters: u32) {
        let series = self.series.get_value();
        device().mark_read(&series, book, chapters);
        self.reading.set(device().reading(&series.id));
    }
}

#[component]
fn ReadingForm(series: Arc<Series>) -> impl IntoView {
    let form = Form { reading: RwSignal::new(device().reading(&series.id)), series: StoredValue::new(series.clone()) };
    let status = move || {
        let series = form.series.read_value();
        match form.reading.read().as_ref().and_then(|reading| reading.limit(&series)) {
            Some(limit) => {
                let (read, total) = chapter_counts(&series, &limit);
                t!("reading-count", read, total)
            }
            None => t!("reading-everything"),
        }
    };
    let books = (0..).zip(&series.books).map(|(book, listed)| view! { <Book form book title=listed.title.clone() /> });
    view! {
        <div class="row centre">
            <button type="button" class="button quiet" on:click=move |_| form.replace(None)>
                {t!("reading-all")}
            </button>
            <button type="button" class="button quiet" on:click=move |_| form.replace(Some(Reading::default()))>
                {t!("reading-clear-all")}
            </button>
        </div>
        <div class="ticks">{books.collect_view()}</div>
        <div class="ticks-start">
            <p class="muted small" role="status">
                {status}
            </p>
            <a class="button primary" href=urls::series(&series.id)>
                {t!("reading-done")}
            </a>
        </div>
    }
    .into_any()
}

/// The chapter is typed, not chosen from a list, since a list would show the titles to come.
#[component]
fn Book(form: Form, book: u32, title: String) -> impl IntoView {
    let all = form.series.read_value().chapter_count(book);
    let read = Memo::new(move |_| form.chapters(book));
    let is_typed_wrong = RwSignal::new(false);
    let stop_at = move |event| {
        let typed = event_target_value(&event);
        let chapters = if typed.trim().is_empty() { Some(all) } else { typed.trim().parse().ok() };
        let chapters = chapters.filter(|chapters| (1..=all).contains(chapters));
        is_typed_wrong.set(chapters.is_none());
        chapters.inspect(|&chapters| form.set(book, chapters));
    };
    let note = move || {
        if is_typed_wrong.get() {
            return Some(t!("reading-not-a-chapter", total = all));
        }
        let series = form.series.read_value();
        let last = series.manifest.book(book)?.chapters.get(read.get().checked_sub(1)? as usize)?;
        (read.get() < all).then(|| t!("reading-last", chapter = &last.title))
    };
    let field = view! {
        <input
            type="text"
            inputmode="numeric"
            placeholder=all.to_string()
            aria-invalid=move || is_typed_wrong.get().then_some("true")
            prop:value=move || if (1..all).contains(&read.get()) { read.get().to_string() } else { String::new() }
            on:change=stop_at
        />
    };
    let doubt = move || {
        form.is_in_doubt(book).then(|| {
            view! {
                <div class="notice warning">
                    <p>{t!("reading-in-doubt")}</p>
                    <button type="button" class="button" on:click=move |_| form.set(book, read.get_untracked())>
                        {t!("reading-is-right")}
                    </button>
                </div>
            }
        })
    };
    view! {
        <div class="read-book" role="group" aria-label=title.clone()>
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || read.get() != 0
                    on:change=move |event| form.set(book, if event_target_checked(&event) { all } else { 0 })
                />
                {title.clone()}
            </label>
            <div class="read-up-to" hidden=move || read.get() == 0>
                <label>{t_view!("reading-up-to", total = all; field = field)}</label>
                <p role="status">{note}</p>
            </div>
            {doubt}
        </div>
    }
    .into_any()
}
