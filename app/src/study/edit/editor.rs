//! The state that the parts of the editor share, and the messages that answer what the learner does.

use std::cell::RefCell;

use leptos::prelude::*;
use oracle_study::{
    Book, BookError, Kind, StoreError, file,
    form::{Form, SaveError},
};
use oracle_words::{Worded, msg};

use crate::{
    browser::files,
    study::{focus_soon, keep_focus, stored::shelf},
    words::{say, t},
};

thread_local! {
    /// The form, for as long as it has work that isn't saved. It outlives the editor's page.
    static UNSAVED: RefCell<Option<Form>> = const { RefCell::new(None) };
}

/// A message stands by the button that caused it, since a phone shows little else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Tools,
    Buttons,
    Library,
}

#[derive(Clone)]
struct Reply {
    place: Place,
    is_refusal: bool,
    lines: Vec<String>,
    /// Unsaved work that was in the form before.
    replaced: Option<Form>,
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub form: RwSignal<Form>,
    pub books: RwSignal<Result<Vec<Book>, StoreError>>,
    /// Why the last change was not stored.
    pub store_fault: RwSignal<Option<StoreError>>,
    /// The name of the book that was last saved from this form.
    pub saved: RwSignal<Option<String>>,
    /// Empty until Save or Export has been tried, so that a new form is not all red.
    faults: Memo<Vec<BookError>>,
    shows_faults: RwSignal<bool>,
    message: RwSignal<Option<Reply>>,
}

impl Editor {
    pub fn new() -> Self {
        let (form, shows_faults) = (RwSignal::new(UNSAVED.take().unwrap_or_default()), RwSignal::new(false));
        Self {
            form,
            books: RwSignal::new(shelf().books()),
            store_fault: RwSignal::new(None),
            saved: RwSignal::new(None),
            faults: Memo::new(move |_| {
                shows_faults.get().then(|| form.read().book().err()).flatten().unwrap_or_default()
            }),
            shows_faults,
            message: RwSignal::new(None),
        }
    }

    /// Keeps the form through a visit to another page, and has the browser ask before a reload loses it.
    pub fn guard_unsaved_work(self) {
        Effect::new(move || UNSAVED.set(self.form.with(|form| form.has_unsaved_work().then(|| form.clone()))));
        let listener = window_event_listener_untyped("beforeunload", |event| {
            if UNSAVED.with_borrow(Option::is_some) {
                event.prevent_default();
            }
        });
        on_cleanup(move || listener.remove());
    }

    pub fn reload(self) {
        self.books.set(shelf().books());
    }

    /// The message of the first of these faults that the form has.
    pub fn fault_among(self, faults: &[BookError]) -> Option<String> {
        self.faults.read().iter().find(|fault| faults.contains(fault)).map(say)
    }

    pub fn tell(self, place: Place, lines: Vec<String>) {
        self.message.set(Some(Reply { place, is_refusal: false, lines, replaced: None }));
    }

    pub fn refuse(self, place: Place, why: &impl Worded) {
        self.message.set(Some(Reply { place, is_refusal: true, lines: vec![say(why)], replaced: None }));
    }

    /// Takes in how a change to the store went, and returns whether it went well.
    pub fn stored(self, outcome: Result<(), StoreError>) -> bool {
        let went_well = outcome.is_ok();
        self.store_fault.set(outcome.err());
        self.reload();
        if !went_well {
            self.message.set(None);
            focus_soon(".study-fault");
        }
        went_well
    }

    /// If that loses unsaved work, the message offers it back.
    pub fn replace_form(self, form: Form, place: Place, lines: Vec<String>) {
        let replaced = Some(self.form.get_untracked()).filter(Form::has_unsaved_work);
        self.form.set(form);
        self.shows_faults.set(false);
        self.saved.set(None);
        self.message.set(Some(Reply { place, is_refusal: false, lines, replaced }));
    }

    /// The book in the form. If there is none, its faults are shown.
    pub fn checked_book(self) -> Option<Book> {
        self.form.with_untracked(Form::book).inspect_err(|faults| self.show_faults(faults)).ok()
    }

    pub fn save(self) {
        match self.form.try_update(|form| form.save(&shelf())) {
            Some(Ok(book)) => {
                self.stored(Ok(()));
                self.shows_faults.set(false);
                self.tell(Place::Buttons, vec![t!("study-saved", book = &book.name, summary = book.summary())]);
                self.saved.set(Some(book.name));
            }
            Some(Err(SaveError::Invalid(faults))) => self.show_faults(&faults),
            Some(Err(SaveError::Store(fault))) => _ = self.stored(Err(fault)),
            None => {}
        }
    }

    pub fn export(self, book: &Book, place: Place) {
        let name = file::file_name(book);
        match files::download(&name, "application/json", file::write(book, Kind::Personal).as_bytes()) {
            Ok(()) => self.tell(place, vec![t!("study-exported", book = &book.name, file = name)]),
            Err(why) => self.refuse(place, &why),
        }
    }

    fn show_faults(self, faults: &[BookError]) {
        let Some(first) = faults.first() else { return };
        self.shows_faults.set(true);
        let why =
            if faults.len() > 1 { msg!("study-several-faults", first = first.message()) } else { first.message() };
        self.refuse(Place::Buttons, &why);
        focus_soon("main [aria-invalid=true]");
    }
}

#[component]
pub fn Messages(editor: Editor, place: Place) -> impl IntoView {
    let message = move || {
        let Reply { is_refusal, lines, replaced, .. } = editor.message.get().filter(|it| it.place == place)?;
        let undo = replaced.map(|form| {
            let undo = move |_| {
                editor.form.set(form.clone());
                editor.tell(place, vec![t!("study-form-restored")]);
                keep_focus("#study-name");
            };
            view! { <button type="button" class="button" on:click=undo>{t!("study-undo")}</button> }
        });
        let lines = lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view();
        Some(view! { <div class="notice" class:error=is_refusal>{lines} {undo}</div> })
    };
    view! { <div class="study-live" role="status">{message}</div> }
}
