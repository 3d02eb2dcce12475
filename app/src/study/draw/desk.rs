//! The state that the parts of the drawing page share.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_study::{self as study, Action, Book, BookId, ChapterState, Kind, NoDraw, Numbering, Session, StoreError};

use crate::{browser, study::stored::shelf};

#[derive(Clone, Copy)]
pub struct Desk {
    pub session: RwSignal<Session>,
    pub id: Memo<BookId>,
    pub book: Memo<Arc<Book>>,
    pub numbering: Memo<Numbering>,
    pub chooser: Memo<Vec<BookId>>,
    /// Differs from one draw to the next, even if the task doesn't.
    pub draw: Memo<(BookId, u32)>,
    pub no_draw: Memo<Option<NoDraw>>,
    pub fault: Memo<Option<StoreError>>,
    built_in: StoredValue<Vec<Book>>,
    personal: RwSignal<Result<Vec<Book>, StoreError>>,
}

impl Desk {
    /// `None` if there is no book at all.
    pub fn open(built_in: Vec<Book>) -> Option<Self> {
        let chosen = shelf().settings().chosen;
        let session =
            RwSignal::new(Session::open_wanted(chosen.as_ref(), &built_in, &shelf(), browser::random_seed())?);
        let (built_in, personal) = (StoredValue::new(built_in), RwSignal::new(shelf().books()));
        let book = Memo::new(move |_| session.read().book().clone());
        Some(Self {
            session,
            id: Memo::new(move |_| session.read().id().clone()),
            book,
            numbering: Memo::new(move |_| Numbering::of(&book.read())),
            chooser: Memo::new(move |_| {
                study::chooser(&built_in.read_value(), personal.read().as_deref().unwrap_or_default())
            }),
            draw: Memo::new(move |_| session.with(|session| (session.id().clone(), session.draws()))),
            no_draw: Memo::new(move |_| session.read().no_draw()),
            fault: Memo::new(move |_| personal.read().as_ref().err().or(session.read().fault()).cloned()),
            built_in,
            personal,
        })
    }

    /// Stores the task on show at each draw. It does so again as the page goes, since another tab may have drawn since.
    pub fn keep_bookmark(self) {
        let leave = move || self.session.read_untracked().leave_bookmark(&shelf());
        Effect::new(move || {
            self.draw.track();
            leave();
        });
        let listener = window_event_listener_untyped("pagehide", move |_| leave());
        on_cleanup(move || listener.remove());
    }

    pub fn act(self, action: Action) {
        self.session.update(|session| session.act(action, &shelf()));
    }

    pub fn choose(self, id: &BookId) {
        shelf().choose(id);
        self.open_book(id);
    }

    fn open_book(self, id: &BookId) {
        let opened = Session::open_wanted(Some(id), &self.built_in.read_value(), &shelf(), browser::random_seed());
        if let Some(session) = opened {
            self.session.set(session);
        }
    }

    /// Takes in what is stored now.
    pub fn refresh(self) {
        // Another tab may have fetched a later edition, and moved the progress to its chapters.
        let latest = shelf().remembered_built_in();
        if !latest.is_empty() && latest != *self.built_in.read_value() {
            self.built_in.set_value(latest);
            let id = self.id.get_untracked();
            if id.kind == Kind::BuiltIn {
                self.open_book(&id);
            }
        }
        self.personal.set(shelf().books());
        self.session.update(|session| session.catch_up(&self.built_in.read_value(), &shelf(), browser::random_seed()));
    }

    pub fn chapter(self, number: u32) -> Memo<ChapterState> {
        Memo::new(move |_| self.session.with(|session| session.progress().chapter(session.book(), number)))
    }

    pub fn cannot_draw(self) -> bool {
        self.no_draw.get().is_some()
    }
}
