//! Three ways to fill the form without typing: pasted contents, a book file, and the titles of an e-book.

use leptos::{prelude::*, task::spawn_local};
use oracle_study::{
    BookError,
    contents::{self, Contents},
    file,
    form::{Form, Placing},
    slumper::{self, StorageError},
};
use oracle_words::{Message, Worded, msg};
use web_sys::File;

use super::editor::{Editor, Messages, Place};
use crate::{
    books,
    browser::{files, picked::book_types},
    study::stored::shelf,
    ui::Dialog,
    words::{say, t},
};

#[component]
pub fn FillTools(editor: Editor) -> impl IntoView {
    let is_pasting = RwSignal::new(false);
    let books = books::use_books();
    view! {
        <div class="row">
            <button type="button" class="button" on:click=move |_| is_pasting.set(true)>{t!("study-paste")}</button>
            <FilePicker label=t!("study-import") on_pick=move |file| spawn_local(import(editor, file)) />
            <FilePicker
                label=t!("study-from-ebook")
                accept=book_types()
                on_pick=move |file| spawn_local(take_titles(books, editor, file))
            />
        </div>
        <Messages editor place=Place::Tools />
        <PasteDialog editor open=is_pasting />
    }
    .into_any()
}

/// Whatever is picked is judged by its content.
#[component]
fn FilePicker(
    label: String,
    #[prop(optional)] accept: Option<String>,
    #[prop(into)] on_pick: Callback<(File,)>,
) -> impl IntoView {
    let pick = move |event| files::take_picked(&event).map_or((), |file| on_pick.run((file,)));
    view! {
        <label class="button">
            {label}
            <input type="file" accept=accept class="visually-hidden" on:change=pick />
        </label>
    }
    .into_any()
}

async fn import(editor: Editor, picked: File) {
    let bytes = match files::read(&picked, file::MAX_BYTES).await {
        _ if editor.form.is_disposed() => return,
        Ok(bytes) => bytes,
        Err(error) => return editor.refuse(Place::Tools, &error),
    };
    let refuse = |why: Message| editor.refuse(Place::Tools, &msg!("study-not-imported", file = picked.name(), why));
    match file::read(&bytes) {
        Ok(file::Imported { book, mut notes }) => {
            notes.insert(0, t!("study-imported", book = &book.name, summary = book.summary()));
            editor.replace_form(Form::imported(&book), Place::Tools, notes);
        }
        Err(_) if slumper::is_storage(&bytes) => match slumper::import_storage(&bytes, &shelf()) {
            Ok(lines) => {
                editor.stored(Ok(()));
                editor.tell(Place::Tools, lines);
            }
            Err(StorageError::Store(fault)) => _ = editor.stored(Err(fault)),
            Err(error) => refuse(error.message()),
        },
        Err(file::FileError::Book(BookError::NoName)) if !file::is_study_file(&bytes) => {
            refuse(msg!("study-not-a-book"))
        }
        Err(error) => refuse(error.message()),
    }
}

async fn take_titles(books: books::Books, editor: Editor, picked: File) {
    editor.tell(Place::Tools, vec![t!("study-opening-ebook", file = picked.name())]);
    let outline = async {
        let book = books.outline(&picked).await.map_err(|error| error.message())?;
        let contents = Contents::of_titles(book.chapters.iter().map(String::as_str));
        Ok((book.title, contents.map_err(|error| error.message())?))
    };
    let outcome: Result<_, Message> = outline.await;
    let Some(mut form) = editor.form.try_get_untracked() else { return };
    match outcome {
        Ok((title, contents)) => {
            let notes = form.fill_from_ebook(title, contents);
            editor.replace_form(form, Place::Tools, notes);
        }
        Err(why) => editor.refuse(Place::Tools, &msg!("study-ebook-unusable", file = picked.name(), why)),
    }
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
    let take = move |placing: Placing| {
        if let Ok(contents) = contents.get_untracked() {
            let mut form = editor.form.get_untracked();
            let notes = form.fill(contents, placing);
            editor.replace_form(form, Place::Tools, notes);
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
        Err(error) => view! { <p class="notice error">{say(&error)}</p> }.into_any(),
    };
    view! {
        <Dialog open title=t!("study-paste-title")>
            <label class="field">
                {t!("study-paste-field")}
                <textarea
                    rows="6"
                    wrap="off"
                    spellcheck="false"
                    placeholder=t!("study-paste-example")
                    bind:value=text
                ></textarea>
            </label>
            <div class="study-live study-preview" role="status">{preview}</div>
            <label class="check">
                <input type="checkbox" bind:checked=are_pages />
                {t!("study-paste-are-pages")}
            </label>
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>{t!("ui-cancel")}</button>
                <Show when=move || has_chapters.get()>
                    <button type="button" class="button" disabled=is_unusable on:click=move |_| take(Placing::AtTheEnd)>
                        {t!("study-paste-append")}
                    </button>
                </Show>
                <button type="button" class="button primary" disabled=is_unusable on:click=move |_| take(Placing::InPlaceOfAll)>
                    {move || if has_chapters.get() { t!("study-paste-replace") } else { t!("study-paste-put") }}
                </button>
            </div>
        </Dialog>
    }
    .into_any()
}

#[component]
fn Preview(contents: Contents, are_pages: bool) -> impl IntoView {
    let rows = contents.headings().into_iter().zip(&contents.entries).map(|(heading, entry)| {
        view! {
            <li class="contents-line">
                <span class="contents-number">{heading.number}</span>
                <span class="contents-title">{heading.title}</span>
                <span class="contents-count">{entry.count.clone()}</span>
            </li>
        }
    });
    let rows = rows.collect_view();
    let notes = contents.notes.into_iter().map(|note| view! { <p class="small">{note}</p> }).collect_view();
    view! {
        <p class="small muted">{t!("study-found", count = contents.entries.len())}</p>
        // The list scrolls, and is too long for a screen reader to read out after each keystroke.
        <ol class="contents" tabindex="0" aria-live="off" aria-label=t!("study-found-list")>{rows}</ol>
        {notes}
        {(contents.may_be_pages && !are_pages).then(|| view! {
            <p class="notice warning">{t!("study-paste-may-be-pages")}</p>
        })}
    }
    .into_any()
}
