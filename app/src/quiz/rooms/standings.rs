//! The standings of a room: who is ahead.

use leptos::prelude::*;
use oracle_quiz::engine::Points;
use oracle_rooms::{Player, Team, View, team_name};

use super::{
    room::Room,
    screen::{fraction, stage},
};
use crate::words::{figure, say, t};

/// A player or a team, as a table or the podium shows it.
pub struct Entrant {
    pub rank: u32,
    pub name: String,
    pub score: Points,
    team: Option<u32>,
    gained: Points,
    is_mine: bool,
}

/// The best players, and the screen's own player if they aren't among them.
pub fn players(view: &View) -> Vec<Entrant> {
    let me = view.seat.as_ref().map(|seat| &seat.player);
    let behind = me.filter(|me| view.room.top.iter().all(|player| player.id != me.id));
    let entrant = |player: &Player| Entrant {
        rank: player.rank,
        name: player.name.clone(),
        score: player.score,
        team: player.team,
        gained: player.gained,
        is_mine: me.is_some_and(|me| me.id == player.id),
    };
    view.room.top.iter().chain(behind).map(entrant).collect()
}

pub fn teams(view: &View) -> Vec<Entrant> {
    let mine = view.seat.as_ref().and_then(|seat| seat.player.team);
    let entrant = |team: &Team| Entrant {
        rank: team.rank,
        name: say(&team_name(team.team)),
        score: team.score,
        team: Some(team.team),
        gained: Points::ZERO,
        is_mine: mine == Some(team.team),
    };
    view.room.teams.iter().filter(|team| team.members > 0).map(entrant).collect()
}

/// The place of the screen's own player, in words.
pub fn place(view: &View) -> Option<String> {
    Some(t!("room-your-place", rank = view.seat.as_ref()?.player.rank, players = view.room.players))
}

pub fn standings(room: Room, below: AnyView) -> AnyView {
    let tables = room.draw(|view| {
        let content = view! {
            <h2>{t!("room-standings", number = view.room.number, length = view.room.length)}</h2>
            {place(view).map(|place| view! { <p class="my-place">{place}</p> })}
            <div class="ladders">
                {ladder(t!("room-teams-by-mean"), &teams(view), true)}
                {ladder(t!("room-players"), &players(view), true)}
            </div>
        };
        Some(content.into_any())
    });
    stage("standings", (tables, below).into_any())
}

/// A ranked list, in which each score is a bar.
pub fn ladder(title: String, entrants: &[Entrant], shows_gains: bool) -> Option<AnyView> {
    let best = entrants.first()?.score.halves();
    let rows = entrants.iter().map(|entrant| {
        let gained = (shows_gains && entrant.gained > Points::ZERO).then(|| t!("room-gained", points = entrant.gained));
        view! {
            <li data-team=entrant.team aria-current=entrant.is_mine.then_some("true") style=("--share", fraction(entrant.score.halves(), best))>
                <span class="ladder-rank">{entrant.rank}</span>
                " " <bdi>{entrant.name.clone()}</bdi>
                " " <span class="ladder-gain">{gained}</span>
                " " <b>{figure(entrant.score)}</b>
            </li>
        }
    });
    let ladder = view! {
        <div class="ladder">
            <h3 class="eyebrow">{title.clone()}</h3>
            <ol aria-label=title>{rows.collect_view()}</ol>
        </div>
    };
    Some(ladder.into_any())
}
