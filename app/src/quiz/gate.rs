//! Gives a screen its [`Gate`], and says what stands in place of a hidden question.

use leptos::prelude::*;
use oracle_quiz::spoilers::Gate;

use super::stored::device;
use crate::{
    books::use_books,
    browser::storage,
    ui::{Load, LoadError, is_hydrated},
    urls,
    words::{t, t_view},
};

/// Follows a limit that another tab changes. `make` reads the device, so only the browser may read the result.
pub fn follow_gate(make: impl Fn() -> Gate + Send + Sync + 'static) -> Memo<Gate> {
    let changed = stored_values_changed();
    Memo::new(move |_| {
        changed.track();
        make()
    })
}

/// For a screen that knows its series by id alone. `None` until the gate is known, and always on the server.
///
/// Without a limit the gate is known at once. The series is then fetched only `for_languages`, which come with it.
pub fn use_gate(series: String, for_languages: bool) -> Memo<Option<Gate>> {
    let (id, books, changed) = (StoredValue::new(series), use_books(), stored_values_changed());
    let is_hydrated = is_hydrated();
    let is_needed = Memo::new(move |_| {
        changed.track();
        device().may_have_limit(&id.read_value())
    });
    let series = Load::in_browser(move || {
        let id = (for_languages || is_needed.get()).then(|| id.get_value());
        async move {
            let Some(id) = id else { return Ok(None) };
            Ok::<_, LoadError>(books.series(id).await.ok().flatten())
        }
    });
    Memo::new(move |_| {
        changed.track();
        let series = series.get().or_else(|| (is_hydrated.get() && !is_needed.get()).then_some(None))?;
        Some(series.map_or_else(|| device().gate_without(&id.read_value()), |series| device().gate(&series)))
    })
}

fn stored_values_changed() -> Trigger {
    let changed = Trigger::new();
    storage::on_change(move || changed.notify());
    changed
}

/// A link to the No spoilers page, for use in a sentence.
pub fn reading_link(series: &str) -> AnyView {
    view! { <a href=urls::no_spoilers(series)>{t!("round-reading-link")}</a> }.into_any()
}

pub fn hidden_question(series: &str) -> AnyView {
    view! { <p class="notice">{t_view!("spoilers-hidden"; link = reading_link(series))}</p> }.into_any()
}
