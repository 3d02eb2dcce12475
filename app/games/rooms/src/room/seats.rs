//! Who is in a room: joining, names and teams.

use oracle_quiz::{engine::WallTime, scores::Name};
use oracle_words::Worded;
use serde::{Deserialize, Serialize};

use super::{Changed, Room, Who, game::Play};
use crate::{MAX_PLAYERS, Phase, Refusal, SeatId, Secret};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub token: Secret,
    pub key: Secret,
    pub name: String,
    /// See [`Name::key`].
    name_key: String,
    pub team: Option<u32>,
    pub joined: WallTime,
    /// The seat's play on each question of this game on which it has made a move, in order.
    pub plays: Vec<Play>,
}

impl Room {
    pub(crate) fn seat_of(&self, who: Who) -> Option<SeatId> {
        match who {
            Who::Host => self.host_seat,
            Who::Seat(id) => self.seats.contains_key(&id).then_some(id),
        }
    }

    pub(crate) fn who_sits(&self, seat: SeatId) -> Who {
        if self.host_seat == Some(seat) { Who::Host } else { Who::Seat(seat) }
    }

    pub(super) fn has_room(&self) -> Result<(), Refusal> {
        if self.is_locked { Err(Refusal::Locked) } else { self.has_free_seat() }
    }

    fn has_free_seat(&self) -> Result<(), Refusal> {
        if self.seats.len() < MAX_PLAYERS as usize { Ok(()) } else { Err(Refusal::Full) }
    }

    pub(super) fn join(&mut self, token: &Secret, key: &Secret, name: &str, now: WallTime) -> Result<Changed, Refusal> {
        if self.holder(token).is_some() {
            return Ok(Changed::Nothing);
        }
        self.has_room()?;
        Ok(Changed::One(Who::Seat(self.add_seat(token.clone(), key.clone(), name, now)?)))
    }

    pub(super) fn seat_host(&mut self, name: &str, now: WallTime) -> Result<Changed, Refusal> {
        if let Some(seat) = self.host_seat {
            return self.rename(seat, name);
        }
        self.has_free_seat()?;
        self.host_seat = Some(self.add_seat(self.host.token.clone(), self.host.key.clone(), name, now)?);
        Ok(Changed::One(Who::Host))
    }

    fn add_seat(&mut self, token: Secret, key: Secret, name: &str, now: WallTime) -> Result<SeatId, Refusal> {
        let id = SeatId(self.seats_given);
        let (name, name_key) = self.free_name(name, id)?;
        let members = |team| self.seats.values().filter(|seat| seat.team == Some(team)).count();
        let team = (0..self.settings.teams).min_by_key(|&team| members(team));
        self.seats_given = id.0.checked_add(1).ok_or(Refusal::Full)?;
        self.seats.insert(id, Seat { token, key, name, name_key, team, joined: now, plays: Vec::new() });
        Ok(id)
    }

    /// The name, tidied, and its key.
    fn free_name(&self, typed: &str, wanted_by: SeatId) -> Result<(String, String), Refusal> {
        let name = Name::new(typed).map_err(|error| Refusal::Name(error.message()))?;
        let key = name.key();
        if self.seats.iter().any(|(&id, seat)| id != wanted_by && seat.name_key == key) {
            return Err(Refusal::NameTaken);
        }
        Ok((name.as_str().into(), key))
    }

    pub(super) fn rename(&mut self, id: SeatId, name: &str) -> Result<Changed, Refusal> {
        let named = self.free_name(name, id)?;
        let seat = self.seats.get_mut(&id).ok_or(Refusal::NoSuchPlayer)?;
        (seat.name, seat.name_key) = named;
        Ok(Changed::Everyone)
    }

    pub(super) fn remove(&mut self, id: SeatId, changed: Changed) -> Changed {
        self.host_seat.take_if(|seat| *seat == id);
        self.seats.remove(&id).map_or(Changed::Nothing, |_| changed)
    }

    pub(super) fn set_team(&mut self, who: Who, id: SeatId, team: u32) -> Result<Changed, Refusal> {
        match who {
            Who::Seat(own) if own != id => return Err(Refusal::HostOnly),
            Who::Seat(_) if self.phase != Phase::Lobby => return Err(Refusal::LobbyOnly),
            _ if team >= self.settings.teams => return Err(Refusal::Teams),
            _ => {}
        }
        let seat = self.seats.get_mut(&id).ok_or(Refusal::NoSuchPlayer)?;
        Ok(match seat.team.replace(team) {
            before if before == Some(team) => Changed::Nothing,
            _ if who == Who::Host => Changed::Everyone,
            _ => Changed::One(who),
        })
    }

    pub(super) fn deal_teams(&mut self) {
        for (place, seat) in (0_u32..).zip(self.seats.values_mut()) {
            seat.team = place.checked_rem(self.settings.teams);
        }
    }
}
