//! A finished run's passages, each of which opens with the paragraphs around it.

use leptos::prelude::*;
use oracle_quiz::engine::{Record, Surroundings};

use super::{RecordView, ReportQuestion, record::neighbours, stored::device};
use crate::{
    books,
    ui::{Load, LoadError},
    words::t,
};

/// How many more questions are listed at a time.
const PAGE: usize = 50;

#[component]
pub fn Review(series: String, records: Vec<Record>) -> impl IntoView {
    let total = records.len();
    let (series, records) = (StoredValue::new(series), StoredValue::new(records));
    let pages = RwSignal::new(1);
    let page = move |page: usize| {
        let records = records.read_value();
        let listed = records.iter().rev().skip(page * PAGE).take(PAGE);
        listed.map(|record| view! { <Item series record=record.clone() /> }).collect_view()
    };
    let view = view! {
        <section class="review" aria-labelledby="review">
            <h2 id="review" class="eyebrow">
                {t!("review-title")}
            </h2>
            <ul>
                <For each=move || 0..pages.get() key=|page| *page children=page />
            </ul>
            <button type="button" class="button" hidden=move || { pages.get() * PAGE >= total } on:click=move |_| *pages.write() += 1>
                {t!("review-earlier")}
            </button>
        </section>
    };
    (total > 0).then(|| view.into_any())
}

#[component]
fn Item(series: StoredValue<String>, record: Record) -> impl IntoView {
    let was_opened = RwSignal::new(false);
    let (kept, spot) = (StoredValue::new(record.clone()), record.spot);
    let books = books::use_books();
    let around = move || {
        Load::in_browser(move || find(books, series.get_value(), kept.get_value())).show(t!("loading-book"), show)
    };
    let context = Memo::new(move |_| was_opened.get());
    view! {
        <li>
            <RecordView record />
            <details class="around-it" on:toggle=move |_| was_opened.set(true)>
                <summary>{t!("review-around")}</summary>
                {move || context.get().then(around)}
            </details>
            <ReportQuestion series=series.get_value() spot />
        </li>
    }
    .into_any()
}

#[derive(Clone)]
enum Around {
    Text { text: Surroundings, language: Option<String> },
    Withheld(String),
}

async fn find(books: books::Books, series: String, record: Record) -> Result<Around, LoadError> {
    let series = books.series(series).await?;
    let Some((place, series)) = series.and_then(|series| Some((record.spot.place_in(&series)?, series))) else {
        return Ok(Around::Withheld(t!("review-book-changed")));
    };
    if !device().has_read(&series, &record) {
        return Ok(Around::Withheld(t!("review-unread")));
    }
    let text = books.surroundings(&series, place).await?;
    Ok(Around::Text { text, language: series.books.get(place.book as usize).and_then(|book| book.language.clone()) })
}

fn show(around: Around) -> AnyView {
    match around {
        Around::Withheld(reason) => view! { <p class="notice">{reason}</p> }.into_any(),
        Around::Text { text, language } => view! {
            <blockquote class="passage-text" data-testid="surroundings" lang=language dir="auto">
                {neighbours(text.before)}
                <p class="asked">{text.passage}</p>
                {neighbours(text.after)}
            </blockquote>
        }
        .into_any(),
    }
}
