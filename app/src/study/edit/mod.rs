//! The editor, and the personal library beside it.

mod drafts;
mod editor;
mod fill;
mod library;
mod rows;

use leptos::prelude::*;
use oracle_study::{BookError, BookId, form::Form};

use self::{
    drafts::OtherDrafts,
    editor::{Editor, Messages, Place},
    fill::FillTools,
    library::Library,
    rows::Rows,
};
use super::{
    draw_url, manual_url,
    stored::{StoreFault, TransferLink, shelf},
};
use crate::{
    browser::storage,
    ui::{InBrowser, Loading, Page, PersistenceNotice},
    words::{t, t_view},
};

#[component]
pub fn Edit() -> impl IntoView {
    view! {
        <Page title=t!("study-edit-books") class="study wide">
            <div class="title-page">
                <h1>{t!("study-edit-books")}</h1>
                <p class="lede">{t!("study-edit-lede")}</p>
            </div>
            <InBrowser fallback=|| view! { <Loading text=t!("study-edit-loading") /> }>
                <Workbench />
            </InBrowser>
        </Page>
    }
    .into_any()
}

#[component]
fn Workbench() -> impl IntoView {
    let editor = Editor::new();
    storage::on_change(move || editor.catch_up());
    let afresh = move || {
        editor.store_fault.set(None);
        editor.catch_up();
    };
    let fault = Memo::new(move |_| editor.books.read().as_ref().err().cloned().or(editor.store_fault.get()));
    view! {
        <div class="study-fault" tabindex="-1">
            {move || fault.get().map(|fault| view! { <StoreFault fault on_afresh=afresh /> })}
        </div>
        <OtherDrafts editor />
        <div class="study-workbench">
            <BookForm editor />
            <div class="study-aside">
                <Library editor />
                <KeepYourWork editor />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn KeepYourWork(editor: Editor) -> impl IntoView {
    let has_books = Memo::new(move |_| editor.books.read().as_ref().is_ok_and(|books| !books.is_empty()));
    view! {
        <section class="study-section" aria-labelledby="study-keep">
            <h2 id="study-keep">{t!("study-keep")}</h2>
            <p class="small muted">
                {t_view!("study-keep-why"; slumper = view! { <a href=manual_url()>{t!("study-keep-slumper")}</a> })}
            </p>
            <Show when=move || has_books.get()>
                <PersistenceNotice />
            </Show>
            <div class="row"><TransferLink /></div>
        </section>
    }
    .into_any()
}

/// Not a `<form>`, so that Enter submits nothing.
#[component]
fn BookForm(editor: Editor) -> impl IntoView {
    let replaces = Memo::new(move |_| {
        let form = editor.form.read();
        let is_just_saved = editor.saved.read().is_some() && !form.has_unsaved_work();
        !is_just_saved && form.replaces(editor.books.read().as_deref().unwrap_or_default())
    });
    let warning = move || {
        replaces.get().then(|| {
            view! { <p class="notice warning">{t!("study-save-replaces")}</p> }
        })
    };
    let old_name = Memo::new(move |_| {
        editor.form.read().old_name(editor.books.read().as_deref().unwrap_or_default()).map(str::to_owned)
    });
    let would_drop = Memo::new(move |_| {
        editor.books.track();
        editor.form.read().would_drop(&shelf())
    });
    let consequences = move || {
        let loss = Some(would_drop.get()).filter(|&count| count > 0).map(|count| t!("study-would-drop", count));
        let lines: Vec<_> = old_name.get().map(|book| t!("study-new-name", book)).into_iter().chain(loss).collect();
        lines.into_iter().map(|line| view! { <p class="notice warning">{line}</p> }).collect_view()
    };
    let is_renamed = move || old_name.read().is_some();
    let save = move |_| editor.save(if untrack(is_renamed) { Form::rename } else { Form::save_undoably });
    let export = move |_| {
        if let Some(book) = editor.checked_book() {
            editor.export(&book, Place::Buttons);
        }
    };
    let clear = move |_| editor.replace_form(Form::default(), Place::Buttons, vec![t!("study-form-cleared")]);
    let study_saved = move || {
        editor.saved.get().map(|name| {
            let choose = move |_| shelf().choose(&BookId::personal(&name));
            view! { <a class="button quiet" href=draw_url() on:click=choose>{t!("study-study-now")}</a> }
        })
    };
    view! {
        <section class="study-section" aria-label=t!("study-book")>
            <FillTools editor />
            <TextField
                editor
                id="study-name"
                label=t!("study-name")
                get=|form| &form.name
                set=|form, text| form.name = text
                faults=&[BookError::NoName, BookError::LongName]
            />
            <div class="study-live" role="status">{warning}</div>
            <Rows editor />
            <TextField
                editor
                id="study-cover"
                label=t!("study-cover")
                kind="url"
                get=|form| &form.cover
                set=|form, text| form.cover = text
                faults=&[BookError::Cover]
            />
            <TextField
                editor
                id="study-source"
                label=t!("study-source")
                kind="url"
                get=|form| &form.source
                set=|form, text| form.source = text
                faults=&[BookError::Source]
            />
            <div class="study-live" role="status">{consequences}</div>
            <div class="row">
                <button type="button" id="study-save" class="button primary" on:click=save>
                    {move || if is_renamed() { t!("study-rename") } else { t!("study-save") }}
                </button>
                <Show when=is_renamed>
                    <button type="button" class="button" on:click=move |_| editor.save(Form::save_undoably)>
                        {t!("study-duplicate")}
                    </button>
                </Show>
                <button type="button" class="button" on:click=export>{t!("study-export")}</button>
                <button type="button" class="button" on:click=clear>{t!("study-clear")}</button>
                {study_saved}
            </div>
            <Messages editor place=Place::Buttons />
        </section>
    }
    .into_any()
}

#[component]
fn TextField(
    editor: Editor,
    id: &'static str,
    label: String,
    #[prop(default = "text")] kind: &'static str,
    get: fn(&Form) -> &String,
    set: fn(&mut Form, String),
    /// The faults that are this field's.
    faults: &'static [BookError],
) -> impl IntoView {
    let text = Memo::new(move |_| get(&editor.form.read()).clone());
    let fault = Memo::new(move |_| editor.fault_among(faults));
    let fault_id = move || format!("{id}-fault");
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type=kind
                autocomplete="off"
                aria-invalid=move || fault.read().is_some().then_some("true")
                aria-describedby=move || fault.read().is_some().then(fault_id)
                prop:value=move || text.get()
                on:input=move |event| editor.form.update(|form| set(form, event_target_value(&event)))
            />
            {move || fault.get().map(|fault| view! { <p class="study-refusal" id=fault_id()>{fault}</p> })}
        </div>
    }
    .into_any()
}
