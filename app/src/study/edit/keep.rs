//! Backing up and restoring all books and progress.

use leptos::{prelude::*, task::spawn_local};
use oracle_games::study::backup::{self, Backup};
use web_sys::File;

use super::{
    editor::{Editor, Messages, Place},
    fill::FilePicker,
};
use crate::{
    browser::files,
    study::{
        manual_url,
        stored::{BackUpButton, SHELF},
    },
    ui::{Confirm, PersistenceNotice, count},
};

#[component]
pub fn KeepYourWork(editor: Editor) -> impl IntoView {
    let (picked, asking) = (RwSignal::new(None::<Backup>), RwSignal::new(false));
    let replaced = move || {
        let mine = editor.books.get().unwrap_or_default();
        let books = picked.read().as_ref().map(|backup| backup.books.clone()).unwrap_or_default();
        let differing = books.iter().filter(|book| mine.iter().any(|own| own.name == book.name && own != *book));
        differing.map(|book| format!("“{}”", book.name)).collect::<Vec<_>>().join(", ")
    };
    let restore = move || {
        let Some(backup) = picked.get_untracked() else { return };
        if editor.stored(backup.restore(&SHELF)) {
            let done = format!("Restored {} and all progress.", count(backup.books.len() as u32, "book"));
            editor.tell(Place::Backup, [done].into_iter().chain(backup.notes).collect());
        }
    };
    let read = move |file: File| async move {
        let bytes = files::read(&file, backup::MAX_BYTES).await;
        match bytes.and_then(|bytes| Backup::read(&bytes).map_err(|error| error.to_string())) {
            _ if picked.is_disposed() => {}
            Ok(backup) => {
                picked.set(Some(backup));
                if untrack(replaced).is_empty() { restore() } else { asking.set(true) }
            }
            Err(why) => editor.refuse(Place::Backup, why),
        }
    };
    let has_books = Memo::new(move |_| editor.books.read().as_ref().is_ok_and(|books| !books.is_empty()));
    view! {
        <section class="study-section" aria-labelledby="study-keep">
            <h2 id="study-keep">"Keep your work"</h2>
            <p class="small muted">
                "Your books and progress live in this browser only, and clearing its data loses them. Export a book, or \
                back up everything. Restore also brings "
                <a href=manual_url()>"your progress from Slumper"</a> "."
            </p>
            <div class="row">
                <BackUpButton />
                <FilePicker label="Restore" on_pick=move |file| spawn_local(read(file)) />
            </div>
            <Messages editor place=Place::Backup />
            <Show when=move || has_books.get()>
                <PersistenceNotice>""</PersistenceNotice>
            </Show>
            <Confirm open=asking title="Restore this backup?" action="Restore" on_confirm=restore>
                <p>"It replaces your version of " {replaced} ". Progress is kept."</p>
            </Confirm>
        </section>
    }
    .into_any()
}
