//! The table of pupils, and the questions that they missed most.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_guess_it::clock_text;
use oracle_homework::{Kind, Mark, Missed, Question, Row, Stage, Table};

use crate::{
    ui::book_text,
    words::{say, t},
};

/// `ask_new_try` gets a pupil's seat and name.
#[component]
pub fn Pupils(table: RwSignal<Table>, ask_new_try: Callback<(u32, String)>) -> impl IntoView {
    let (kind, out_of, questions) = table.with_untracked(|table| (table.kind, table.out_of(), table.questions.clone()));
    let language = TextLanguage::of(table.read_untracked().language.as_deref());
    let headings = (1_u32..).zip(&questions).map(|(number, question)| {
        view! { <th scope="col" class="hw-mark" title=question.text.clone()>{t!("hw-column-number", number)}</th> }
    });
    let headings = headings.collect_view();
    let rows = move || table.read().rows.iter().map(|row| pupil(row, kind, out_of, ask_new_try)).collect_view();
    let is_empty = move || table.read().rows.is_empty();
    view! {
        <p class="notice" hidden=move || !is_empty()>{t!("hw-nobody-yet")}</p>
        <div class="hw-table" role="region" aria-label=t!("hw-results") tabindex="0" hidden=is_empty>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("hw-column-name")}</th>
                        <th scope="col">{t!("hw-column-stage")}</th>
                        <th scope="col">{t!("hw-column-score")}</th>
                        <th scope="col">{t!("hw-column-time")}</th>
                        {headings}
                        <th scope="col">{t!("hw-column-new-try")}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <p class="small muted" hidden=is_empty>{t!("hw-legend", kind)}</p>
        <details>
            <summary>{t!("hw-all-questions")}</summary>
            <ol class="hw-questions">{questions.iter().map(|it| view! { <li>{question(it, language)}</li> }).collect_view()}</ol>
        </details>
    }
    .into_any()
}

fn pupil(row: &Row, kind: Kind, out_of: u32, ask_new_try: Callback<(u32, String)>) -> AnyView {
    let (seat, name, has_begun) = (row.seat, row.name.clone(), row.stage != Stage::NotBegun);
    let notes = row.notes().iter().map(say).collect::<Vec<_>>().join(" ");
    let new_try = has_begun.then(|| {
        view! {
            <button
                type="button"
                class="button quiet"
                aria-label=t!("hw-new-try-for", name = &row.name)
                on:click=move |_| ask_new_try.run((seat, name.clone()))
            >
                {t!("hw-new-try")}
            </button>
        }
    });
    view! {
        <tr>
            <th scope="row" dir="auto">{row.name.clone()}</th>
            <td>
                {say(&row.stage)}
                {row.is_late.then(|| view! { " " <strong class="hw-late">{t!("hw-late")}</strong> })}
                {(!notes.is_empty()).then(|| view! { " " <span class="hw-notes muted">{notes}</span> })}
            </td>
            <td>{has_begun.then(|| t!("hw-score", points = row.points, out_of))}</td>
            <td>{has_begun.then(|| clock_text(row.millis))}</td>
            {row.marks.iter().map(|mark| cell(*mark, kind)).collect_view()}
            <td>{new_try}</td>
        </tr>
    }
    .into_any()
}

fn cell(mark: Option<Mark>, kind: Kind) -> AnyView {
    let Some(mark) = mark else { return view! { <td></td> }.into_any() };
    let (state, sign, spoken) = match (mark.is_right, mark.was_helped) {
        (true, false) => ("right", "✓", t!("hw-mark-right")),
        (true, true) => ("helped", "≈", t!("hw-mark-helped")),
        (false, _) => ("missed", "✗", t!("hw-mark-missed")),
    };
    let figure = if kind == Kind::Passages { Some(mark.points) } else { mark.rounds };
    view! {
        <td class="hw-mark" data-mark=state>
            <span role="img" aria-label=spoken>{sign}</span> " " {figure}
        </td>
    }
    .into_any()
}

fn question(question: &Question, language: TextLanguage) -> AnyView {
    let chapter = question.chapter.as_ref().map(|chapter| view! { " " <cite>{book_text(chapter, language)}</cite> });
    view! { {book_text(&question.text, language)} {chapter} }.into_any()
}

#[component]
pub fn MostMissed(table: RwSignal<Table>) -> impl IntoView {
    move || {
        let table = table.read();
        let language = TextLanguage::of(table.language.as_deref());
        let entry = |Missed { question: at, misses, answers }| {
            let count = t!("hw-missed-by", number = at + 1, misses, answers);
            view! { <li><strong>{count}</strong> " " {table.questions.get(at).map(|it| question(it, language))}</li> }
        };
        let entries: Vec<_> = table.most_missed().into_iter().map(entry).collect();
        (!entries.is_empty()).then(|| {
            view! {
                <section class="stack" aria-labelledby="hw-most-missed">
                    <h2 id="hw-most-missed">{t!("hw-most-missed")}</h2>
                    <ul class="hw-questions">{entries}</ul>
                </section>
            }
        })
    }
}
