//! The host's screen: the TV or, for a host who plays, the play screen. Under either is the bar of controls.

use std::sync::Arc;

use leptos::prelude::*;
use oracle_quiz::catalog::Series;
use oracle_rooms::{Code, Command, Phase, Reach, Refusal, View, paths, stored::Role};
use oracle_words::{Worded, msg};

use super::{
    calls,
    countdown::MovingOn,
    lobby::{host_lobby, join_address},
    passes,
    player::table_or,
    players::{Players, take_seat},
    podium::podium,
    room::Room,
    screen::{Theme, dead_end, follow, room_page, trouble},
    settings::SettingsForm,
    standings::standings,
    tv,
};
use crate::{
    books::use_books,
    ui::{ClosableDialog, Confirm, Load},
    urls,
    words::{t, t_view},
};

#[component]
pub fn HostPage() -> impl IntoView {
    room_page(hosting)
}

fn hosting(code: Code, theme: Theme) -> AnyView {
    let Some(pass) = passes::find(&code, Role::Host) else {
        let join = view! { <a class="button primary" href=urls::join_room(&code)>{t!("room-join-as-player")}</a> };
        return dead_end(msg!("room-not-hosted-here"), Some(join.into_any()));
    };
    let outside = move |why: Refusal| {
        let back = theme.get_untracked().map_or_else(urls::home, |series| urls::series(&series));
        let back = view! { <a class="button primary" href=back>{t!("room-back-to-books")}</a> };
        dead_end(if why == Refusal::NoSuchRoom { msg!("room-closed") } else { why.message() }, Some(back.into_any()))
    };
    follow(Room::connect(pass), theme, host_screen, outside)
}

fn host_screen(room: Room) -> AnyView {
    let (books, id) = (use_books(), room.with(|view| Some(view.room.series_id.clone())).unwrap_or_default());
    // Both are asked for again once the server is back, since it may have been started anew to let phones in.
    let is_cut_off = Memo::new(move |_| room.is_cut_off.get());
    let (series, reach) = (Load::in_browser(move || books.series(id.clone())), Load::in_browser(calls::reach));
    Effect::new(move |was_cut_off: Option<bool>| {
        if !is_cut_off.get() && was_cut_off == Some(true) {
            series.reload();
            reach.reload();
        }
        is_cut_off.get()
    });
    let (series, reach) = (Signal::derive(move || series.get().flatten()), Signal::derive(move || reach.get()));
    let screen = move |room, phase| match phase {
        Phase::Lobby => host_lobby(room, reach),
        Phase::Question => tv::question(room),
        Phase::Reveal => tv::reveal(room, series),
        Phase::Standings => standings(room, ().into_any()),
        Phase::Podium => {
            let address = urls::to(&paths::results(&room.pass.read_value()));
            podium(room, view! { <a class="button" href=address download>{t!("room-download")}</a> }.into_any())
        }
    };
    view! { {table_or(room, screen)} <Controls room series reach /> }.into_any()
}

/// The label of the main button.
fn next_step(view: &View) -> String {
    match view.room.phase {
        Phase::Lobby => t!("room-start"),
        Phase::Question => t!("room-close-question"),
        Phase::Reveal if view.room.number >= view.room.length => t!("room-to-podium"),
        Phase::Reveal => t!("room-to-standings"),
        Phase::Standings | Phase::Podium => t!("room-next-passage"),
    }
}

#[component]
fn Controls(room: Room, series: Signal<Option<Arc<Series>>>, reach: Signal<Option<Reach>>) -> impl IntoView {
    let (sets, manages, closes) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(false));
    let phase = Memo::new(move |_| room.phase());
    let is = move |wanted| phase.get() == Some(wanted);
    let go = move |_| room.send_for(|view| Some(view.go()));
    let rematch = move |_| room.send_for(|view| Some(Command::Rematch { turn: view.room.turn }));
    let label = move || room.with(|view| Some(next_step(view)));
    let invitation = move || {
        (!is(Phase::Lobby)).then(|| {
            let code = view! { <strong data-testid="room-code">{room.pass.read_value().code.to_string()}</strong> };
            t_view!("room-join-at", address = join_address(reach.get()); code = code)
        })
    };
    let (joins, is_seated) = (RwSignal::new(false), Memo::new(move |_| room.is(|view| view.seat.is_some())));
    let close = move |_| {
        sets.set(false);
        closes.set(true);
    };
    view! {
        <div class="host-bar" class:asking=move || is(Phase::Question)>
            <p class="late-invitation">{invitation}</p>
            {move || (is(Phase::Reveal) || is(Phase::Standings)).then(|| view! { <MovingOn room /> })}
            <button type="button" class="button quiet" on:click=move |_| sets.set(true)>{t!("room-settings")}</button>
            <button type="button" class="button quiet" on:click=move |_| manages.set(true)>{t!("room-players")}</button>
            <button type="button" class="button quiet" hidden=move || is_seated.get() || !is(Phase::Lobby) on:click=move |_| joins.set(true)>
                {t!("room-play-too")}
            </button>
            <button type="button" class="button go" class:primary=move || !is(Phase::Question) data-testid="room-go" hidden=move || is(Phase::Podium) on:click=go>
                {label}
            </button>
            // A button of its own, so that one extra press of the main button doesn't dismiss the podium.
            <button type="button" class="button go primary" hidden=move || !is(Phase::Podium) on:click=rematch>
                {t!("room-rematch")}
            </button>
        </div>
        <ClosableDialog open=sets title=t!("room-settings") dismiss=t!("room-dialog-done")>
            {move || sets.get().then(|| view! { <SettingsForm room series /> {trouble(room)} })}
            <button type="button" class="button danger" on:click=close>{t!("room-close")}</button>
        </ClosableDialog>
        <ClosableDialog open=manages title=t!("room-players") dismiss=t!("room-dialog-done")>
            {move || manages.get().then(|| view! { <Players room /> })}
        </ClosableDialog>
        <ClosableDialog open=joins title=t!("room-play-too") dismiss=t!("room-dialog-done")>
            {move || joins.get().then(|| take_seat(room, joins))}
        </ClosableDialog>
        <Confirm open=closes title=t!("room-close-title") action=t!("room-close") on_confirm=move || room.send(Command::Close)>
            <p>{t!("room-close-warning")}</p>
        </Confirm>
    }
    .into_any()
}
