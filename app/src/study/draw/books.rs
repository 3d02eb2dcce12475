//! Choosing a book, or a mix of several.

use leptos::prelude::*;
use oracle_study::{BookId, Kind, Step};

use super::desk::Desk;
use crate::{study::edit_url, words::t};

fn label(id: &BookId) -> String {
    if id.kind == Kind::Personal { t!("study-personal-book", book = &id.name) } else { id.shown_name() }
}

#[component]
pub fn Chooser(desk: Desk) -> impl IntoView {
    let options = move || {
        let chosen = desk.id.get();
        let options = desk.chooser.get().into_iter().enumerate().map(|(at, id)| {
            view! { <option value=at.to_string() prop:selected={id == chosen}>{label(&id)}</option> }
        });
        options.collect_view()
    };
    let choose = move |event| {
        let at = event_target_value(&event).parse::<usize>().ok();
        if let Some(id) = at.and_then(|at| desk.chooser.read_untracked().get(at).cloned()) {
            desk.take(Step::Choose(id));
        }
    };
    view! {
        <div class="study-chooser">
            <select aria-label=t!("study-book") on:change=choose>{options}</select>
            <a class="button" href=edit_url()>{t!("study-edit-books")}</a>
        </div>
    }
    .into_any()
}

#[component]
pub fn Mix(desk: Desk) -> impl IntoView {
    let mixed = Memo::new(move |_| desk.sitting.read().sessions().map(|it| it.id().clone()).collect::<Vec<_>>());
    let summary = move || match mixed.read().len() {
        1 => t!("study-mix"),
        count => t!("study-mixing", count),
    };
    let entry = move |id: BookId| {
        let (name, id) = (label(&id), StoredValue::new(id));
        let is_in = move || mixed.read().contains(&id.read_value());
        view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=is_in
                    disabled=move || is_in() && mixed.read().len() == 1
                    on:change=move |event| desk.take(Step::Mix(id.get_value(), event_target_checked(&event)))
                />
                {name}
            </label>
        }
    };
    let has_several = move || desk.chooser.read().len() > 1;
    view! {
        <Show when=has_several>
            <details class="study-mix">
                <summary>{summary}</summary>
                <p class="small muted">{t!("study-mix-how")}</p>
                <For each=move || desk.chooser.get() key=Clone::clone children=entry />
            </details>
        </Show>
    }
    .into_any()
}
