//! A finished run's passages, each of which opens with the paragraphs around it.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    engine::{Record, Surroundings},
    spoilers::{Gate, Shown},
};

use super::{RecordView, ReportQuestion, gate::hidden_question, record::neighbours, stored::device};
use crate::{
    books,
    ui::{Load, LoadError},
    words::t,
};

/// How many more questions are listed at a time.
const PAGE: usize = 50;

#[component]
pub fn Review(series: String, records: Vec<Record>, gate: Memo<Gate>) -> impl IntoView {
    let total = records.len();
    let (series, records) = (StoredValue::new(series), StoredValue::new(records));
    let pages = RwSignal::new(1);
    let page = move |page: usize| {
        move || {
            let (gate, records) = (gate.get(), records.read_value());
            let listed = records.iter().rev().skip(page * PAGE).take(PAGE).map(|record| match gate.record(record) {
                Some(record) => view! { <Item series record /> }.into_any(),
                None => view! { <li>{hidden_question(&series.read_value())}</li> }.into_any(),
            });
            listed.collect_view()
        }
    };
    let view = view! {
        <section class="review" aria-labelledby="review">
            <h2 id="review" class="eyebrow">
                {t!("answers-title")}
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
fn Item(series: StoredValue<String>, record: Shown<Record>) -> impl IntoView {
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
                <summary>{t!("answers-around")}</summary>
                {move || context.get().then(around)}
            </details>
            <ReportQuestion series=series.get_value() spot />
        </li>
    }
    .into_any()
}

#[derive(Clone)]
enum Around {
    Text { text: Surroundings, language: TextLanguage },
    Withheld(String),
}

async fn find(books: books::Books, series: String, record: Shown<Record>) -> Result<Around, LoadError> {
    let series = books.series(series).await?;
    let Some((place, series)) = series.and_then(|series| Some((record.spot.place_in(&series)?, series))) else {
        return Ok(Around::Withheld(t!("answers-book-changed")));
    };
    // Playing a puzzle in spite of the warning shows its passages, and no more of the book.
    if !device().gate(&series).allows(place.book, record.spot.chapter) {
        return Ok(Around::Withheld(t!("answers-unread")));
    }
    let text = books.surroundings(&series, place).await?;
    Ok(Around::Text { text, language: series.book_language(place.book) })
}

fn show(around: Around) -> AnyView {
    match around {
        Around::Withheld(reason) => view! { <p class="notice">{reason}</p> }.into_any(),
        Around::Text { text, language } => view! {
            <blockquote class="passage-text" data-testid="surroundings" lang=language.tag() dir=language.direction()>
                {neighbours(text.before)}
                <p class="asked">{text.passage}</p>
                {neighbours(text.after)}
            </blockquote>
        }
        .into_any(),
    }
}
