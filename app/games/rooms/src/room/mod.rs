//! A room, as a state machine: the same events at the same times give the same room.

mod clock;
mod game;
mod seats;

use std::{collections::BTreeMap, sync::Arc};

use oracle_quiz::{
    catalog::BookFile,
    engine::{SharedSheet, WallTime},
};
pub(crate) use seats::Seat;
use serde::{Deserialize, Serialize};

use crate::{Code, Command, Door, Pass, Phase, Refusal, SeatId, Secret, Settings};

/// The passages of a game.
pub type Deal = Arc<SharedSheet>;

/// A host who plays is still `Host`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Host,
    Seat(SeatId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Join {
        token: Secret,
        key: Secret,
        name: String,
    },
    Command {
        who: Who,
        command: Command,
        /// See [`Room::wants_deal`].
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deal: Option<Deal>,
    },
    /// The time that [`Room::due`] named has come.
    Due,
    /// The server has started again.
    Restart,
}

/// Whose screens an event has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    /// The event was a repeat that changed nothing, so it needn't be stored.
    Nothing,
    /// This one's, and the host's list.
    One(Who),
    Everyone,
    /// The room is to be deleted.
    Closed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    host: Pass,
    pub(crate) settings: Settings,
    pub(crate) deal: Deal,
    pub(crate) is_locked: bool,
    pub(crate) seats: BTreeMap<SeatId, Seat>,
    seats_given: u32,
    host_seat: Option<SeatId>,
    pub(crate) phase: Phase,
    pub(crate) turn: u32,
    pub(crate) number: u32,
    made: WallTime,
    /// When the clock of this phase started.
    since: WallTime,
    /// When the last event came.
    latest: WallTime,
    /// The same, but for restarts.
    used: WallTime,
}

impl Room {
    /// The deal must be drawn to these settings, which must have passed their [check](Settings::check).
    pub fn new(host: Pass, settings: Settings, deal: Deal, now: WallTime) -> Self {
        Self {
            host,
            settings,
            deal,
            is_locked: false,
            seats: BTreeMap::new(),
            seats_given: 0,
            host_seat: None,
            phase: Phase::Lobby,
            turn: 0,
            number: 0,
            made: now,
            since: now,
            latest: now,
            used: now,
        }
    }

    pub fn apply(&mut self, event: &Event, now: WallTime) -> Result<Changed, Refusal> {
        let changed = match event {
            Event::Join { token, key, name } => self.join(token, key, name, now)?,
            Event::Command { who, command, deal } => self.obey(*who, command, deal.as_ref(), now)?,
            Event::Due if self.phase == Phase::Lobby => Changed::Nothing,
            Event::Due => self.advance(now),
            Event::Restart => return Ok(self.restart(now)),
        };
        if changed != Changed::Nothing {
            (self.latest, self.used) = (now, now);
        }
        Ok(changed)
    }

    fn obey(&mut self, who: Who, command: &Command, deal: Option<&Deal>, now: WallTime) -> Result<Changed, Refusal> {
        match command {
            Command::Act { turn, shown_more, action } => self.act(who, *turn, *shown_more, action, now),
            Command::SetTeam { seat, team } => self.set_team(who, *seat, *team),
            Command::Leave => {
                Ok(self.seat_of(who).map_or(Changed::Nothing, |seat| self.remove(seat, Changed::One(who))))
            }
            _ if who != Who::Host => Err(Refusal::HostOnly),
            Command::Play { name } => self.seat_host(name, now),
            Command::Go { turn } | Command::Rematch { turn } if *turn != self.turn => Ok(Changed::Nothing),
            Command::Go { .. } if self.phase == Phase::Lobby && self.seats.is_empty() => Err(Refusal::NoPlayers),
            Command::Go { .. } => Ok(self.advance(now)),
            Command::Rematch { .. } => self.rematch(deal, now),
            Command::Set(settings) => self.set(settings, deal, now),
            Command::Lock(is_locked) if *is_locked == self.is_locked => Ok(Changed::Nothing),
            Command::Lock(is_locked) => {
                self.is_locked = *is_locked;
                Ok(Changed::Everyone)
            }
            Command::Rename { seat, name } => self.rename(*seat, name),
            Command::Remove(seat) => Ok(self.remove(*seat, Changed::Everyone)),
            Command::Close => Ok(Changed::Closed),
        }
    }

    /// The settings to draw new passages to, if the command needs them. They then go in its [`Event`].
    pub fn wants_deal(&self, who: Who, command: &Command) -> Option<Settings> {
        match (who, command, self.phase) {
            (Who::Host, Command::Rematch { turn }, Phase::Podium) if *turn == self.turn => Some(self.settings.clone()),
            (Who::Host, Command::Set(new), Phase::Lobby) if new.check().is_ok() && self.asks_otherwise(new) => {
                Some(new.clone())
            }
            _ => None,
        }
    }

    pub fn code(&self) -> &Code {
        &self.host.code
    }

    pub fn series_id(&self) -> &str {
        &self.deal.series().id
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The pass that has this token, and whose it is.
    pub fn holder(&self, token: &Secret) -> Option<(Who, Pass)> {
        if self.host.token == *token {
            return Some((Who::Host, self.host.clone()));
        }
        let (&id, seat) = self.seats.iter().find(|(_, seat)| seat.token == *token)?;
        Some((Who::Seat(id), Pass::new(self.code().clone(), seat.token.clone(), seat.key.clone())))
    }

    pub fn watcher(&self, key: &Secret) -> Option<Who> {
        let seat = || self.seats.iter().find(|(_, seat)| seat.key == *key).map(|(&id, _)| Who::Seat(id));
        if self.host.key == *key { Some(Who::Host) } else { seat() }
    }

    /// Whether they are still in the room.
    pub fn has(&self, who: Who) -> bool {
        who == Who::Host || self.seat_of(who).is_some()
    }

    /// A guest is somebody who hasn't signed in to a site that has a password.
    pub fn admits(&self, is_guest: bool) -> Result<(), Refusal> {
        if is_guest && !self.settings.guests { Err(Refusal::SignIn) } else { Ok(()) }
    }

    pub fn door(&self) -> Result<Door, Refusal> {
        self.has_room()?;
        let series_name = self.deal.series().name.clone();
        Ok(Door { series_name, players: self.seats.len() as u32, has_begun: self.phase != Phase::Lobby })
    }

    /// `None` unless the book is in play and has one.
    pub fn cover(&self, book: u32) -> Option<BookFile> {
        self.deal.series().books.get(book as usize).filter(|_| self.deal.is_in_play(book))?.cover()
    }
}
