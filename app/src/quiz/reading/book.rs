//! How much of one book is read.

use leptos::prelude::*;
use oracle_quiz::spoilers::chapter_labels;

use super::form::Form;
use crate::{
    ui::book_text,
    words::{say, t, t_view},
};

#[component]
pub fn Book(form: Form, book: u32, title: String) -> impl IntoView {
    let series = form.series.get_value();
    let all = series.chapter_count(book);
    let read = Memo::new(move |_| form.chapters(book));
    let labels = series.manifest.book(book).map(|book| chapter_labels(&book.chapters)).unwrap_or_default();
    let options = (1..all).zip(labels).map(|(chapters, label)| view! { <option value=chapters>{say(&label)}</option> });
    let pick = move |event| {
        if let Ok(chapters) = event_target_value(&event).parse() {
            form.set(book, chapters);
        }
    };
    let note = move || {
        (read.get() < all).then(|| form.last_title(book).map(|chapter| t_view!("reading-last"; chapter = chapter)))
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
    let id = format!("read-up-to-{book}");
    view! {
        <div class="read-book" role="group" aria-label=title.clone()>
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || read.get() != 0
                    on:change=move |event| form.set(book, if event_target_checked(&event) { all } else { 0 })
                />
                {book_text(&title, series.book_language(book))}
            </label>
            <div class="read-up-to" hidden=move || read.get() == 0>
                <label for=id.clone()>{t!("reading-up-to")}</label>
                <select id=id on:change=pick prop:value=move || read.get().to_string()>
                    <option value=all>{t!("reading-the-end")}</option>
                    {options.collect_view()}
                </select>
                <p role="status">{note}</p>
            </div>
            {doubt}
        </div>
    }
    .into_any()
}
