//! A set being played: from the questions before the game to its summary.

mod blanks;
mod board;
mod entry;
mod example;
mod finished;
mod keeping;
mod keyboard;
mod report;
mod rows;
mod setup;
mod summary;

use std::sync::Arc;

use leptos::{html, prelude::*};
use oracle_guess_it::{
    Cue, Game, Kind, Millis, Progress, Set, Turn, description,
    wording::{Phrase, Wording},
    xapi::Learner,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{games::GameKey, origin::Origin};
use crate::{
    browser::{self, storage},
    ui::Confirm,
};

/// What every part of the game's screen shares.
#[derive(Clone, Copy)]
struct Play {
    set: StoredValue<Arc<Set>>,
    kind: Kind,
    origin: StoredValue<Origin>,
    wording: StoredValue<Wording>,
    progress_key: StoredValue<Option<GameKey>>,
    /// What this tab last read or wrote there.
    last_stored: StoredValue<Option<Progress>>,
    /// `None` until the player has made the choices that the set asks for.
    game: RwSignal<Option<Game>>,
    /// Tells a game from the one before, which may have started with the same item.
    games_shown: RwSignal<u32>,
    /// Whether this tab has just brought about the summary, and so is the one to send its result.
    has_new_result: StoredValue<bool>,
    offers_undo: StoredValue<bool>,
    confirming_reset: RwSignal<bool>,
    is_marked: Signal<bool>,
    /// Whose results are sent, if the site takes any.
    learner: RwSignal<Option<Learner>>,
    /// When this game was started, or taken up again.
    began_at: StoredValue<Millis>,
    /// What the time of a result is counted from.
    opened_at: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Name,
    Setup,
    Item { game: u32, item: u32 },
    Summary { game: u32 },
}

#[component]
pub fn Activity(
    set: Arc<Set>,
    origin: Origin,
    takes_results: bool,
    /// For a page that follows the game as it is played.
    #[prop(optional)]
    game: RwSignal<Option<Game>>,
    /// Whether the game counts for a teacher. It then can't be started over, which would give more tries.
    #[prop(optional)]
    is_marked: Signal<bool>,
) -> impl IntoView {
    let play = Play {
        set: StoredValue::new(set.clone()),
        kind: set.kind,
        wording: StoredValue::new(Wording::for_player(&set, oracle_words::language())),
        progress_key: StoredValue::new(None),
        last_stored: StoredValue::new(None),
        origin: StoredValue::new(origin),
        game,
        games_shown: RwSignal::new(0),
        has_new_result: StoredValue::new(false),
        offers_undo: StoredValue::new(false),
        confirming_reset: RwSignal::new(false),
        is_marked,
        learner: RwSignal::new(takes_results.then(report::known_learner).flatten()),
        began_at: StoredValue::new(browser::now()),
        opened_at: browser::now(),
    };
    let account = Memo::new(move |_| play.learner.read().as_ref().map(|learner| learner.id.clone()));
    if !takes_results || account.read_untracked().is_some() {
        play.open();
    }
    // Each name has its own game. An item that a player typed belongs to all who are at the device.
    let open_theirs = move |_: &Option<String>, _: Option<&Option<String>>, _: Option<()>| {
        if play.progress_key.read_value().is_some() || play.game.read_untracked().is_none() {
            play.leave();
            play.open();
        }
    };
    Effect::watch(move || account.get(), open_theirs, false);
    storage::on_change(move || play.catch_up());
    on_cleanup(move || play.leave());

    let screen = Memo::new(move |_| match play.game.read().as_ref().map(Game::item_index) {
        _ if play.games_shown.get() == 0 => Screen::Name,
        None => Screen::Setup,
        Some(Some(item)) => Screen::Item { game: play.games_shown.get(), item },
        Some(None) => Screen::Summary { game: play.games_shown.get() },
    });
    let content = move || match screen.get() {
        Screen::Name => view! { <report::NameForm play done=|| () /> }.into_any(),
        Screen::Setup => view! { <setup::Setup play /> }.into_any(),
        Screen::Item { .. } => view! { <board::Board play /> }.into_any(),
        Screen::Summary { .. } => view! { <summary::SummaryView play /> }.into_any(),
    };
    let language = play.language();
    // A game from the books is described in our words, and not in the book's.
    let is_ours = matches!(*play.origin.read_value(), Origin::Books(_));
    let described_in = if is_ours { Some(play.wording.read_value().language().to_owned()) } else { language.clone() };
    let description = Some(description::harmless(&set.description))
        .filter(|html| !html.is_empty())
        .map(|html| view! { <div class="gi-description" lang=described_in dir="auto" inner_html=html></div> });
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

    fn cue(self, cue: Cue) -> String {
        self.wording.read_value().cue(cue).to_owned()
    }

    /// The language of the set's own text, if it is known.
    fn language(self) -> Option<String> {
        self.set.read_value().known_language().map(str::to_owned)
    }

    /// The way that its blanks run.
    fn direction(self) -> &'static str {
        if self.set.read_value().is_right_to_left() { "rtl" } else { "ltr" }
    }

    /// For a game from the books, a link to another.
    fn new_book_game(self, class: &'static str) -> Option<AnyView> {
        let Origin::Books(game) = self.origin.get_value() else { return None };
        Some(view! { <a class=class href=game.another().address()>{self.say(Phrase::NewGame)}</a> }.into_any())
    }

    /// Looks at the game. A screen that is on its way out finds none, and gets the default.
    fn look<T: Default>(self, look: impl FnOnce(&Game) -> T) -> T {
        self.game.read().as_ref().map(look).unwrap_or_default()
    }

    fn look_at_turn<T: Default>(self, look: impl FnOnce(&Turn) -> T) -> T {
        self.look(|game| game.turn().map(look).unwrap_or_default())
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
