//! The state that the parts of the drawing page share.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_study::{self as study, Action, Book, BookId, ChapterState, Day, Numbering, Sitting, Step, StoreError};

use crate::{browser, study::stored::shelf};

#[derive(Clone, Copy)]
pub struct Desk {
    pub sitting: RwSignal<Sitting>,
    pub id: Memo<BookId>,
    pub book: Memo<Arc<Book>>,
    pub numbering: Memo<Numbering>,
    pub chooser: Memo<Vec<BookId>>,
    /// Differs from one draw to the next, even if the task doesn't.
    pub draw: Memo<(BookId, u32)>,
    pub fault: Memo<Option<StoreError>>,
    has_task: Memo<bool>,
    personal: RwSignal<Result<Vec<Book>, StoreError>>,
}

/// By the learner's own clock.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::at(now.get_time() - now.get_timezone_offset() * 60_000.0).unwrap_or_default()
}

impl Desk {
    /// Opens the drawing page's state. `None` if there is no book at all.
    pub fn open(built_in: Vec<Book>) -> Option<Self> {
        let sitting = RwSignal::new(Sitting::open(built_in, &shelf(), today(), browser::random_seed())?);
        let personal = RwSignal::new(shelf().books());
        let book = Memo::new(move |_| sitting.read().book().clone());
        Some(Self {
            sitting,
            id: Memo::new(move |_| sitting.read().id().clone()),
            book,
            numbering: Memo::new(move |_| Numbering::of(&book.read())),
            chooser: Memo::new(move |_| {
                study::chooser(sitting.read().built_in(), personal.read().as_deref().unwrap_or_default())
            }),
            draw: Memo::new(move |_| sitting.with(|sitting| (sitting.id().clone(), sitting.draws()))),
            fault: Memo::new(move |_| personal.read().as_ref().err().or(sitting.read().fault()).cloned()),
            has_task: Memo::new(move |_| sitting.read().shown().is_some()),
            personal,
        })
    }

    /// Stores the task on show at each draw. It does so again as the page goes, since another tab may have drawn since.
    pub fn keep_bookmark(self) {
        let leave = move || self.sitting.read_untracked().leave_bookmark(&shelf());
        Effect::new(move || {
            self.draw.track();
            leave();
        });
        let listener = window_event_listener_untyped("pagehide", move |_| leave());
        on_cleanup(move || listener.remove());
    }

    /// A phone keeps a page open for days.
    pub fn follow_the_day(self) {
        let listener = window_event_listener_untyped("visibilitychange", move |_| self.refresh());
        on_cleanup(move || listener.remove());
    }

    pub fn act(self, action: Action) {
        self.take(Step::Act(action));
    }

    pub fn take(self, step: Step) {
        self.sitting.update(|sitting| sitting.take(step, &shelf(), today()));
    }

    /// Takes in what is stored now.
    pub fn refresh(self) {
        self.personal.set(shelf().books());
        self.sitting.update(|sitting| sitting.catch_up(&shelf(), today()));
    }

    pub fn chapter(self, number: u32) -> Memo<ChapterState> {
        Memo::new(move |_| self.sitting.with(|sitting| sitting.progress().chapter(sitting.book(), number)))
    }

    pub fn cannot_draw(self) -> bool {
        !self.has_task.get()
    }
}
