//! Three ways to fill the form without typing: pasted contents, a book file, and the titles of an EPUB.

use leptos::{prelude::*, task::spawn_local};
use oracle_study::{
    contents::{self, Contents},
    file,
    form::Form,
};
use web_sys::File;

use super::editor::{Editor, Messages, Place};
use crate::{
    books,
    browser::files,
    ui::{Dialog, count},
};

const PREVIEW_ROWS: usize = 4;

#[component]
pub fn FillTools(editor: Editor) -> impl IntoView {
    let is_pasting = RwSignal::new(false);
    let books = books::use_books();
    view! {
        <div class="row">
            <button type="button" class="button" on:click=move |_| is_pasting.set(true)>"Paste contents"</button>
            <FilePicker label="Import" on_pick=move |file| spawn_local(import(editor, file)) />
            <FilePicker label="Titles from an EPUB" on_pick=move |file| spawn_local(take_titles(books, editor, file)) />
        </div>
        <Messages editor place=Place::Tools />
        <PasteDialog editor open=is_pasting />
    }
    .into_any()
}

/// It takes any file, which is then judged by its content.
#[component]
fn FilePicker(label: &'static str, #[prop(into)] on_pick: Callback<(File,)>) -> impl IntoView {
    let pick = move |event| files::take_picked(&event).map_or((), |file| on_pick.run((file,)));
    view! {
        <label class="button">
            {label}
            <input type="file" class="visually-hidden" on:change=pick />
        </label>
    }
    .into_any()
}

async fn import(editor: Editor, picked: File) {
    let bytes = files::read(&picked, file::MAX_BYTES).await.map_err(String::from);
    let refusal = |error| format!("{} can’t be imported. {error}", picked.name());
    match bytes.and_then(|bytes| file::read(&bytes).map_err(refusal)) {
        _ if editor.form.is_disposed() => {}
        Ok(file::Imported { book, mut notes }) => {
            notes.insert(0, format!("“{}” is in the form, with {}. Save it to keep it.", book.name, book.summary()));
            editor.replace_form(Form::imported(&book), Place::Tools, notes);
        }
        Err(why) => editor.refuse(Place::Tools, why),
    }
}

async fn take_titles(books: books::Books, editor: Editor, picked: File) {
    editor.tell(Place::Tools, vec![format!("Opening {}…", picked.name())]);
    let outline = async {
        let refusal = |why: String| format!("{} can’t be used. {why}", picked.name());
        let book = books.outline(&picked).await.map_err(|error| refusal(error.to_string()))?;
        let contents = Contents::of_titles(book.chapters.iter().map(String::as_str));
        Ok((book.title, contents.map_err(|error| refusal(error.to_string()))?))
    };
    let outcome: Result<_, String> = outline.await;
    let Some(mut form) = editor.form.try_get_untracked() else { return };
    match outcome {
        Ok((title, contents)) => {
            if form.name.trim().is_empty() {
                form.name = title.unwrap_or_default();
            }
            fill(editor, form, contents, Form::replace_rows);
        }
        Err(why) => editor.refuse(Place::Tools, why),
    }
}

type Fill = fn(&mut Form, &[contents::Entry]) -> u32;

fn fill(editor: Editor, mut form: Form, Contents { entries, mut notes, .. }: Contents, how: Fill) {
    let fillers = how(&mut form, &entries);
    let next = if entries.iter().any(|entry| entry.count.is_some()) { "Check them" } else { "Type in their tasks" };
    notes.insert(0, format!("{} put in the form. {next}, then save.", count(entries.len() as u32, "chapter")));
    if fillers > 0 {
        notes.push(format!("{} without tasks added, to keep the numbers in step.", count(fillers, "chapter")));
    }
    editor.replace_form(form, Place::Tools, notes);
}

#[component]
fn PasteDialog(editor: Editor, open: RwSignal<bool>) -> impl IntoView {
    let (text, are_pages) = (RwSignal::new(String::new()), RwSignal::new(false));
    let contents = Memo::new(move |_| {
        let mut contents = contents::read(&text.read())?;
        if are_pages.get() {
            contents.forget_counts();
        }
        Ok::<_, contents::ContentsError>(contents)
    });
    let take = move |how: Fill| {
        if let Ok(contents) = contents.get_untracked() {
            fill(editor, editor.form.get_untracked(), contents, how);
            open.set(false);
            text.set(String::new());
            are_pages.set(false);
        }
    };
    let has_chapters = Memo::new(move |_| editor.form.read().has_chapters());
    let is_unusable = move || contents.read().is_err();
    let preview = move || match contents.get() {
        _ if text.read().trim().is_empty() => ().into_any(),
        Ok(contents) => view! { <Preview contents are_pages=are_pages.get() /> }.into_any(),
        Err(error) => view! { <p class="notice error">{error.to_string()}</p> }.into_any(),
    };
    view! {
        <Dialog open title="Paste a table of contents">
            <label class="field">
                "One chapter a line, with or without a count"
                <textarea
                    rows="6"
                    wrap="off"
                    spellcheck="false"
                    placeholder="1. Ripples ..... 12\n2. Lenses ..... 30"
                    bind:value=text
                ></textarea>
            </label>
            <div class="study-live" role="status">{preview}</div>
            <label class="check">
                <input type="checkbox" bind:checked=are_pages />
                "The numbers are pages"
            </label>
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>"Cancel"</button>
                <Show when=move || has_chapters.get()>
                    <button type="button" class="button" disabled=is_unusable on:click=move |_| take(Form::append)>
                        "Add at the end"
                    </button>
                </Show>
                <button type="button" class="button primary" disabled=is_unusable on:click=move |_| take(Form::replace_rows)>
                    {move || if has_chapters.get() { "Replace the chapters" } else { "Put in the form" }}
                </button>
            </div>
        </Dialog>
    }
    .into_any()
}

#[component]
fn Preview(contents: Contents, are_pages: bool) -> impl IntoView {
    let total = count(contents.entries.len() as u32, "chapter");
    let heading =
        format!("{total} found{}", if contents.entries.len() > PREVIEW_ROWS { ", from these on:" } else { ":" });
    let rows = contents.entries.into_iter().take(PREVIEW_ROWS).map(|entry| {
        view! {
            <li class="contents-line">
                <span class="contents-number">{entry.number}</span>
                <span class="contents-title">{entry.title}</span>
                <span class="contents-count">{entry.count}</span>
            </li>
        }
    });
    view! {
        <p class="small muted">{heading}</p>
        <ol class="contents">{rows.collect_view()}</ol>
        {(contents.may_be_pages && !are_pages).then(|| view! {
            <p class="notice warning">"These numbers only ever rise. If they are pages and not counts, say so below."</p>
        })}
    }
    .into_any()
}
