//! The control with which a reader gives their place in one step: "I am in book 3, chapter 5".

use leptos::prelude::*;
use oracle_quiz::{engine::Reading, spoilers::chapter_labels};

use super::form::Form;
use crate::{
    quiz::stored::device,
    words::{say, t, t_view},
};

/// The list has no chapter's title, even with No spoilers off: whoever opens it hasn't read them all.
#[component]
pub fn Place(form: Form) -> impl IntoView {
    let series = form.series.get_value();
    let bookmark = Memo::new(move |_| form.reading.read().as_ref()?.bookmark(&form.series.read_value()));
    let value = |(book, chapters): (u32, u32)| format!("{book}:{chapters}");
    let books = (0..).zip(series.books.iter().zip(&series.manifest.books)).map(|(book, (listed, manifest))| {
        let options = (1..).zip(chapter_labels(&manifest.chapters)).map(|(chapters, chapter)| {
            let label = t!("reading-place-option", book = &listed.short_title, chapter = say(&chapter));
            view! { <option value=value((book, chapters)) lang=listed.text_language().tag()>{label}</option> }
        });
        view! { <optgroup label=listed.title.clone() lang=listed.text_language().tag()>{options.collect_view()}</optgroup> }
    });
    let pick = move |event| {
        let picked = event_target_value(&event);
        if let Some((Ok(book), Ok(chapters))) = picked.split_once(':').map(|(book, read)| (book.parse(), read.parse()))
        {
            form.change_all(t!("reading-place-set"), &|series| {
                device().set_reading(&series.id, Some(Reading::up_to(series, book, chapters)));
            });
        }
    };
    let note = move || match bookmark.get().and_then(|(book, _)| form.last_title(book)) {
        Some(chapter) => t_view!("reading-place-is"; chapter = chapter),
        None => t!("reading-place-how").into_any(),
    };
    view! {
        <div class="read-place card">
            <label for="read-place">{t!("reading-place")}</label>
            <select id="read-place" on:change=pick prop:value=move || bookmark.get().map(value).unwrap_or_default()>
                <option value="" disabled>{t!("reading-place-none")}</option>
                {books.collect_view()}
            </select>
            <p class="muted small" role="status">{note}</p>
        </div>
    }
    .into_any()
}
