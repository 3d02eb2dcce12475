//! The state that the parts of the editor share, and the messages that answer what the learner does.

use leptos::prelude::*;
use oracle_study::{
    Book, BookError, BookId, Former, Kind, Shelf, StoreError, file,
    form::{Form, RowKey, SaveError, Saved},
};
use oracle_words::{Worded, msg};

use super::drafts;
use crate::{
    browser::files,
    study::{focus_soon, keep_focus, replacement_news, stored::shelf},
    ui::offer_undo,
    words::{say, t},
};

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
        let (form, shows_faults) = (RwSignal::new(drafts::own_draft().unwrap_or_default()), RwSignal::new(false));
        drafts::keep_draft(form);
        let editor = Self {
            form,
            books: RwSignal::new(shelf().books()),
            store_fault: RwSignal::new(None),
            saved: RwSignal::new(None),
            faults: Memo::new(move |_| {
                shows_faults.get().then(|| form.read().book().err()).flatten().unwrap_or_default()
            }),
            shows_faults,
            message: RwSignal::new(None),
        };
        editor.catch_up();
        editor
    }

    /// Takes in what another tab has stored, and says so if that changes the form.
    pub fn catch_up(self) {
        if self.reload() {
            self.tell(Place::Tools, vec![t!("study-caught-up")]);
        }
    }

    /// Returns whether the book in the form had changed.
    fn reload(self) -> bool {
        let books = shelf().books();
        let has_changed = self.form.try_maybe_update(|form| {
            let has_changed = form.catch_up(books.as_deref().unwrap_or_default());
            (has_changed, has_changed)
        });
        self.books.set(books);
        has_changed == Some(true)
    }

    /// The message of the first of these faults that the form has.
    pub fn fault_among(self, faults: &[BookError]) -> Option<String> {
        self.faults.read().iter().find(|fault| faults.contains(fault)).map(say)
    }

    pub fn tell(self, place: Place, lines: Vec<String>) {
        self.message.set(Some(Reply { place, is_refusal: false, lines }));
    }

    pub fn refuse(self, place: Place, why: &impl Worded) {
        self.message.set(Some(Reply { place, is_refusal: true, lines: vec![say(why)] }));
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

    /// If that loses unsaved work, Undo brings it back.
    pub fn replace_form(self, form: Form, place: Place, lines: Vec<String>) {
        let replaced = self.form.get_untracked();
        if replaced.has_unsaved_work() {
            let put_in = form.clone();
            offer_undo(t!("study-form-replaced"), move || {
                let lines = vec![t!("study-form-restored")];
                // What was typed since must not be lost either.
                match self.form.try_with_untracked(|form| *form == put_in) {
                    Some(true) => self.set_form(replaced.clone(), place, lines),
                    Some(false) => self.replace_form(replaced.clone(), place, lines),
                    None => return,
                }
                keep_focus("#study-name");
            });
        }
        self.set_form(form, place, lines);
    }

    fn set_form(self, form: Form, place: Place, lines: Vec<String>) {
        self.form.set(form);
        self.reload();
        self.shows_faults.set(false);
        self.saved.set(None);
        self.tell(place, lines);
    }

    pub fn remove_row(self, key: RowKey) {
        let before = self.form.get_untracked();
        let news = match before.row(key).map(|row| row.title.trim()) {
            None => return,
            Some("") => t!("study-untitled-row-removed"),
            Some(title) => t!("study-row-removed", title),
        };
        self.form.update(|form| form.remove_row(key));
        offer_undo(news, move || {
            if self.form.try_update(|form| form.put_back(&before, key)) == Some(false) {
                self.replace_form(before.clone(), Place::Tools, vec![t!("study-form-restored")]);
            }
            keep_focus("#study-name");
        });
    }

    /// Brings back books that were removed or saved over.
    pub fn restore(self, formers: &[Former], place: Place) -> bool {
        let restored: Result<Vec<Book>, _> = formers.iter().map(|former| shelf().restore(former)).collect();
        self.tell(place, restored.iter().flatten().map(|book| t!("study-restored", book = &book.name)).collect());
        self.saved.set(None);
        self.stored(restored.map(drop))
    }

    /// The book in the form. If there is none, its faults are shown.
    pub fn checked_book(self) -> Option<Book> {
        self.form.with_untracked(Form::book).inspect_err(|faults| self.show_faults(faults)).ok()
    }

    /// `how` is [`Form::save_undoably`] or [`Form::rename`].
    pub fn save(self, how: fn(&mut Form, &Shelf) -> Result<Saved, SaveError>) {
        let before = self.form.get_untracked();
        match self.form.try_update(|form| how(form, &shelf())) {
            Some(Ok(Saved { book, former, .. })) => {
                if let Some(former) = former.filter(|former| *former.book() != book) {
                    self.offer_to_unsave(former, &book.name, before);
                }
                keep_focus("#study-save");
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

    /// The edits go back into the form, so that one mistake among them can be put right.
    fn offer_to_unsave(self, former: Former, name: &str, unsaved: Form) {
        let saved = self.form.get_untracked();
        offer_undo(replacement_news(&former, name), move || {
            let Some(is_untouched) = self.form.try_with_untracked(|form| *form == saved) else { return };
            if self.restore(std::slice::from_ref(&former), Place::Buttons) && is_untouched {
                self.form.set(unsaved.clone());
            }
            keep_focus("#study-save");
        });
    }

    pub fn export(self, book: &Book, place: Place) {
        let name = file::file_name(book);
        match files::download(&name, "application/json", file::write(book, Kind::Personal).as_bytes()) {
            Ok(()) => {
                let progress = shelf().progress(&BookId::personal(&book.name), book).unwrap_or_default();
                let mut lines = vec![t!("study-exported", book = &book.name, file = name)];
                lines.extend(file::beyond_slumper(book, &progress).iter().map(say));
                self.tell(place, lines);
            }
            Err(why) => self.refuse(place, &why),
        }
    }

    fn show_faults(self, faults: &[BookError]) {
        let Some(first) = faults.first() else { return };
        self.shows_faults.set(true);
        let first = self.form.with_untracked(|form| form.explain(first));
        let why = if faults.len() > 1 { msg!("study-several-faults", first) } else { first };
        self.refuse(Place::Buttons, &why);
        focus_soon("main [aria-invalid=true]");
    }
}

#[component]
pub fn Messages(editor: Editor, place: Place) -> impl IntoView {
    let message = move || {
        let Reply { is_refusal, lines, .. } =
            editor.message.get().filter(|it| it.place == place && !it.lines.is_empty())?;
        let lines = lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view();
        Some(view! { <div class="notice" class:error=is_refusal>{lines}</div> })
    };
    view! { <div class="study-live" role="status">{message}</div> }
}
