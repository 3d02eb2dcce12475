//! The course of a game: its settings, its phases, and the answers.

use oracle_quiz::engine::{Action, Points, WallTime};
use oracle_words::Worded;
use serde::{Deserialize, Serialize};

use super::{Changed, Deal, Room, Seat, Who};
use crate::{MAX_SPEED_BONUS, Phase, Refusal, Settings};

/// What a seat has done on one question.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    number: u32,
    turn: u32,
    pub moves: Vec<Action>,
    points: Points,
    pub bonus: Points,
}

impl Play {
    pub fn pin(&self) -> Option<u32> {
        match self.moves.last()? {
            Action::PickChapter(chapter) => Some(*chapter),
            _ => None,
        }
    }

    pub fn gained(&self) -> Points {
        self.points + self.bonus
    }

    fn has_made(&self, action: &Action, shown_more: u32) -> bool {
        let times = self.moves.iter().filter(|made| *made == action).count();
        times > if *action == Action::AddWord { shown_more as usize } else { 0 }
    }
}

impl Seat {
    pub fn play(&self, number: u32) -> Option<&Play> {
        self.plays.iter().rfind(|play| play.number == number)
    }

    pub fn moves(&self, number: u32) -> &[Action] {
        self.play(number).map_or(&[], |play| &play.moves)
    }

    pub fn score_after(&self, number: u32) -> Points {
        self.plays.iter().filter(|play| play.number <= number).map(Play::gained).sum()
    }

    pub fn has_answered(&self, number: u32) -> bool {
        self.play(number).and_then(Play::pin).is_some()
    }
}

impl Room {
    /// How many questions have closed.
    pub(crate) fn closed(&self) -> u32 {
        self.number.saturating_sub((self.phase == Phase::Question).into())
    }

    pub(super) fn act(
        &mut self,
        who: Who,
        turn: u32,
        shown_more: u32,
        action: &Action,
        now: WallTime,
    ) -> Result<Changed, Refusal> {
        let (left, limit) = (self.deadline().saturating_sub(now), self.question_ms());
        let seat = self.seat_of(who).and_then(|id| self.seats.get_mut(&id)).ok_or(Refusal::NoSeat)?;
        if seat.plays.iter().any(|play| play.turn == turn && play.has_made(action, shown_more)) {
            return Ok(Changed::Nothing);
        }
        if self.phase != Phase::Question || turn != self.turn || left == 0 {
            return Err(Refusal::TooLate);
        }
        if seat.has_answered(self.number) {
            return Err(Refusal::Answered);
        }
        let moves = [seat.moves(self.number), std::slice::from_ref(action)].concat();
        let attempt = self.deal.attempt(self.number, &moves).map_err(|refused| Refusal::Move(refused.message()))?;
        let points = attempt.record().map_or(Points::ZERO, |record| record.points);
        let bonus = if self.settings.speed_bonus { speed_bonus(points, left, limit) } else { Points::ZERO };
        seat.plays.pop_if(|play| play.number == self.number);
        seat.plays.push(Play { number: self.number, turn, moves, points, bonus });
        Ok(Changed::One(who))
    }

    pub(super) fn advance(&mut self, now: WallTime) -> Changed {
        let next = match self.phase {
            Phase::Lobby | Phase::Standings => Phase::Question,
            Phase::Question => Phase::Reveal,
            Phase::Reveal if self.number < self.deal.length() => Phase::Standings,
            Phase::Reveal => Phase::Podium,
            Phase::Podium => return Changed::Nothing,
        };
        self.number += u32::from(next == Phase::Question);
        self.enter(next, now)
    }

    fn enter(&mut self, phase: Phase, now: WallTime) -> Changed {
        (self.phase, self.turn, self.since) = (phase, self.turn.wrapping_add(1), now);
        Changed::Everyone
    }

    pub(super) fn rematch(&mut self, deal: Option<&Deal>, now: WallTime) -> Result<Changed, Refusal> {
        self.deal = deal.filter(|_| self.phase == Phase::Podium).ok_or(Refusal::NotOver)?.clone();
        self.seats.values_mut().for_each(|seat| seat.plays.clear());
        self.number = 0;
        Ok(self.enter(Phase::Lobby, now))
    }

    pub(super) fn asks_otherwise(&self, new: &Settings) -> bool {
        let old = &self.settings;
        (new.level, new.passages, &new.read) != (old.level, old.passages, &old.read)
    }

    pub(super) fn set(&mut self, new: &Settings, deal: Option<&Deal>, now: WallTime) -> Result<Changed, Refusal> {
        new.check()?;
        if *new == self.settings {
            return Ok(Changed::Nothing);
        }
        let at_any_time = Settings { moves_on: new.moves_on, guests: new.guests, ..self.settings.clone() };
        if self.phase != Phase::Lobby && *new != at_any_time {
            return Err(Refusal::LobbyOnly);
        }
        if self.asks_otherwise(new) {
            self.deal = deal.ok_or(Refusal::BadRequest)?.clone();
        }
        let old = std::mem::replace(&mut self.settings, new.clone());
        if old.teams != new.teams {
            self.deal_teams();
        }
        if old.moves_on != new.moves_on && self.phase != Phase::Question {
            self.since = now;
        }
        Ok(Changed::Everyone)
    }
}

/// To the nearest whole point.
fn speed_bonus(points: Points, left: u64, limit: u64) -> Points {
    let (earned, out_of) = (u64::from(points.halves() * MAX_SPEED_BONUS) * left.min(limit), 200 * limit.max(1));
    Points::whole(((earned + out_of / 2) / out_of) as u32)
}
