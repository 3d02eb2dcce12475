//! What a host can do about players.

use leptos::prelude::*;
use oracle_rooms::{Command, Player, SeatId, team_name};

use super::{ask::Ask, room::Room, screen::trouble, settings::choice};
use crate::{
    quiz::stored,
    words::{say, t},
};

#[component]
pub fn Players(room: Room) -> impl IntoView {
    let picked = RwSignal::new(None::<SeatId>);
    let find = move |id: SeatId| room.with(|view| view.host.as_ref()?.players.iter().find(|it| it.id == id).cloned());
    // The form gives way to the list once its player has a new name, or has gone.
    let edited = Memo::new(move |_| picked.get().and_then(find).map(|player| (player.id, player.name)));
    Effect::new(move |before: Option<Option<(SeatId, String)>>| {
        let now = edited.get();
        if before.flatten().is_some() {
            picked.set(None);
        }
        now
    });
    move || match edited.get().and_then(|(id, _)| untrack(|| find(id))) {
        Some(player) => untrack(|| editor(room, player, picked)),
        None => untrack(|| list(room, picked)),
    }
}

fn list(room: Room, picked: RwSignal<Option<SeatId>>) -> AnyView {
    let rows = room.draw(move |view| {
        let mut players: Vec<_> = view.host.as_ref()?.players.iter().collect();
        // In the order that they came, so that no row moves from under a finger.
        players.sort_by_key(|player| player.id);
        let rows = players.into_iter().map(|player| {
            let id = player.id;
            let notes = [player.team.map(|team| say(&team_name(team))), (!player.is_connected).then(|| t!("room-away"))];
            view! {
                <li>
                    <bdi>{player.name.clone()}</bdi>
                    " " <span class="muted small">{notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
                    <button type="button" class="button quiet" aria-label=t!("room-change-player", name = &player.name) on:click=move |_| picked.set(Some(id))>
                        {t!("room-change")}
                    </button>
                </li>
            }
        });
        let count = view.room.players;
        Some(view! { <h3 class="eyebrow">{t!("room-here", count)}</h3> <ul class="roll">{rows.collect_view()}</ul> }.into_any())
    });
    let is_locked = Memo::new(move |_| room.is(|view| view.room.is_locked));
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=is_locked on:change=move |event| room.send(Command::Lock(event_target_checked(&event))) />
            {t!("room-lock")}
        </label>
        {trouble(room)}
        {rows}
    }
    .into_any()
}

fn editor(room: Room, player: Player, picked: RwSignal<Option<SeatId>>) -> AnyView {
    let seat = player.id;
    let rename = Callback::new(move |name| room.send(Command::Rename { seat, name }));
    let teams = room.with(|view| Some(view.room.settings.teams)).unwrap_or(0);
    let team = player.team.map(|mine| {
        let options = (0..teams).map(|team| (team, say(&team_name(team)))).collect();
        choice(t!("room-team"), options, mine, Box::new(move |team| room.send(Command::SetTeam { seat, team })))
    });
    view! {
        <Ask id="new-name" label=t!("room-name") action=t!("room-rename") initial=Some(player.name.clone()) fault=room.fault on_answer=rename />
        {team}
        <p class="muted small">{t!("room-remove-warning")}</p>
        <div class="row">
            <button type="button" class="button danger" on:click=move |_| room.send(Command::Remove(seat))>
                {t!("room-remove", name = player.name)}
            </button>
            <button type="button" class="button quiet" on:click=move |_| picked.set(None)>{t!("room-all-players")}</button>
        </div>
    }
    .into_any()
}

/// Asks for the name under which the host plays, and clears `is_open` once they have a seat.
pub fn take_seat(room: Room, is_open: RwSignal<bool>) -> AnyView {
    Effect::new(move || {
        if room.is(|view| view.seat.is_some()) {
            is_open.set(false);
        }
    });
    let on_answer = Callback::new(move |name| room.send(Command::Play { name }));
    view! {
        <p class="muted small">{t!("room-play-too-note")}</p>
        <Ask id="host-name" label=t!("room-your-name") action=t!("room-join") initial=stored::name() fault=room.fault on_answer />
    }
    .into_any()
}
