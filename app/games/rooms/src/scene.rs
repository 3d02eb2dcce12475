//! A room at one moment, as its screens see it. What many screens share is worked out once.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use oracle_common::csv::{Cell, Csv};
use oracle_quiz::engine::{Attempt, ClockView, Points, Record, WallTime};
use oracle_words::{Catalogue, Message, msg, player_catalogue};

use crate::{
    HostView, Phase, Player, Presence, RevealView, Room, RoomView, SeatId, SeatView, TOP_PLAYERS, Team, View, Who,
    room::Seat, team_name,
};

pub struct Scene<'a> {
    room: &'a Room,
    presence: &'a Presence,
    clock: Option<ClockView>,
    /// Best first.
    order: Vec<SeatId>,
    /// Each seat's score and rank.
    standings: HashMap<SeatId, (Points, u32)>,
}

impl<'a> Scene<'a> {
    pub fn new(room: &'a Room, presence: &'a Presence, now: WallTime) -> Self {
        let ranked = ranked(room.seats.iter().map(|(&id, seat)| (id, seat.score_after(room.closed()))));
        Self {
            room,
            presence,
            clock: room.clock(presence, now),
            order: ranked.iter().map(|(id, ..)| *id).collect(),
            standings: ranked.into_iter().map(|(id, score, rank)| (id, (score, rank))).collect(),
        }
    }

    /// All of one screen. A server that feeds many joins the parts itself, so that it writes each shared part once.
    pub fn view(&self, who: Who) -> View {
        let attempt = self.attempt(who);
        View {
            room: self.room(),
            question: attempt.as_ref().and_then(Attempt::question),
            seat: self.seat(who, attempt.as_ref()),
            host: self.host(who),
        }
    }

    pub fn room(&self) -> RoomView {
        let room = self.room;
        let bystander = self.attempt_of(None);
        let shown = if room.phase == Phase::Question { 0 } else { TOP_PLAYERS };
        RoomView {
            code: room.code().clone(),
            series_id: room.series_id().into(),
            series_name: room.deal.series().name.clone(),
            settings: room.settings.clone(),
            is_locked: room.is_locked,
            phase: room.phase,
            turn: room.turn,
            number: room.number,
            length: room.deal.length(),
            language: bystander.as_ref().map_or_else(|| self.language_of_recap(), Attempt::language),
            clock: self.clock,
            players: room.seats.len() as u32,
            answered: room.seats.values().filter(|seat| seat.has_answered(room.number)).count() as u32,
            reveal: bystander.and_then(|attempt| attempt.record()).map(|truth| RevealView { truth, pins: self.pins() }),
            top: self.players().take(shown).collect(),
            teams: self.teams(),
        }
    }

    /// The attempt of `who` at the current question, as far as they are allowed to know it.
    pub fn attempt(&self, who: Who) -> Option<Attempt<'a>> {
        self.attempt_of(self.room.seat_of(who).and_then(|id| self.room.seats.get(&id)))
    }

    fn attempt_of(&self, seat: Option<&Seat>) -> Option<Attempt<'a>> {
        let Room { deal, number, phase, .. } = self.room;
        let moves = seat.map(|seat| seat.moves(*number)).unwrap_or_default();
        match phase {
            // The engine would judge the pin at once.
            Phase::Question if seat.is_some_and(|seat| seat.has_answered(*number)) => {
                deal.attempt(*number, moves.split_last()?.1).ok()
            }
            Phase::Question => deal.attempt(*number, moves).ok(),
            Phase::Reveal => deal.attempt(*number, moves).ok().map(Attempt::closed),
            _ => None,
        }
    }

    /// The view of the seat that `who` has. `attempt` is what [`Self::attempt`] gave for them.
    pub fn seat(&self, who: Who, attempt: Option<&Attempt>) -> Option<SeatView> {
        let (room, id) = (self.room, self.room.seat_of(who)?);
        let (seat, player) = (room.seats.get(&id)?, self.player(id)?);
        let (play, is_open) = (seat.play(room.number), room.phase == Phase::Question);
        Some(SeatView {
            pinned: play.and_then(|play| play.pin()),
            bonus: play.filter(|_| !is_open).map_or(Points::ZERO, |play| play.bonus),
            recap: if room.phase == Phase::Podium { self.recap(seat) } else { Vec::new() },
            run: attempt.map(|attempt| attempt.view(player.score, self.clock.filter(|_| is_open))),
            player,
        })
    }

    pub fn host(&self, who: Who) -> Option<HostView> {
        (who == Who::Host).then(|| HostView { players: self.players().collect() })
    }

    /// A row for each player, with the points of each question that has closed. One with no answer is left empty.
    pub fn results_csv(&self) -> String {
        self.results_csv_in(player_catalogue())
    }

    /// [`Self::results_csv`], with headings and teams' names from `words`.
    pub fn results_csv_in(&self, words: &Catalogue) -> String {
        let (teams, numbers) = (self.teams(), 1..=self.room.closed());
        let text = |message: Message| Cell::from(words.word(&message));
        let figure = |points: Points| Cell::from(f64::from(points.halves()) / 2.0);
        let mut heads = vec![msg!("rooms-csv-rank"), msg!("rooms-csv-name"), msg!("rooms-csv-score")];
        if !teams.is_empty() {
            heads.extend([msg!("rooms-csv-team"), msg!("rooms-csv-team-score")]);
        }
        heads.extend(numbers.clone().map(|number| msg!("rooms-csv-passage", number)));
        let mut csv = Csv::default();
        csv.row(heads.into_iter().map(text));
        for player in self.players() {
            let seat = self.room.seats.get(&player.id);
            let gained = |number| Some(figure(seat?.play(number).filter(|play| play.pin().is_some())?.gained()));
            let mut row = vec![player.rank.into(), player.name.into(), figure(player.score)];
            if let Some(team) = teams.iter().find(|team| Some(team.team) == player.team) {
                row.extend([text(team_name(team.team)), figure(team.score)]);
            }
            csv.row(row.into_iter().chain(numbers.clone().map(|number| gained(number).into())));
        }
        csv.finish()
    }

    fn recap(&self, seat: &Seat) -> Vec<Record> {
        let record = |number| self.room.deal.attempt(number, seat.moves(number)).ok()?.closed().record();
        (1..=self.room.number).filter_map(record).collect()
    }

    fn language_of_recap(&self) -> Option<String> {
        let Room { deal, number, phase, .. } = self.room;
        let language_of = |number| deal.attempt(number, &[]).ok()?.language();
        let first = (*phase == Phase::Podium).then(|| language_of(1)).flatten()?;
        (2..=*number).all(|other| language_of(other).as_ref() == Some(&first)).then_some(first)
    }

    fn players(&self) -> impl Iterator<Item = Player> {
        self.order.iter().filter_map(|&id| self.player(id))
    }

    fn player(&self, id: SeatId) -> Option<Player> {
        let room = self.room;
        let (seat, &(score, rank)) = (room.seats.get(&id)?, self.standings.get(&id)?);
        let judged = seat.play(room.number).filter(|_| room.phase != Phase::Question);
        Some(Player {
            id,
            name: seat.name.clone(),
            team: seat.team,
            score,
            rank,
            gained: judged.map_or(Points::ZERO, |play| play.gained()),
            pin: judged.and_then(|play| play.pin()),
            has_answered: seat.has_answered(room.number),
            is_connected: self.presence.is_here(room.who_sits(id)),
        })
    }

    fn pins(&self) -> Vec<(u32, u32)> {
        let mut pins = BTreeMap::new();
        for chapter in self.room.seats.values().filter_map(|seat| seat.play(self.room.number)?.pin()) {
            *pins.entry(chapter).or_default() += 1;
        }
        pins.into_iter().collect()
    }

    fn teams(&self) -> Vec<Team> {
        let mean = |team: u32| {
            let members = self.room.seats.iter().filter(|(_, seat)| seat.team == Some(team));
            let scores = members.filter_map(|(id, _)| self.standings.get(id)).map(|(score, _)| score.halves());
            let (count, total) = scores.fold((0, 0), |(count, total), halves| (count + 1, total + halves));
            ((team, count), Points::from_halves((total + count / 2) / count.max(1)))
        };
        let teams = ranked((0..self.room.settings.teams).map(mean));
        teams.into_iter().map(|((team, members), score, rank)| Team { team, members, score, rank }).collect()
    }
}

/// Best first, with ranks such as 1, 2, 2, 4. Equals keep their order.
fn ranked<T>(scores: impl Iterator<Item = (T, Points)>) -> Vec<(T, Points, u32)> {
    let mut scores: Vec<_> = scores.collect();
    scores.sort_by_key(|(_, score)| Reverse(*score));
    let mut above = None;
    let rank = |(place, (item, score))| {
        above.take_if(|(other, _)| *other != score);
        (item, score, above.get_or_insert((score, place)).1)
    };
    (1..).zip(scores).map(rank).collect()
}
