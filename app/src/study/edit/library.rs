//! The list of personal books.

use leptos::prelude::*;
use oracle_study::{Book, BookId, form::Form, link};

use super::editor::{Editor, Messages, Place};
use crate::{
    study::{
        add_url, draw_url, focus_soon, keep_focus, manual_url,
        stored::{self, shelf},
    },
    ui::{ClosableDialog, Confirm, SharePanel, count},
    urls,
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
    let doomed = move || match dialogs.book.get() {
        Some(book) => (format!("“{}”", book.name), vec![book.name]),
        None => {
            let names: Vec<_> = books.read().iter().map(|book| book.name.clone()).collect();
            (format!("your {}", count(names.len() as u32, "book")), names)
        }
    };
    let remove = move || {
        let (what, names) = untrack(doomed);
        if editor.stored(shelf().remove(&names)) {
            editor.saved.set(None);
            editor.tell(Place::Library, vec![format!("Removed {what}.")]);
            keep_focus("#study-library");
        }
    };
    let list = move || books.get().into_iter().map(|book| view! { <Entry editor dialogs book /> }).collect_view();
    view! {
        <section class="study-section" aria-labelledby="study-library">
            <div class="study-heading">
                <h2 id="study-library" tabindex="-1">"Your books"</h2>
                <button
                    type="button"
                    class="button quiet danger"
                    disabled=move || books.read().is_empty()
                    on:click=ask_to_remove_all
                >
                    "Remove all"
                </button>
            </div>
            <Show
                when=move || !books.read().is_empty()
                fallback=|| view! { <p class="muted">"You have no books of your own yet."</p> }
            >
                <ul class="study-library">{list}</ul>
            </Show>
            <Messages editor place=Place::Library />
            <Confirm open=dialogs.remove title=move || format!("Remove {}?", doomed().0) action="Remove" on_confirm=remove>
                <p>"The progress goes too. This can’t be undone."</p>
            </Confirm>
            <BookDialog open=dialogs.share title="Share this book" book=dialogs.book content=share />
            <BookDialog open=dialogs.suggest title="Suggest this book" book=dialogs.book content=suggestion />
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
        let message = format!("“{}” is in the form.", book.read_value().name);
        editor.replace_form(book.with_value(Form::editing), Place::Tools, vec![message]);
        focus_soon("#study-name");
    };
    let actions = [
        ("Edit", Callback::new(edit)),
        ("Export", Callback::new(move |()| editor.export(&book.read_value(), Place::Library))),
        ("Share", Callback::new(move |()| open(dialogs.share))),
        ("Suggest", Callback::new(move |()| open(dialogs.suggest))),
        ("Remove", Callback::new(move |()| open(dialogs.remove))),
    ];
    let buttons = actions.map(|(verb, action)| {
        let label = format!("{verb} {name}");
        view! { <button type="button" class="button quiet" aria-label=label on:click=move |_| action.run(())>{verb}</button> }
    });
    let choose = move |_| stored::choose(&BookId::personal(&book.read_value().name));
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
    title: &'static str,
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
        <p>"A link holds the outline of “" {book.name} "”, and none of your progress."</p>
        <SharePanel address>
            <p class="small muted">"Export gives the same outline as a file."</p>
        </SharePanel>
    }
    .into_any()
}

/// A suggestion names the book, and never holds it.
fn suggestion(book: Book) -> AnyView {
    let source = book.source.unwrap_or_default();
    let draft = format!("Title: {}\nISBN or link: {source}\nCourse: \nReason (optional): ", book.name);
    let recipient = match urls::feedback() {
        Some(address) => {
            view! { <a href=address target="_blank" rel="noreferrer">"the host of this site"</a> }.into_any()
        }
        None => "the host of this site".into_any(),
    };
    view! {
        <p>
            "A book is built in for everyone only if its rights holder agrees. Check that it is not on "
            <a href=manual_url() target="_blank">"the manual’s list of refused books"</a>
            ", then send this message to " {recipient} ". Don’t send the book or its outline."
        </p>
        <label class="field">"Message" <textarea rows="5" prop:value=draft></textarea></label>
    }
    .into_any()
}
