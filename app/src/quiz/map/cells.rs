//! Draws every chapter as a cell, whose symbol and shade both show how well the player knows the chapter.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::{
    catalog::Series,
    history::{ANSWERS_PER_CHAPTER, History, Knowledge, Tally},
    spoilers::Gate,
};

use crate::{
    quiz::book_by_book::book_by_book,
    ui::book_text,
    urls,
    words::{t, t_view},
};

const LEVELS: [Knowledge; 4] = [Knowledge::Known, Knowledge::Shaky, Knowledge::Weak, Knowledge::Unasked];

/// The CSS class, the symbol and the name for a level of knowledge.
fn look(knowledge: Knowledge) -> (&'static str, &'static str, String) {
    match knowledge {
        Knowledge::Known => ("cell known", "✓", t!("map-known")),
        Knowledge::Shaky => ("cell shaky", "~", t!("map-shaky")),
        Knowledge::Weak => ("cell weak", "✗", t!("map-weak")),
        Knowledge::Unasked => ("cell", "·", t!("map-unasked")),
    }
}

fn in_words(chapter: &str, tally: Tally) -> String {
    let Tally { right, asked } = tally;
    match tally.knowledge() {
        Knowledge::Known => t!("map-cell-known", chapter, right, asked),
        Knowledge::Shaky => t!("map-cell-shaky", chapter, right, asked),
        Knowledge::Weak => t!("map-cell-weak", chapter, right, asked),
        Knowledge::Unasked => t!("map-cell-unasked", chapter),
    }
}

/// [`in_words`], with the chapter's title in its own language.
fn with_markup(chapter: AnyView, tally: Tally) -> AnyView {
    let Tally { right, asked } = tally;
    match tally.knowledge() {
        Knowledge::Known => t_view!("map-cell-known", right, asked; chapter = chapter),
        Knowledge::Shaky => t_view!("map-cell-shaky", right, asked; chapter = chapter),
        Knowledge::Weak => t_view!("map-cell-weak", right, asked; chapter = chapter),
        Knowledge::Unasked => t_view!("map-cell-unasked"; chapter = chapter),
    }
}

#[component]
pub fn Cells(series: Arc<Series>, history: Arc<History>, gate: Gate) -> impl IntoView {
    let legend = LEVELS.map(look).map(|(class, sign, name)| {
        view! { <li><span class=class aria-hidden="true">{sign}</span> {name}</li> }
    });
    let is_large = series.manifest.is_large();
    let is_shown = |book: u32| {
        let read = gate.chapters(book).len();
        read > 0 && (!is_large || history.tallies(&series, book).iter().take(read).any(|tally| tally.asked > 0))
    };
    let shown = (0..).zip(&series.books).filter(|(book, _)| is_shown(*book));
    let titles: Vec<(u32, String)> = shown.map(|(book, listed)| (book, listed.title.clone())).collect();
    let only_played = is_large.then(|| view! { " " {t!("map-only-played")} });
    let limited = gate.is_limited().then(|| {
        let address = urls::no_spoilers(&series.id);
        let link = view! { <a href=address>{t!("map-limited-link")}</a> };
        view! { " " {t_view!("map-limited"; link = link)} }
    });
    let draw = move |book: u32, title: String| {
        let chapters = gate.chapters(book);
        let tallies = chapters.iter().zip(history.tallies(&series, book));
        let cells = tallies.map(|(chapter, tally)| (chapter.title.clone(), tally)).collect();
        view! { <Book book title language=chapters.language() cells /> }.into_any()
    };
    let books = book_by_book(titles, Box::new(draw));
    view! {
        <section aria-labelledby="chapters">
            <h2 id="chapters">{t!("map-chapters")}</h2>
            <p class="muted small">
                {t!("map-how-judged", count = ANSWERS_PER_CHAPTER)}
                {limited}
                {only_played}
            </p>
            <ul class="legend">{legend}</ul>
            {books}
        </section>
    }
    .into_any()
}

/// The cells are radio buttons, so that a book is one tab stop and the arrow keys move through it.
#[component]
fn Book(book: u32, title: String, language: TextLanguage, cells: Vec<(String, Tally)>) -> impl IntoView {
    let known = cells.iter().filter(|(_, tally)| tally.knowledge() == Knowledge::Known).count();
    let (total, chosen) = (cells.len(), RwSignal::new(None::<(String, Tally)>));
    let shown = move || match chosen.get() {
        Some((chapter, tally)) => with_markup(book_text(&chapter, language), tally),
        None => t!("map-book-known", known, total).into_any(),
    };
    let cells = (1..).zip(cells).map(|(number, (chapter, tally)): (u32, _)| {
        let ((class, sign, _), words) = (look(tally.knowledge()), in_words(&chapter, tally));
        let choose = move |_| chosen.set(Some((chapter.clone(), tally)));
        view! {
            <label class=class title=words.clone()>
                <input type="radio" name=format!("book-{book}") aria-label=words.clone() on:change=choose />
                <small aria-hidden="true">{number}</small>
                <span aria-hidden="true">{sign}</span>
            </label>
        }
    });
    view! {
        <fieldset class="map-book">
            <legend>{book_text(&title, language)}</legend>
            <div class="cells">{cells.collect_view()}</div>
            <p class="small">{shown}</p>
        </fieldset>
    }
    .into_any()
}
