//! The form's chapters, one row each.

use leptos::{ev, prelude::*};
use oracle_study::{
    BookError, Task,
    form::{Form, Row, RowKey},
};
use web_sys::HtmlInputElement;

use super::editor::Editor;
use crate::{
    study::{focus_soon, keep_focus},
    words::{say, t},
};

#[component]
pub fn Rows(editor: Editor) -> impl IntoView {
    let form = editor.form;
    let (hides_empty, being_edited) = (RwSignal::new(false), RwSignal::new(None));
    let takes_lists = RwSignal::new(false);
    let shown = Memo::new(move |_| match hides_empty.get() {
        true => form.read().rows_with_tasks(being_edited.get()),
        false => form.read().rows().iter().map(|row| row.key).collect(),
    });
    let first_tasks = Memo::new(move |_| {
        let numbering = form.read().numbering();
        let labels =
            (1..=numbering.headings().len() as u32).map(|chapter| numbering.label(Task { chapter, number: 1 }));
        (!numbering.is_by_position()).then(|| labels.collect::<Vec<_>>().join(", "))
    });
    let hint =
        move || first_tasks.get().map_or_else(|| t!("study-numbers-hint"), |tasks| t!("study-first-tasks", tasks));
    let hidden = move || (form.read().rows().len() - shown.read().len()) as u32;
    let hide = move |event| {
        being_edited.set(None);
        hides_empty.set(event_target_checked(&event));
    };
    let add = move |_| {
        let key = form.try_update(Form::add_row);
        being_edited.set(key);
        key.inspect(|key| focus_soon(format!("#study-title-{key}")));
    };
    view! {
        <div class="study-rows" class:lists=move || takes_lists.get() role="group" aria-label=t!("study-chapters")>
            <div class="study-row eyebrow" aria-hidden="true">
                <span>{t!("study-column-number")}</span>
                <span>{t!("study-column-chapter")}</span>
                <span>{t!("study-column-tasks")}</span>
            </div>
            <For each=move || shown.get() key=|&key| key let:key>
                <ChapterRow editor key being_edited takes_lists />
            </For>
            <div class="row">
                <button type="button" class="button" on:click=add>{t!("study-add-row")}</button>
                <label class="check">
                    <input type="checkbox" role="switch" bind:checked=takes_lists />
                    {t!("study-lists")}
                </label>
                <label class="check">
                    <input type="checkbox" role="switch" on:change=hide />
                    {t!("study-hide-rows")}
                </label>
                <span class="small muted" role="status">
                    {move || hides_empty.get().then(|| t!("study-rows-hidden", count = hidden()))}
                </span>
            </div>
            <p class="small muted">{t!("study-lists-hint")}</p>
            <p class="small muted">{hint}</p>
        </div>
    }
    .into_any()
}

#[component]
fn ChapterRow(
    editor: Editor,
    key: RowKey,
    being_edited: RwSignal<Option<RowKey>>,
    takes_lists: RwSignal<bool>,
) -> impl IntoView {
    let form = editor.form;
    let position = Memo::new(move |_| form.read().position(key).unwrap_or_default());
    let text = move |get: fn(&Row) -> &String| Memo::new(move |_| form.read().row(key).map(get).cloned());
    let (title, tasks) = (text(|row| &row.title), text(|row| &row.count));
    let write = move |event: ev::Event, field: fn(&mut Row) -> &mut String| {
        form.update(|form| form.row_mut(key).map_or((), |row| *field(row) = event_target_value(&event)));
    };
    let title_fault = Memo::new(move |_| {
        editor.fault_among(&[BookError::NoTitle(position.get()), BookError::LongTitle(position.get())])
    });
    let list = Memo::new(move |_| form.read().row(key)?.exercises());
    let understood = move || list.get().map(|list| list.map_or_else(|why| say(&why), |list| say(&list.spelt_out())));
    let count_fault = Memo::new(move |_| {
        editor.fault_among(&[BookError::Count(position.get())]).map(|fault| understood().unwrap_or(fault))
    });
    let note = move || understood().filter(|_| count_fault.read().is_none());
    let note_id = move || note().map(|_| format!("study-list-{key}"));
    // A list needs a line of its own, and a keyboard with letters.
    let is_listed = move || takes_lists.get() || list.read().is_some();
    let fault = move || title_fault.get().or(count_fault.get());
    let fault_id = move || fault().map(|_| format!("study-fault-{key}"));
    let number = move || position.get().to_string();

    let reorder = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        form.update(|form| form.move_row(key, &input.value()));
        input.set_value(&position.get_untracked().to_string());
        keep_focus(format!("#study-position-{key}"));
    };
    let next_key = move || form.with_untracked(|form| form.key_at(form.position(key)? + 1));
    let remove = move |_| {
        let next = next_key();
        editor.remove_row(key);
        // Focus the next row if one is on show, or else the button that adds a row.
        keep_focus(format!("#study-title-{}", next.unwrap_or(key)));
        keep_focus(".study-rows .row button");
    };
    // After a paste without counts, they can be typed straight down the column.
    let on_to_next_count = move |event: ev::KeyboardEvent| {
        if let Some(next) = next_key().filter(|_| event.key() == "Enter") {
            being_edited.set(Some(next));
            focus_soon(format!("#study-count-{next}"));
        }
    };
    let select = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="study-row" class:listed=is_listed on:focusin=move |_| being_edited.set(Some(key))>
            <input
                id=format!("study-position-{key}")
                inputmode="numeric"
                autocomplete="off"
                aria-label=move || t!("study-row-position", number = number())
                prop:value=number
                on:focus=select
                on:change=reorder
            />
            <input
                id=format!("study-title-{key}")
                autocomplete="off"
                aria-label=move || t!("study-row-title", number = number())
                aria-invalid=move || title_fault.read().is_some().then_some("true")
                aria-describedby=fault_id
                prop:value=move || title.get().unwrap_or_default()
                on:input=move |event| write(event, |row| &mut row.title)
            />
            <input
                id=format!("study-count-{key}")
                class="study-count"
                inputmode=move || if is_listed() { "text" } else { "numeric" }
                autocapitalize="off"
                placeholder=move || is_listed().then(|| t!("study-list-example"))
                enterkeyhint="next"
                autocomplete="off"
                aria-label=move || t!("study-row-tasks", number = number())
                aria-invalid=move || count_fault.read().is_some().then_some("true")
                aria-describedby=move || fault_id().or_else(note_id)
                prop:value=move || tasks.get().unwrap_or_default()
                on:focus=move |event| if list.read_untracked().is_none() { select(event) }
                on:keydown=on_to_next_count
                on:input=move |event| write(event, |row| &mut row.count)
            />
            <button
                type="button"
                class="button quiet"
                aria-label=move || t!("study-row-remove", number = number())
                disabled=move || form.read().rows().len() == 1
                on:click=remove
            >
                "×"
            </button>
            {move || note().map(|note| view! { <p class="study-understood small muted" id=note_id>{note}</p> })}
            {move || fault().map(|fault| view! { <p class="study-refusal" id=fault_id>{fault}</p> })}
        </div>
    }
    .into_any()
}
