//! Answers the app's server functions about dailies and challenges.

use std::{sync::Arc, time::Instant};

use axum::http::request::Parts;
use leptos::prelude::with_context;
use oracle_app::{api::ApiError, quiz::rounds::RoundsBackend};
use oracle_edge::{RateLimit, Visitor};
use oracle_games::{
    catalog::has_boards,
    challenge::{Challenge, Draft, Replied, Reply},
    daily::{Board, Calendar, Daily, Day, Submission},
    quiz::ChallengeId,
    scores::Name,
};
use oracle_rounds::{RoundError, Rounds, Timestamp};
use oracle_store::StoreError;
use oracle_words::{Worded, msg};

use crate::state::AppState;

/// One request. It notes who is asking, since the calls run on another thread, away from the request's context.
pub struct Visit {
    state: Arc<AppState>,
    visitor: Option<Visitor>,
}

impl Visit {
    pub fn new(state: Arc<AppState>) -> Self {
        Self { state, visitor: with_context(|request: &Parts| request.extensions.get().copied()).flatten() }
    }

    fn ask<T>(&self, call: impl FnOnce(&Rounds, Timestamp) -> Result<T, RoundError>) -> Result<T, ApiError> {
        call(&self.state.rounds.rounds, Timestamp::now()).map_err(for_player)
    }

    fn admit(&self, limit: &RateLimit) -> Result<(), ApiError> {
        let visitor = self.visitor.ok_or_else(|| ApiError::Unavailable(msg!("round-unknown-sender")))?;
        let taken = limit.take(visitor, Instant::now());
        taken.map_err(|wait| ApiError::Unavailable(msg!("round-too-many", seconds = wait.seconds)))
    }
}

impl RoundsBackend for Visit {
    fn calendar(&self, series: &str) -> Result<Option<Calendar>, ApiError> {
        require_daily(series)?;
        self.ask(|rounds, now| rounds.calendar(series, now))
    }

    fn daily(&self, series: &str, day: Day) -> Result<Daily, ApiError> {
        require_daily(series)?;
        self.ask(|rounds, now| rounds.daily(series, day, now))
    }

    fn daily_board(&self, series: &str, day: Day, own: Option<&Name>) -> Result<Board, ApiError> {
        self.ask(|rounds, _| Ok(rounds.store.daily_board(series, day, own)?))
    }

    fn enter_daily(&self, submission: &Submission) -> Result<Board, ApiError> {
        self.admit(&self.state.rounds.attempts)?;
        self.ask(|rounds, now| rounds.enter_daily(submission, now))
    }

    fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>, ApiError> {
        self.ask(|rounds, _| Ok(rounds.store.challenge(id.into())?))
    }

    fn make_challenge(&self, draft: Draft) -> Result<ChallengeId, ApiError> {
        self.admit(&self.state.rounds.challenges)?;
        self.ask(|rounds, now| rounds.make_challenge(draft, now)).map(ChallengeId::from)
    }

    fn reply(&self, id: ChallengeId, reply: Reply) -> Result<Replied, ApiError> {
        self.admit(&self.state.rounds.attempts)?;
        self.ask(|rounds, now| rounds.reply(id.into(), reply, now))
    }
}

/// No puzzle is then ever drawn, so there is none to enter an attempt at.
fn require_daily(series: &str) -> Result<(), ApiError> {
    if has_boards(series) { Ok(()) } else { Err(ApiError::Refused(msg!("mix-unranked"))) }
}

/// The server's own faults go to the log, where the host can act on them.
fn for_player(error: RoundError) -> ApiError {
    match error {
        RoundError::Refused(_) | RoundError::Run(_) | RoundError::Draft(_) => {
            return ApiError::Refused(error.message());
        }
        RoundError::Books(_) => {}
        RoundError::Store(StoreError::NoRoomForChallenge) => tracing::warn!("{error}"),
        RoundError::Store(_) | RoundError::Dice(_) => tracing::error!("{error}"),
    }
    ApiError::Unavailable(error.message())
}
