//! Who is connected. It is not stored: after a restart everyone is expected back.

use std::collections::{HashMap, HashSet};

use oracle_quiz::engine::WallTime;

use crate::{Room, Who};

/// How long a question waits for a player whose connection has dropped, as in a reload.
pub const SEAT_GRACE_MS: u64 = 5_000;
/// How long a room waits for its host before it moves on by itself.
pub const HOST_GRACE_MS: u64 = 20_000;
/// How long everyone has to come back after a restart. An open question has at least this much time left.
pub const RESTART_GRACE_MS: u64 = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Presence {
    here: HashSet<Who>,
    expected_until: HashMap<Who, WallTime>,
    /// When the room last went from empty to watched.
    pub(crate) watched_since: WallTime,
}

impl Presence {
    pub fn after_restart(room: &Room, now: WallTime) -> Self {
        let everyone = room.seats.keys().map(|&seat| Who::Seat(seat)).chain([Who::Host]);
        Self { expected_until: everyone.map(|who| (who, now + RESTART_GRACE_MS)).collect(), ..Self::default() }
    }

    pub fn arrive(&mut self, who: Who, now: WallTime) {
        if self.here.is_empty() {
            self.watched_since = now;
        }
        self.here.insert(who);
        self.expected_until.remove(&who);
    }

    /// Their last screen has gone.
    pub fn depart(&mut self, who: Who, now: WallTime) {
        self.here.remove(&who);
        self.expected_until.retain(|_, until| *until > now);
        self.expected_until.insert(who, now + if who == Who::Host { HOST_GRACE_MS } else { SEAT_GRACE_MS });
    }

    pub fn is_here(&self, who: Who) -> bool {
        self.here.contains(&who)
    }

    pub(crate) fn is_watched(&self) -> bool {
        !self.here.is_empty()
    }

    /// The time at which the room stops waiting for `who`. `None` while they are connected.
    pub(crate) fn given_up_at(&self, who: Who) -> Option<WallTime> {
        (!self.is_here(who)).then(|| self.expected_until.get(&who).copied().unwrap_or(0))
    }
}
