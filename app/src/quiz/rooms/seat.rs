//! Connects the play screen to a player's seat in a live room.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Action, Points, RunView};
use oracle_rooms::{Phase, paths};

use super::{
    countdown::MovingOn,
    pins::{small_pins, strip_of},
    room::Room,
    standings::place,
};
use crate::{
    quiz::play::{Company, Game, Table, chapter_card},
    urls,
    words::t,
};

/// The play screen for one question.
pub fn table(room: Room) -> Option<AnyView> {
    let run = RwSignal::new(run_of(room)?);
    Effect::new(move || run_of(room).into_iter().for_each(|latest| run.set(latest)));

    // The pin that has been sent, until the server refuses it.
    let sent = RwSignal::new(None);
    Effect::new(move || {
        room.refused.track();
        sent.set(None);
    });
    let pin = Memo::new(move |_| room.with(|view| view.seat.as_ref()?.pinned).or(sent.get()));
    let on_action = Callback::new(move |action| {
        let is_open = untrack(|| room.phase() == Some(Phase::Question) && pin.get().is_none());
        // Only the room may close a question or move on, so End and Next are never sent.
        if is_open && !matches!(action, Action::End | Action::Next) {
            if let Action::PickChapter(chapter) = action {
                sent.set(Some(chapter));
            }
            room.send_for(|view| Some(view.act(action)));
        }
    });
    let covers = urls::to(&paths::covers(&room.pass.read_value()));
    let game = Game::new(run.read_only(), on_action, signal(None).0, Callback::new(|()| {})).for_guests(covers);
    game.company.set_value(Some(Company {
        is_waiting: Memo::new(move |_| pin.get().is_some()),
        waiting: ViewFn::from(move || waiting(room, pin)),
        pins: ViewFn::from(move || room.draw(small_pins)),
        onward: ViewFn::from(move || onward(room)),
    }));
    Some(view! { <Table game /> }.into_any())
}

fn run_of(room: Room) -> Option<RunView> {
    let mut run = room.with(|view| view.run())?;
    run.clock = run.clock.filter(|_| run.feedback.is_none()).map(|clock| room.as_of_now(clock));
    run.may_end = false;
    Some(run)
}

fn waiting(room: Room, pin: Memo<Option<u32>>) -> AnyView {
    let heading = move || match room.is(|view| view.seat.as_ref().is_some_and(|seat| seat.pinned.is_some())) {
        true => t!("room-pin-is-in"),
        false => t!("room-pin-on-its-way"),
    };
    let chapter = room.draw(move |view| {
        let chapter = strip_of(view)?.chapters.get(pin.get()? as usize)?;
        Some(chapter_card(chapter, TextLanguage::of(view.room.language.as_deref())))
    });
    view! {
        <div class="pinned" data-testid="pinned">
            <span class="pin"></span>
            <h2 aria-live="polite">{heading}</h2>
            <p>{chapter}</p>
            <p class="muted small">{t!("room-waiting-for-others")}</p>
        </div>
    }
    .into_any()
}

fn onward(room: Room) -> AnyView {
    let standing = room.draw(|view| {
        let seat = view.seat.as_ref()?;
        let bonus = (seat.bonus > Points::ZERO).then(|| t!("room-speed-bonus-won", points = seat.bonus.in_words()));
        Some(view! { <p class="my-place">{bonus} " " {place(view)}</p> }.into_any())
    });
    let is_host = untrack(|| room.is(|view| view.host.is_some()));
    view! { {standing} {(!is_host).then(|| view! { <MovingOn room otherwise=t!("room-host-moves-on") /> })} }.into_any()
}
