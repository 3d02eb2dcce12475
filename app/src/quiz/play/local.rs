//! Joins a [`Session`] to the browser: fetches its text, saves it, and leaves for the end screen when it is over.

use std::{sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::{
    catalog::Series,
    engine::{Action, Phase, Place, Prompt, Puzzle, RunView, SavedRun, Session},
};
use oracle_words::{Message, Worded};

use super::game::Game;
use crate::{
    books::{Books, OpenError, use_books},
    browser,
    quiz::{
        Slot, journal,
        scope::{Scope, use_go},
        stored,
    },
};

/// The history is large, so an answer is added once its feedback is on the screen.
const NOTING_DELAY: Duration = Duration::from_millis(60);

/// Where a run's passages come from.
#[derive(Clone)]
pub enum Texts {
    Books(Scope),
    Puzzle(Arc<Puzzle>),
}

#[derive(Clone, Copy)]
struct Local {
    session: RwSignal<Session>,
    view: RwSignal<RunView>,
    failure: RwSignal<Option<Message>>,
    books: Books,
    texts: StoredValue<Texts>,
}

/// A game that is judged on this device.
pub fn local_game(session: Session, slot: Slot, texts: Texts, on_over: Box<dyn Fn(SavedRun)>) -> Game {
    let local = Local {
        view: RwSignal::new(session.view(browser::now())),
        session: RwSignal::new(session),
        failure: RwSignal::new(None),
        books: use_books(),
        texts: StoredValue::new(texts),
    };
    local.note_every_answer();
    local.save_every_change(slot, on_over);
    local.fetch_text_as_needed();
    let (on_action, retry) =
        (Callback::new(move |action| local.act(action)), Callback::new(move |()| local.fetch_wanted()));
    Game::new(local.view.read_only(), on_action, local.failure.read_only(), retry)
}

impl Local {
    fn series(self) -> Arc<Series> {
        self.session.read_untracked().series().clone()
    }

    fn act(self, action: Action) {
        self.session.try_maybe_update(|session| {
            let taken = session.act(action, browser::now()).is_ok();
            if let Some(place) = session.wanted()
                && let Some(prompt) = self.texts.read_value().at_hand(self.books, session.series(), place)
            {
                session.supply(place, prompt, browser::now());
            }
            (taken, ())
        });
        self.show();
    }

    fn show(self) {
        if let Some(view) = self.session.try_with_untracked(|session| session.view(browser::now())) {
            self.view.set(view);
        }
    }

    fn note_every_answer(self) {
        Effect::new(move |before: Option<u32>| {
            let session = self.session.read();
            let asked = session.run().standing().asked;
            let is_new = before.is_some_and(|before| before < asked);
            if let Some(record) = session.saved().records.last().filter(|_| is_new).cloned() {
                let series = session.series().clone();
                let note = move || {
                    journal::change_history(&series.id, |history| history.add_answer(&series, &record, browser::now()))
                };
                set_timeout(note, NOTING_DELAY);
            }
            asked
        });
    }

    fn save_every_change(self, slot: Slot, on_over: Box<dyn Fn(SavedRun)>) {
        let replace = use_go(true);
        Effect::new(move || {
            let session = self.session.read();
            if session.run().phase() != Phase::Over {
                return stored::set_run(session.saved(), slot);
            }
            let saved = session.saved().clone();
            drop(session);
            let address = crate::quiz::end_address(&saved.series, slot);
            // First, since it frees the room that the rest needs.
            stored::forget_run(&saved.series, slot);
            journal::change_history(&saved.series, |history| history.add_run(&saved, browser::now()));
            on_over(saved);
            replace(&address);
        });
    }

    fn fetch_text_as_needed(self) {
        let places = Memo::new(move |_| self.session.with(|session| (session.wanted(), session.run().upcoming())));
        Effect::new(move || match places.get() {
            (Some(_), _) => self.fetch_wanted(),
            (None, Some(upcoming)) => self.fetch_ahead(upcoming),
            (None, None) => {}
        });
    }

    fn fetch_ahead(self, place: Place) {
        if let Texts::Books(_) = self.texts.get_value() {
            self.books.prefetch(&self.series(), place);
        }
    }

    fn fetch_wanted(self) {
        let Some(place) = self.session.read_untracked().wanted() else { return };
        let (series, texts) = (self.series(), self.texts.get_value());
        self.failure.set(None);
        spawn_local(async move {
            match texts.prompt(self.books, &series, place).await {
                Ok(prompt) => {
                    self.session.try_update(|session| session.supply(place, prompt, browser::now()));
                    self.show();
                }
                // The screen starts again on the series as it is now, and resumes the saved run there.
                Err(OpenError::Changed) if has_changed(self.books, &series).await && !self.session.is_disposed() => {
                    if let Texts::Books(scope) = texts {
                        scope.refresh();
                    }
                }
                Err(error) => drop(self.failure.try_set(Some(error.message()))),
            }
        });
    }
}

impl Texts {
    fn at_hand(&self, books: Books, series: &Series, place: Place) -> Option<Prompt> {
        match self {
            Self::Books(_) => books.at_hand(series, place),
            Self::Puzzle(puzzle) => puzzle.prompt(place).cloned(),
        }
    }

    async fn prompt(&self, books: Books, series: &Arc<Series>, place: Place) -> Result<Prompt, OpenError> {
        match self {
            Self::Books(_) => books.prompt(series, place).await,
            Self::Puzzle(puzzle) => puzzle.prompt(place).cloned().ok_or(OpenError::Changed),
        }
    }
}

async fn has_changed(books: Books, series: &Series) -> bool {
    books.series(series.id.clone()).await.is_ok_and(|now| now.as_deref() != Some(series))
}
