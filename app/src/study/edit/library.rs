//! The list of personal books.

use leptos::prelude::*;
use oracle_study::{Book, BookId, form::Form, link};

use super::editor::{Editor, Messages, Place};
use crate::{
    study::{add_url, draw_url, focus_soon, keep_focus, manual_url, stored::shelf},
    ui::{ClosableDialog, Confirm, SharePanel, offer_undo},
    urls,
    words::{t, t_view},
};

/// The dialogs that all the books share, and the book that the open one is about.
#[derive(Clone, Copy)]
struct Dialogs {
    /// `None` when all are to be removed.
    book: RwSignal<Option<Book>>,
    share: RwSignal<bool>,
    suggest: RwSignal<bool>,
    remove: RwSignal<bool>,
}

#[component]
pub fn Library(editor: Editor) -> impl IntoView {
    let books = Memo::new(move |_| editor.books.get().unwrap_or_default());
    let closed = || RwSignal::new(false);
    let dialogs = Dialogs { book: RwSignal::new(None), share: closed(), suggest: closed(), remove: closed() };
    let ask_to_remove_all = move |_| {
        dialogs.book.set(None);
        dialogs.remove.set(true);
    };
    let question = move || match dialogs.book.get() {
        Some(book) => t!("study-remove-title", book = book.name),
        None => t!("study-remove-all-title", count = books.read().len()),
    };
    let remove = move || {
        let (doomed, news) = match dialogs.book.get_untracked() {
            Some(book) => (vec![book.clone()], t!("study-removed", book = book.name)),
            None => (books.get_untracked(), t!("study-removed-all", count = books.read_untracked().len())),
        };
        let names: Vec<_> = doomed.into_iter().map(|book| book.name).collect();
        let taken = shelf().take(&names);
        let formers = taken.clone().unwrap_or_default();
        if editor.stored(taken.map(drop)) {
            editor.saved.set(None);
            editor.tell(Place::Library, Vec::new());
            offer_undo(news, move || {
                editor.restore(&formers, Place::Library);
                keep_focus("#study-library");
            });
            keep_focus("#study-library");
        }
    };
    let list = move || books.get().into_iter().map(|book| view! { <Entry editor dialogs book /> }).collect_view();
    view! {
        <section class="study-section" aria-labelledby="study-library">
            <div class="study-heading">
                <h2 id="study-library" tabindex="-1">{t!("study-your-books")}</h2>
                <button
                    type="button"
                    class="button quiet danger"
                    disabled=move || books.read().is_empty()
                    on:click=ask_to_remove_all
                >
                    {t!("study-remove-all")}
                </button>
            </div>
            <Show
                when=move || !books.read().is_empty()
                fallback=|| view! { <p class="muted">{t!("study-no-books")}</p> }
            >
                <ul class="study-library">{list}</ul>
            </Show>
            <Messages editor place=Place::Library />
            <Confirm open=dialogs.remove title=question action=t!("study-remove") on_confirm=remove>
                <p>{t!("study-remove-loss")}</p>
            </Confirm>
            <BookDialog open=dialogs.share title=t!("study-share-title") book=dialogs.book content=share />
            <BookDialog open=dialogs.suggest title=t!("study-suggest-title") book=dialogs.book content=suggestion />
        </section>
    }
    .into_any()
}

#[component]
fn Entry(editor: Editor, dialogs: Dialogs, book: Book) -> impl IntoView {
    let (name, summary) = (book.name.clone(), book.summary());
    let book = StoredValue::new(book);
    let open = move |dialog: RwSignal<bool>| {
        dialogs.book.set(Some(book.get_value()));
        dialog.set(true);
    };
    let edit = move |()| {
        let message = t!("study-editing", book = &book.read_value().name);
        editor.replace_form(book.with_value(Form::editing), Place::Tools, vec![message]);
        focus_soon("#study-name");
    };
    let actions = [
        (t!("study-edit"), t!("study-edit-named", book = &name), Callback::new(edit)),
        (
            t!("study-export"),
            t!("study-export-named", book = &name),
            Callback::new(move |()| editor.export(&book.read_value(), Place::Library)),
        ),
        (t!("study-share"), t!("study-share-named", book = &name), Callback::new(move |()| open(dialogs.share))),
        (t!("study-suggest"), t!("study-suggest-named", book = &name), Callback::new(move |()| open(dialogs.suggest))),
        (t!("study-remove"), t!("study-remove-named", book = &name), Callback::new(move |()| open(dialogs.remove))),
    ];
    let buttons = actions.map(|(verb, label, action)| {
        view! { <button type="button" class="button quiet" aria-label=label on:click=move |_| action.run(())>{verb}</button> }
    });
    let choose = move |_| shelf().choose(&BookId::personal(&book.read_value().name));
    view! {
        <li>
            <a href=draw_url() on:click=choose>{name}</a>
            <p class="small muted">{summary}</p>
            <div class="row">{buttons}</div>
        </li>
    }
    .into_any()
}

#[component]
fn BookDialog(
    open: RwSignal<bool>,
    title: String,
    book: RwSignal<Option<Book>>,
    content: fn(Book) -> AnyView,
) -> impl IntoView {
    view! {
        <ClosableDialog open title>
            {move || book.get().filter(|_| open.get()).map(content)}
        </ClosableDialog>
    }
    .into_any()
}

fn share(book: Book) -> AnyView {
    let address = link::encode(&book).map(|fragment| add_url(&fragment));
    view! {
        <p>{t!("study-share-what", book = book.name)}</p>
        <SharePanel address>
            <p class="small muted">{t!("study-share-file")}</p>
        </SharePanel>
    }
    .into_any()
}

/// A suggestion names the book, and never holds it.
fn suggestion(book: Book) -> AnyView {
    let source = book.source.unwrap_or_default();
    let draft = t!("study-suggest-draft", book = book.name, source);
    let recipient = match urls::feedback() {
        Some(address) => {
            view! { <a href=address target="_blank" rel="noreferrer">{t!("study-suggest-host")}</a> }.into_any()
        }
        None => t!("study-suggest-host").into_any(),
    };
    let list = view! { <a href=manual_url() target="_blank">{t!("study-suggest-list")}</a> };
    view! {
        <p>{t_view!("study-suggest-how"; list = list, host = recipient)}</p>
        <label class="field">{t!("study-suggest-message")} <textarea rows="5" prop:value=draft></textarea></label>
    }
    .into_any()
}
