//! A game that is judged on this device. Fetches the text for a [`Sitting`], and opens the end screen afterwards.

use std::{rc::Rc, sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::{
    catalog::Series,
    engine::{Action, ChapterManifest, Phase, Place, PlaceKind, Prompt, Puzzle, RunView, SavedRun},
    play::{Overtaken, Sequel, Sitting},
};
use oracle_words::{Message, Worded};

use super::game::Game;
use crate::{
    books::{Books, OpenError, use_books},
    browser::{self, storage},
    quiz::{
        end_address,
        scope::{Scope, use_go},
        stored::device,
    },
};

pub type OnOver = Rc<dyn Fn(SavedRun)>;

/// A run against the clock counts down from this before its first question shows.
const COUNT_IN: u32 = 3;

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
    /// In an abridged series: the book whose opening words were last asked for, and those words once they have come.
    openings: StoredValue<(Option<u32>, Vec<String>)>,
    failure: RwSignal<Option<Message>>,
    on_over: StoredValue<OnOver, LocalStorage>,
    /// Goes to the screen that follows the run.
    leave: StoredValue<Box<dyn Fn()>, LocalStorage>,
    reopen: Trigger,
}

/// `reopen` is set off when another tab has played on, and the sitting is out of date.
pub fn local_game(sitting: Sitting<'static>, texts: Texts, on_over: OnOver, reopen: Trigger) -> Game {
    let series = sitting.session().series().clone();
    let (replace, end) = (use_go(true), end_address(&series.id, sitting.slot()));
    let local = Local {
        view: RwSignal::new(sitting.session().view(browser::now())),
        openings: StoredValue::new((None, Vec::new())),
        sitting: StoredValue::new_local(sitting),
        series: StoredValue::new(series),
        texts: StoredValue::new(texts),
        books: use_books(),
        failure: RwSignal::new(None),
        on_over: StoredValue::new_local(on_over),
        leave: StoredValue::new_local(Box::new(move || replace(&end))),
        reopen,
    };
    storage::on_change(move || {
        if let Some(overtaken) = local.sitting.try_with_value(Sitting::overtaken).flatten() {
            local.catch_up(overtaken);
        }
    });
    let on_action = Callback::new(move |action| local.act(action));
    let retry = Callback::new(move |()| local.fetch_text());
    let game = Game::new(local.view.read_only(), on_action, local.failure.read_only(), retry);
    if local.view.with_untracked(|view| view.clock.is_some_and(|clock| !clock.is_running && clock.left == clock.limit))
    {
        game.count_in.set(COUNT_IN);
    }
    // This is an effect because a resumed run may be over already, and a page can't navigate while it is built.
    Effect::new(move || match game.count_in.get() {
        0 => untrack(|| local.go_on(&|place| local.at_hand(place))),
        left => set_timeout(move || _ = game.count_in.try_set(left - 1), Duration::from_secs(1)),
    });
    game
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

    fn follow(self, Sequel { answer, finished, overtaken, .. }: Sequel) {
        if let Some(overtaken) = overtaken {
            return self.catch_up(overtaken);
        }
        self.fetch_openings();
        self.show();
        if let Some(answer) = answer {
            browser::after_frame(move || answer.note(device()));
        }
        match finished {
            Some(run) => {
                self.on_over.get_value()(run);
                self.leave.with_value(|leave| leave());
            }
            None => self.fetch_text(),
        }
    }

    fn show(self) {
        let mut view = self.sitting.with_value(|sitting| sitting.session().view(browser::now()));
        self.openings.with_value(|(_, openings)| view.fill_openings(openings));
        self.view.set(view);
    }

    /// Fetches the chapters' opening words while the player names the book. The chapter step doesn't wait for them.
    fn fetch_openings(self) {
        let (place, has_sheet) = self.sitting.with_value(|sitting| {
            let run = sitting.session().run();
            (run.question().place, run.sheet().is_some())
        });
        let is_latest = move || self.openings.try_with_value(|(book, _)| *book == Some(place.book)) == Some(true);
        if has_sheet || place.kind == PlaceKind::Blank || is_latest() {
            return;
        }
        self.openings.set_value((Some(place.book), Vec::new()));
        let series = self.series.get_value();
        let lacking =
            series.manifest.book(place.book).filter(|it| it.chapters.iter().any(ChapterManifest::is_abridged));
        let Some(text) = lacking.map(|book| book.text_hash()) else { return };
        spawn_local(async move {
            let openings = self.books.openings(series.id.clone(), text).await;
            if is_latest() {
                self.openings.set_value((Some(place.book), openings));
                if self.sitting.with_value(|sitting| sitting.session().run().phase()) == Phase::Chapter {
                    self.show();
                }
            }
        });
    }

    fn catch_up(self, overtaken: Overtaken) {
        match overtaken {
            Overtaken::PlayedOn => self.reopen.notify(),
            Overtaken::Ended => self.leave.with_value(|leave| leave()),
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
        let (wanted, upcoming) = self.sitting.with_value(|sitting| {
            let run = sitting.session().run();
            (sitting.session().wanted(), run.upcoming().filter(|_| run.sheet().is_none()))
        });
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

pub async fn has_changed(books: Books, series: &Series) -> bool {
    books.series(series.id.clone()).await.is_ok_and(|now| now.as_deref() != Some(series))
}
