//! No spoilers: where a player says how far they have read.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::{catalog::Series, engine::Reading};

use super::{journal, scope::series_page};
use crate::{
    ui::{InBrowser, PageTitle, SeriesHeading, count},
    urls,
};

#[component]
pub fn NoSpoilers() -> impl IntoView {
    series_page("", false, |_, series| {
        view! {
            <PageTitle text=format!("No spoilers · {}", series.name) />
            <SeriesHeading id=series.id.clone() name=series.name.clone() heading="What have you read?">
                "Nothing beyond it is asked or shown. Such runs keep their own bests, and stay off the boards."
            </SeriesHeading>
            <InBrowser>
                <ReadingForm series=series.clone() />
            </InBrowser>
        }
        .into_any()
    })
}

/// What is read, in a few words.
pub(super) fn summary(series: &Series, limit: &[u32]) -> String {
    let total = (0..series.books.len() as u32).map(|book| series.chapter_count(book)).sum();
    format!("{} of {}", limit.iter().sum::<u32>(), count(total, "chapter"))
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

    fn replace(self, reading: Option<Reading>) {
        journal::set_reading(&self.series.read_value().id, reading.as_ref());
        self.reading.set(reading);
    }

    fn set(self, book: u32, chapters: u32) {
        let series = self.series.get_value();
        let mut reading = journal::reading(&series.id).unwrap_or_else(|| Reading::whole(&series));
        reading.set(&series, book, chapters);
        self.replace(Some(reading));
    }
}

#[component]
fn ReadingForm(series: Arc<Series>) -> impl IntoView {
    let form = Form { reading: RwSignal::new(journal::reading(&series.id)), series: StoredValue::new(series.clone()) };
    let status = move || {
        let series = form.series.read_value();
        match form.reading.read().as_ref().and_then(|reading| reading.limit(&series)) {
            Some(limit) => format!("{} read", summary(&series, &limit)),
            None => "Everything is in play".to_owned(),
        }
    };
    let books = (0..).zip(&series.books).map(|(book, listed)| view! { <Book form book title=listed.title.clone() /> });
    view! {
        <div class="row centre">
            <button type="button" class="button quiet" on:click=move |_| form.replace(None)>
                "I’ve read them all"
            </button>
            <button type="button" class="button quiet" on:click=move |_| form.replace(Some(Reading::default()))>
                "Clear all"
            </button>
        </div>
        <div class="ticks">{books.collect_view()}</div>
        <div class="ticks-start">
            <p class="muted small" role="status">
                {status}
            </p>
            <a class="button primary" href=urls::series(&series.id)>
                "Done"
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
            return Some(format!("Type a number from 1 to {all}, or leave it empty for the whole book."));
        }
        let series = form.series.read_value();
        let last = series.manifest.book(book)?.chapters.get(read.get().checked_sub(1)? as usize)?;
        (read.get() < all).then(|| format!("The last one in play is “{}”.", last.title))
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
                <label>
                    "Up to chapter "
                    <input
                        type="text"
                        inputmode="numeric"
                        placeholder=all.to_string()
                        aria-invalid=move || is_typed_wrong.get().then_some("true")
                        prop:value=move || if (1..all).contains(&read.get()) { read.get().to_string() } else { String::new() }
                        on:change=stop_at
                    />
                    {format!(" of {all}")}
                </label>
                <p role="status">{note}</p>
            </div>
        </div>
    }
    .into_any()
}
