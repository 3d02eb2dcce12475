//! A game that is judged on this device. It brings a [`Sitting`] its text, and leaves for the end screen afterwards.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::{
    catalog::Series,
    engine::{Action, Place, Prompt, Puzzle, RunView, SavedRun},
    play::{Sequel, Sitting},
};
use oracle_words::{Message, Worded};

use super::game::Game;
use crate::{
    books::{Books, OpenError, use_books},
    browser,
    quiz::{
        end_address,
        scope::{Scope, use_go},
        stored::device,
    },
};

type OnOver = Box<dyn Fn(SavedRun)>;

/// Where a run's passages come from.
#[derive(Clone)]
pub enum Texts {
    Books(Scope),
    Puzzle(Arc<Puzzle>),
}

#[derive(Clone, Copy)]
struct Local {
    sitting: StoredValue<Sitting<'static>, LocalStorage>,
    series: StoredValue<Arc<Series>>,
    texts: StoredValue<Texts>,
    books: Books,
    view: RwSignal<RunView>,
    failure: RwSignal<Option<Message>>,
    on_over: StoredValue<OnOver, LocalStorage>,
}

pub fn local_game(sitting: Sitting<'static>, texts: Texts, on_over: OnOver) -> Game {
    let series = sitting.session().series().clone();
    let (replace, end) = (use_go(true), end_address(&series.id, sitting.slot()));
    let local = Local {
        view: RwSignal::new(sitting.session().view(browser::now())),
        sitting: StoredValue::new_local(sitting),
        series: StoredValue::new(series),
        texts: StoredValue::new(texts),
        books: use_books(),
        failure: RwSignal::new(None),
        on_over: StoredValue::new_local(Box::new(move |run| {
            on_over(run);
            replace(&end);
        })),
    };
    // A resumed run may be over already, and the page can't be left while it is being made.
    Effect::new(move || untrack(|| local.go_on(&|place| local.at_hand(place))));
    let on_action = Callback::new(move |action| local.act(action));
    Game::new(local.view.read_only(), on_action, local.failure.read_only(), Callback::new(move |()| local.fetch_text()))
}

impl Local {
    fn act(self, action: Action) {
        let act = |sitting: &mut Sitting| sitting.act(action, &|place| self.at_hand(place), browser::now());
        if let Some(Ok(sequel)) = self.sitting.try_update_value(act) {
            self.follow(sequel);
        }
    }

    fn go_on(self, at_hand: &dyn Fn(Place) -> Option<Prompt>) {
        if let Some(sequel) = self.sitting.try_update_value(|sitting| sitting.go_on(at_hand, browser::now())) {
            self.follow(sequel);
        }
    }

    fn follow(self, Sequel { answer, finished, .. }: Sequel) {
        self.view.set(self.sitting.with_value(|sitting| sitting.session().view(browser::now())));
        if let Some(answer) = answer {
            browser::after_frame(move || answer.note(device()));
        }
        match finished {
            Some(run) => self.on_over.with_value(|on_over| on_over(run)),
            None => self.fetch_text(),
        }
    }

    fn at_hand(self, place: Place) -> Option<Prompt> {
        match &*self.texts.read_value() {
            Texts::Books(_) => self.books.at_hand(&self.series.read_value(), place),
            Texts::Puzzle(puzzle) => puzzle.prompt(place).cloned(),
        }
    }

    /// Fetches the text that the run is waiting for or, if it has that, the next.
    fn fetch_text(self) {
        let (wanted, upcoming) =
            self.sitting.with_value(|sitting| (sitting.session().wanted(), sitting.session().run().upcoming()));
        match (self.texts.get_value(), wanted, upcoming) {
            (Texts::Books(scope), Some(place), _) => self.fetch(scope, place),
            (Texts::Books(_), None, Some(place)) => self.books.prefetch(&self.series.read_value(), place),
            // A puzzle's text is all at hand, so one that lacks some is damaged.
            (Texts::Puzzle(_), Some(_), _) => self.failure.set(Some(OpenError::Changed.message())),
            _ => {}
        }
    }

    fn fetch(self, scope: Scope, wanted: Place) {
        let series = self.series.get_value();
        self.failure.set(None);
        spawn_local(async move {
            match self.books.prompt(&series, wanted).await {
                Ok(prompt) => self.go_on(&|place| (place == wanted).then(|| prompt.clone())),
                // The screen starts again on the series as it is now, and resumes the saved run there.
                Err(OpenError::Changed) if has_changed(self.books, &series).await && !self.view.is_disposed() => {
                    scope.refresh();
                }
                Err(error) => drop(self.failure.try_set(Some(error.message()))),
            }
        });
    }
}

async fn has_changed(books: Books, series: &Series) -> bool {
    books.series(series.id.clone()).await.is_ok_and(|now| now.as_deref() != Some(series))
}
