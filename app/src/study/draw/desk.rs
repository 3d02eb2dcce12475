//! The state that the parts of the drawing page share.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_study::{self as study, Action, Book, BookId, ChapterState, Kind, NoDraw, Session, StoreError};

use crate::{
    browser,
    study::stored::{self, shelf},
};

#[derive(Clone, Copy)]
pub struct Desk {
    pub session: RwSignal<Session>,
    pub id: Memo<BookId>,
    pub book: Memo<Arc<Book>>,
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
        let session = RwSignal::new(open_session(&built_in, shelf().settings().chosen.as_ref())?);
        let (built_in, personal) = (StoredValue::new(built_in), RwSignal::new(shelf().books()));
        Some(Self {
            session,
            id: Memo::new(move |_| session.read().id().clone()),
            book: Memo::new(move |_| session.read().book().clone()),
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

    pub fn act(self, action: Action) {
        self.session.update(|session| session.act(action, &shelf()));
    }

    pub fn choose(self, id: &BookId) {
        stored::choose(id);
        self.switch_to(Some(id));
    }

    /// Takes in what is stored now.
    pub fn refresh(self) {
        self.personal.set(shelf().books());
        if self.chooser.read_untracked().contains(&self.id.get_untracked()) {
            self.act(Action::Refresh);
        } else {
            self.switch_to(None);
        }
    }

    pub fn chapter(self, number: u32) -> Memo<ChapterState> {
        Memo::new(move |_| self.session.with(|session| session.progress().chapter(session.book(), number)))
    }

    pub fn cannot_draw(self) -> bool {
        self.no_draw.get().is_some()
    }

    fn switch_to(self, id: Option<&BookId>) {
        if let Some(session) = self.built_in.with_value(|built_in| open_session(built_in, id)) {
            self.session.set(session);
        }
    }
}

fn open_session(built_in: &[Book], wanted: Option<&BookId>) -> Option<Session> {
    let personal = shelf().books().unwrap_or_default();
    let chooser = study::chooser(built_in, &personal);
    let id = study::opening_book(&chooser, wanted)?;
    let books = if id.kind == Kind::Personal { &personal } else { built_in };
    let book = books.iter().find(|book| book.name == id.name)?;
    Some(Session::open(id.kind, book.clone(), &shelf(), browser::random_seed()))
}
