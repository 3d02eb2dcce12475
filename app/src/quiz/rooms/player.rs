//! A player's screen.

use leptos::prelude::*;
use oracle_rooms::{Command, Phase, team_name};

use super::{
    countdown::MovingOn,
    lobby::{names, terms},
    podium::podium,
    room::Room,
    screen::{head, stage, way_home},
    seat::table,
    spoilers::unless_spoiled,
    standings::standings,
};
use crate::words::{say, t};

pub fn player_screen(room: Room) -> AnyView {
    unless_spoiled(room, |room| table_or(room, between_questions))
}

/// The play screen while a seat has a question, and else the `other` screen for the phase.
pub fn table_or(room: Room, other: impl Fn(Room, Phase) -> AnyView + Send + 'static) -> AnyView {
    #[derive(Clone, Copy, PartialEq)]
    enum Scene {
        /// A question and its truth, by the turn on which it was asked.
        Table(u32),
        Other(Phase, u32),
    }
    let scene = Memo::new(move |_| {
        room.with(|view| {
            let (phase, turn) = (view.room.phase, view.room.turn);
            Some(match (phase, &view.seat) {
                (Phase::Question, Some(_)) => Scene::Table(turn),
                (Phase::Reveal, Some(_)) => Scene::Table(turn.saturating_sub(1)),
                _ => Scene::Other(phase, turn),
            })
        })
    });
    (move || {
        let scene = scene.get()?;
        untrack(|| match scene {
            Scene::Table(_) => table(room),
            Scene::Other(phase, _) => Some((head(room), other(room, phase)).into_any()),
        })
    })
    .into_any()
}

fn between_questions(room: Room, phase: Phase) -> AnyView {
    match phase {
        Phase::Lobby => stage("player-lobby", lobby(room)),
        Phase::Podium => {
            let after = view! { <p class="moving-on">{t!("room-stay-for-rematch")}</p> {way_home()} };
            podium(room, after.into_any())
        }
        _ => standings(room, view! { <MovingOn room otherwise=t!("room-host-moves-on") /> }.into_any()),
    }
}

fn lobby(room: Room) -> AnyView {
    let welcome = room.draw(|view| {
        let name = &view.seat.as_ref()?.player.name;
        let content = view! {
            <div class="ornament"></div>
            <h2>{t!("room-welcome", name)}</h2>
            <p class="lede">{t!("room-starts-soon")}</p>
            <p>{t!("room-how-to-play")}</p>
            <p class="room-terms">{terms(&view.room.settings)}</p>
        };
        Some(content.into_any())
    });
    view! {
        {welcome}
        {room.draw(move |_| team_choice(room))}
        {names(room)}
        <button type="button" class="button quiet" on:click=move |_| room.send(Command::Leave)>
            {t!("room-leave")}
        </button>
    }
    .into_any()
}

fn team_choice(room: Room) -> Option<AnyView> {
    let (seat, mine, teams) = room.with(|view| {
        let player = &view.seat.as_ref()?.player;
        Some((player.id, player.team?, view.room.settings.teams))
    })?;
    let choices = (0..teams).map(|team| {
        let choose = move |_| room.send(Command::SetTeam { seat, team });
        view! {
            <button type="button" class="button" data-team=team aria-pressed=(team == mine).to_string() on:click=choose>
                {say(&team_name(team))}
            </button>
        }
    });
    let choices = choices.collect_view();
    Some(
        view! { <div class="row centre team-choice" role="group" aria-label=t!("room-your-team")>{choices}</div> }
            .into_any(),
    )
}
