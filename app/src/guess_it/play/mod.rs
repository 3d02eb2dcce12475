//! A set being played: from the questions before the game to its summary.

mod blanks;
mod board;
mod finished;
mod report;
mod rows;
mod setup;
mod summary;

use std::sync::Arc;

use leptos::{
    html,
    prelude::{Set as _, *},
};
use oracle_common::stored::Key;
use oracle_guess_it::{
    Choice, Game, Kind, Millis, Refusal, Set, Turn, description,
    stored::GameInProgress,
    wording::{Phrase, Wording},
    xapi::Learner,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::origin::Origin;
use crate::{
    browser::{self, storage::keeper},
    ui::Confirm,
};

/// What every part of the game's screen shares.
#[derive(Clone, Copy)]
struct Play {
    set: StoredValue<Arc<Set>>,
    kind: Kind,
    origin: StoredValue<Origin>,
    wording: StoredValue<Wording>,
    progress_key: StoredValue<Option<Key<GameInProgress>>>,
    /// `None` until the player has made the choices that the set asks for.
    game: RwSignal<Option<Game>>,
    /// Tells a game from the one before, which may have started with the same item.
    games_started: RwSignal<u32>,
    confirming_reset: RwSignal<bool>,
    /// Whose results are sent, if the site takes any.
    learner: RwSignal<Option<Learner>>,
    opened_at: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Name,
    Setup,
    Item { game: u32, item: u32 },
    Summary,
}

#[component]
pub fn Activity(set: Arc<Set>, origin: Origin, takes_results: bool) -> impl IntoView {
    let play = Play {
        set: StoredValue::new(set.clone()),
        kind: set.kind,
        wording: StoredValue::new(Wording::of(&set)),
        progress_key: StoredValue::new(origin.progress_key(&set)),
        origin: StoredValue::new(origin),
        game: RwSignal::new(None),
        games_started: RwSignal::new(0),
        confirming_reset: RwSignal::new(false),
        learner: RwSignal::new(takes_results.then(report::known_learner).flatten()),
        opened_at: browser::now(),
    };
    play.resume();

    let screen = Memo::new(move |_| match play.game.read().as_ref().map(Game::item_index) {
        _ if takes_results && play.learner.read().is_none() => Screen::Name,
        None => Screen::Setup,
        Some(Some(item)) => Screen::Item { game: play.games_started.get(), item },
        Some(None) => Screen::Summary,
    });
    let content = move || match screen.get() {
        Screen::Name => view! { <report::NameForm play done=|| () /> }.into_any(),
        Screen::Setup => view! { <setup::Setup play /> }.into_any(),
        Screen::Item { .. } => view! { <board::Board play /> }.into_any(),
        Screen::Summary => view! { <summary::SummaryView play /> }.into_any(),
    };
    let language = play.language();
    let description = Some(description::harmless(&set.description))
        .filter(|html| !html.is_empty())
        .map(|html| view! { <div class="gi-description" lang=language.clone() dir="auto" inner_html=html></div> });
    view! {
        <h1 class="gi-title" lang=language dir="auto">
            {set.title.clone()}
        </h1>
        {description}
        <div class="gi-play" lang=play.wording.read_value().language()>
            {content}
            <report::PlayingAs play />
            <Confirm
                open=play.confirming_reset
                title=play.say(Phrase::ResetTitle)
                action=play.say(Phrase::ResetConfirm)
                cancel=play.say(Phrase::ResetCancel)
                on_confirm=move || play.reset()
            >
                <p>{play.say(Phrase::ResetBody)}</p>
            </Confirm>
        </div>
    }
    .into_any()
}

impl Play {
    fn say(self, phrase: Phrase) -> String {
        self.wording.read_value().get(phrase).to_owned()
    }

    /// The language of the set's own text, if it is known.
    fn language(self) -> Option<String> {
        self.set.read_value().known_language().map(str::to_owned)
    }

    /// The way that its blanks run.
    fn direction(self) -> &'static str {
        if self.set.read_value().is_right_to_left() { "rtl" } else { "ltr" }
    }

    /// Looks at the game. A screen that is on its way out finds none, and gets the default.
    fn look<T: Default>(self, look: impl FnOnce(&Game) -> T) -> T {
        self.game.read().as_ref().map(look).unwrap_or_default()
    }

    fn look_at_turn<T: Default>(self, look: impl FnOnce(&Turn) -> T) -> T {
        self.look(|game| game.turn().map(look).unwrap_or_default())
    }

    fn act(self, act: impl FnOnce(&mut Game, Millis) -> Result<(), Refusal>) -> Result<(), Refusal> {
        act(self.game.write().as_mut().ok_or(Refusal::OutOfTurn)?, browser::now())?;
        self.save();
        Ok(())
    }

    /// A move whose button is shown only while it is possible, so a refusal is just a late second click.
    fn offered(self, act: impl FnOnce(&mut Game, Millis) -> Result<(), Refusal>) {
        self.act(act).ok();
    }

    fn save(self) {
        let Some(key) = self.progress_key.get_value() else { return };
        let progress = self.game.read_untracked().as_ref().and_then(Game::progress).cloned();
        keeper().update(&key, |stored| *stored = progress);
    }

    fn start(self, set: Arc<Set>, choice: Choice) {
        self.games_started.update(|games| *games = games.wrapping_add(1));
        self.game.set(Some(Game::new(set, choice, browser::random_seed())));
    }

    fn start_unless_asking(self) {
        let set = self.set.get_value();
        if set.starts_at_once() {
            self.start(set, Choice::All);
        }
    }

    fn resume(self) {
        let saved = self.progress_key.get_value().and_then(|key| keeper().load(&key));
        match saved.and_then(|progress| Game::resume(self.set.get_value(), progress)) {
            Some(game) => self.game.set(Some(game)),
            None => self.start_unless_asking(),
        }
    }

    fn reset(self) {
        self.game.set(None);
        self.save();
        self.start_unless_asking();
    }
}

/// Gives the focus to an element as soon as it is on the page.
fn focused<E>() -> NodeRef<E>
where
    E: html::ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let element = NodeRef::<E>::new();
    Effect::new(move || {
        if let Some(element) = element.get() {
            element.unchecked_ref::<HtmlElement>().focus().ok();
        }
    });
    element
}
