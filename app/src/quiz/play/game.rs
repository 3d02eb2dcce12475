//! The play screen's handle on a run: views come in and actions go out, whether the device or a server judges them.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Action, BookIndex, QuestionView, RunView};
use oracle_words::Message;

use crate::quiz::stored;

#[derive(Clone, Copy)]
pub struct Game {
    pub view: ReadSignal<RunView>,
    /// Why the question's text hasn't come.
    pub failure: ReadSignal<Option<Message>>,
    /// Asks for that text again.
    pub retry: Callback<()>,
    /// Whether the player wants feedback to wait for them.
    pub waits: RwSignal<bool>,
    /// Feedback has just moved on by itself, and a tap that was meant to skip it must not answer the next question.
    pub settling: RwSignal<bool>,
    /// The seconds until a run against the clock begins, or zero.
    pub count_in: RwSignal<u32>,
    /// The player may be a guest, who can see no other page of the series. So the screen links to none.
    pub is_guest: bool,
    /// The address under which a guest fetches covers, by the book's index.
    covers: StoredValue<Option<String>>,
    /// `None` unless the game is played in a room.
    pub company: StoredValue<Option<Company>>,
    on_action: Callback<Action>,
}

/// What a room adds to the play screen. It brings the views itself, which keeps them out of the main WASM file.
#[derive(Clone)]
pub struct Company {
    /// The player has answered, and the others haven't.
    pub is_waiting: Memo<bool>,
    /// Fills the dock meanwhile.
    pub waiting: ViewFn,
    /// Everyone's pins, for the strip that shows the truth.
    pub pins: ViewFn,
    /// Stands in place of Next.
    pub onward: ViewFn,
}

impl Game {
    pub fn new(
        view: ReadSignal<RunView>,
        on_action: Callback<Action>,
        failure: ReadSignal<Option<Message>>,
        retry: Callback<()>,
    ) -> Self {
        let waits = RwSignal::new(stored::waits_after_answer());
        Self {
            view,
            failure,
            retry,
            waits,
            settling: RwSignal::new(false),
            count_in: RwSignal::new(0),
            is_guest: false,
            covers: StoredValue::new(None),
            company: StoredValue::new(None),
            on_action,
        }
    }

    /// A guest can't fetch the library's covers, so each book's is at `<covers>/<index>`. A query stays at the end.
    pub fn for_guests(self, covers: String) -> Self {
        self.covers.set_value(Some(covers));
        Self { is_guest: true, ..self }
    }

    /// Where a book's cover is, unless it is in the usual place.
    pub fn cover_address(self, book: BookIndex) -> Option<String> {
        let covers = self.covers.get_value()?;
        let (path, query) = covers.split_at(covers.find('?').unwrap_or(covers.len()));
        Some(format!("{path}/{}{query}", book.0))
    }

    /// An action that comes too late, such as a second tap, does nothing.
    pub fn send(self, action: Action) {
        self.on_action.try_run(action);
    }

    /// Reads the question, if there is one.
    pub fn question<T>(self, read: impl FnOnce(&QuestionView) -> Option<T>) -> Option<T> {
        read(self.view.read().question.as_ref()?)
    }

    /// The language of the question's book. Not reactive, since the views that use it are rebuilt for each question.
    pub fn language(self) -> TextLanguage {
        self.view.read_untracked().text_language()
    }

    /// Whether a question is waiting for its answer.
    pub fn is_open(self) -> bool {
        self.view.with(|view| view.question.is_some() && view.feedback.is_none())
    }
}
