//! The timing of what a room does by itself, without a command from anyone.

use oracle_quiz::engine::{ClockView, WallTime};

use super::{Changed, Room, Who};
use crate::{IDLE_HOURS, MAX_AGE_HOURS, Phase, Presence, RESTART_GRACE_MS, REVEAL_MS, SEAT_GRACE_MS, STANDINGS_MS};

const HOUR_MS: u64 = 3_600_000;

impl Room {
    /// When to apply [`Event::Due`](super::Event::Due), unless something else happens first.
    pub fn due(&self, presence: &Presence) -> Option<WallTime> {
        match self.phase {
            Phase::Question => Some(self.all_answered(presence).unwrap_or(WallTime::MAX).min(self.deadline())),
            _ => self.pause(presence).map(|(_, end)| end),
        }
    }

    /// When the room is to be cleared away.
    pub fn expiry(&self) -> WallTime {
        let after = |start: WallTime, hours: u32| start.saturating_add(u64::from(hours) * HOUR_MS);
        after(self.used, IDLE_HOURS).min(after(self.made, MAX_AGE_HOURS))
    }

    pub(crate) fn clock(&self, presence: &Presence, now: WallTime) -> Option<ClockView> {
        let (start, end) =
            if self.phase == Phase::Question { (self.since, self.deadline()) } else { self.pause(presence)? };
        let until_end = |from: WallTime| u32::try_from(end.saturating_sub(from)).unwrap_or(u32::MAX);
        Some(ClockView::running(until_end(start), until_end(now.max(start))))
    }

    pub(super) fn question_ms(&self) -> u64 {
        u64::from(self.settings.seconds) * 1000
    }

    pub(super) fn deadline(&self) -> WallTime {
        self.since.saturating_add(self.question_ms())
    }

    /// When nobody will be left to wait for. `None` while a connected player is thinking, and before the first answer.
    fn all_answered(&self, presence: &Presence) -> Option<WallTime> {
        let mut waited_until = 0;
        for (&id, seat) in self.seats.iter().filter(|(_, seat)| !seat.has_answered(self.number)) {
            // A newcomer's stream opens a moment after their seat is given.
            let given_up = presence.given_up_at(self.who_sits(id))?.max(seat.joined.saturating_add(SEAT_GRACE_MS));
            waited_until = given_up.max(waited_until);
        }
        self.seats.values().any(|seat| seat.has_answered(self.number)).then_some(waited_until)
    }

    /// The start and end of a phase that passes by itself. With nobody connected a room waits, so that a network
    /// that fails costs one question and not the game.
    fn pause(&self, presence: &Presence) -> Option<(WallTime, WallTime)> {
        let length = match self.phase {
            Phase::Reveal if presence.is_watched() => REVEAL_MS,
            Phase::Standings if presence.is_watched() => STANDINGS_MS,
            _ => return None,
        };
        let start = self.since.max(presence.watched_since);
        let host_gone = if self.settings.moves_on { 0 } else { presence.given_up_at(Who::Host)? };
        Some((start, host_gone.max(start.saturating_add(length.into()))))
    }

    /// The time that the server was down doesn't count.
    pub(super) fn restart(&mut self, now: WallTime) -> Changed {
        let most_spent = self.question_ms().saturating_sub(RESTART_GRACE_MS);
        self.since = now.saturating_sub(self.latest.saturating_sub(self.since).min(most_spent));
        self.latest = now;
        Changed::Everyone
    }
}
