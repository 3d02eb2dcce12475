//! The item in play: its counters, its rows, and what the player can do next.

use leptos::prelude::*;
use oracle_guess_it::{Aid, Cue, Game, Kind, Refusal, Stage, Step, Turn, clock_text, wording::Phrase};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    Play,
    blanks::{Blanks, SpecialLetters},
    entry::Entry,
    example::{self, Example},
    finished::FinishedList,
    keyboard::{self, Keyboard},
    rows::{Key, Rows, SpareRows},
};
use crate::{
    guess_it::{audio::Listen, clock::use_now},
    ui::Confirm,
};

#[component]
pub fn Board(play: Play) -> impl IntoView {
    let (is_word, keys) = (play.kind == Kind::Wordle, play.look(Game::keyboard));
    let entry = Entry::new(play, keys.is_some());
    if is_word {
        keyboard::listen(play, entry);
    }
    let open_round = Memo::new(move |_| play.look(Game::open_round));
    let item = play.look(|game| game.item().cloned()).unwrap_or_default();
    let stage = Memo::new(move |_| play.look(|game| game.turn().map(Turn::stage)));
    let finished = Memo::new(move |_| play.look_at_turn(Turn::is_finished));
    let has_more = play.look(Game::has_more);
    let aid = Memo::new(move |_| play.look(Game::offered_aid));
    let offers_audio = Memo::new(move |_| play.look(Game::offers_audio));
    let (tip_open, confirming_end) = (RwSignal::new(false), RwSignal::new(false));
    let example_open = RwSignal::new(!is_word && !example::is_seen());

    // One button takes whichever step is next, so that Enter always moves the game on.
    let main_step =
        Memo::new(move |_| if open_round.get().is_some() { Step::Check } else { play.look(Game::main_step) });
    let end = move || play.offered(|game, _| game.end());
    let go_on = move |_| {
        entry.notice.set(None);
        match main_step.get() {
            Step::Check | Step::TryAgain => entry.check(),
            Step::Next => play.offered(Game::next),
            Step::End => end(),
        }
    };
    let use_aid = move |_| match play.look(|game| Some(game.may_use_aid())) {
        Some(Ok(Aid::EndGame)) => confirming_end.set(true),
        Some(Ok(_)) => reveal(play, entry),
        Some(Err(Refusal::TooEarly(round))) => {
            // The aid unlocks once `round` is checked, when the screen shows the next round: hence the 1.
            entry.notice.set(Some(play.wording.read_value().with(Phrase::TooEarly, round.saturating_add(1))));
        }
        _ => {}
    };
    let aid_button = move || {
        let label = Phrase::aid(aid.get())?;
        Some(view! { <button type="button" class="button" on:click=use_aid>{play.say(label)}</button> })
    };
    let end_button = move || {
        (finished.get() && has_more)
            .then(|| view! { <button type="button" class="button" on:click=move |_| end()>{play.say(Phrase::EndGame)}</button> })
    };
    let tip_button = (!item.tip.is_empty()).then(|| {
        let toggle = move |_| tip_open.update(|open| *open = !*open);
        view! {
            <button type="button" class="button" aria-expanded=move || tip_open.get().to_string() on:click=toggle>
                {play.say(Phrase::Tip)}
            </button>
        }
    });
    let (text, tip, clips) = (item.shown(), item.tip, item.audio);
    let listen = move || {
        offers_audio
            .get()
            .then(|| view! { <Listen clips=clips.clone() origin=play.origin.get_value() wording=play.wording /> })
    };
    let outcome = move || {
        finished.get().then(|| {
            let label =
                play.wording.read_value().label(Phrase::outcome(play.kind, stage.get() == Some(Stage::Guessed)));
            view! { <p class="gi-outcome">{label} " " <strong lang=play.language() dir="auto">{text.clone()}</strong></p> }
        })
    };
    // Without this, a sentence that can't be guessed would hold the player for good, since progress is kept.
    let start_over = move || {
        (!play.is_marked.get()).then(|| {
            view! {
                <button type="button" class="button quiet" on:click=move |_| play.confirming_reset.set(true)>
                    {play.say(Phrase::Reset)}
                </button>
            }
        })
    };
    let close_example = move || {
        example_open.set(false);
        entry.focus(0);
    };
    let open_example = move |_| {
        example_open.set(true);
        request_animation_frame(|| {
            document().get_element_by_id("gi-example").map(|heading| heading.unchecked_into::<HtmlElement>().focus());
        });
    };
    let example_button = (!is_word).then(|| {
        view! { <button type="button" class="button quiet" on:click=open_example>{play.cue(Cue::HowToPlay)}</button> }
    });

    view! {
        {move || example_open.get().then(|| view! { <Example play close=close_example /> })}
        <div class="gi-board" data-kind=if is_word { "wordle" } else { "sentences" } style=("--rows", play.look(Game::grid_height).to_string())>
            <Counters play />
            <Rows play />
            <div class="gi-entry" node_ref=entry.area>
                // Keyed, so that each round gets fresh fields.
                <For each=move || open_round.get() key=|&round| round children=move |_| view! { <Blanks play entry /> } />
                <SpareRows play />
                <Show when=move || open_round.get().is_some()>
                    {keys.clone().map(|rows| view! { <Keyboard play entry rows /> })}
                </Show>
                <p class="visually-hidden" role="status">{entry.spoken}</p>
                <div aria-live="polite">{outcome}</div>
                {move || entry.notice.get().map(|notice| view! { <p class="gi-reminder" role="alert">{notice}</p> })}
                <div class="row gi-actions">
                    <button type="button" class="button primary" node_ref=entry.main_button on:click=go_on on:keydown=move |event| entry.key_past_the_end(&event) on:keyup=move |event| entry.hold_back_space(&event)>
                        {move || play.say(main_step.get().label(play.kind))}
                    </button>
                    {aid_button} {end_button} {tip_button} {listen}
                </div>
                <Show when=move || !entry.has_keys && open_round.get().is_some()>
                    <SpecialLetters play entry />
                </Show>
                <div aria-live="polite">
                    {move || tip_open.get().then(|| view! { <p class="gi-tip" lang=play.language() dir="auto">{tip.clone()}</p> })}
                </div>
            </div>
            <Key play />
        </div>
        <FinishedList play heading=true />
        <div class="row gi-start-over">{example_button} {start_over} {play.new_book_game("button quiet")}</div>
        <Confirm
            open=confirming_end
            title=play.say(Phrase::EndTitle)
            action=play.say(Phrase::EndConfirm)
            cancel=play.say(Phrase::EndCancel)
            on_confirm=move || play.offered(Game::use_aid)
        >
            <p>{play.say(Phrase::EndBody)}</p>
        </Confirm>
    }
    .into_any()
}

fn reveal(play: Play, entry: Entry) {
    if play.act(Game::use_aid).is_ok() {
        let wording = play.wording.read_value();
        entry.spoken.set(play.look_at_turn(|turn| {
            let answer = |blank: usize| {
                let place = wording.part(Phrase::Blank, blank + 1, turn.blanks());
                Some(format!("{place}, {} {}. ", wording.get(Phrase::Solution), turn.revealed(blank)?))
            };
            (0..turn.blanks()).filter_map(answer).collect()
        }));
        entry.focus(0);
    }
}

#[component]
fn Counters(play: Play) -> impl IntoView {
    let now = use_now();
    let time = Memo::new(move |_| clock_text(play.look_at_turn(|turn| turn.elapsed(now.get()))));
    let round = move || {
        let round = play.look(Game::open_round).unwrap_or_else(|| play.look_at_turn(Turn::round));
        let tries = play.look(Game::tries);
        play.wording
            .read_value()
            .with(Phrase::Round, tries.map_or(round.to_string(), |tries| format!("{round}/{tries}")))
    };
    let position = play.look(Game::position).map(|(number, total)| {
        view! {
            <span aria-hidden="true">{format!("{number}/{total}")}</span>
            <span class="visually-hidden">{play.wording.read_value().part(Phrase::Position, number, total)}</span>
        }
    });
    // The counters take up their space from the start, so that the blanks don't jump at the first keystroke.
    view! {
        <p class="gi-counters" class:waiting=move || !play.look(Game::has_started)>
            <span role="timer" aria-label=play.say(Phrase::Time)>{time}</span>
            <span>{round}</span>
            {position}
        </p>
    }
    .into_any()
}
