//! The server functions for dailies and challenges.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use oracle_quiz::{
    challenge::{Challenge, Draft, Offer, Replied, Reply},
    daily::{Board, Calendar, Daily, Day, Submission},
    engine::ChallengeId,
    scores::Name,
};

use crate::api::{ApiError, Timed};

pub trait RoundsBackend: Send + Sync {
    fn calendar(&self, series: &str) -> Result<Option<Calendar>, ApiError>;
    fn daily(&self, series: &str, day: Day) -> Result<Daily, ApiError>;
    fn daily_board(&self, series: &str, day: Day, own: Option<&Name>) -> Result<Board, ApiError>;
    fn enter_daily(&self, submission: &Submission) -> Result<Board, ApiError>;
    fn challenge(&self, id: ChallengeId) -> Result<Option<Challenge>, ApiError>;
    fn make_challenge(&self, draft: Draft) -> Result<ChallengeId, ApiError>;
    fn reply(&self, id: ChallengeId, reply: Reply) -> Result<Replied, ApiError>;
}

#[cfg(feature = "ssr")]
async fn call<T: Send + 'static>(
    work: impl FnOnce(&(dyn RoundsBackend + 'static)) -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    crate::api::call::<dyn RoundsBackend, T>(work).await
}

#[server(name = GetCalendar, endpoint = "daily/calendar", input = GetUrl, client = Timed)]
pub async fn calendar(series: String) -> Result<Option<Calendar>, ApiError> {
    call(move |rounds| rounds.calendar(&series)).await
}

#[server(name = GetDaily, endpoint = "daily/puzzle", input = GetUrl, client = Timed)]
pub async fn daily(series: String, day: Day) -> Result<Daily, ApiError> {
    call(move |rounds| rounds.daily(&series, day)).await
}

#[server(name = GetDailyBoard, endpoint = "daily/board", input = GetUrl, client = Timed)]
pub async fn daily_board(series: String, day: Day, own: Option<Name>) -> Result<Board, ApiError> {
    call(move |rounds| rounds.daily_board(&series, day, own.as_ref())).await
}

#[server(name = EnterDaily, endpoint = "daily/enter", input = Json, client = Timed)]
#[allow(dead_code, reason = "only programs and older pages call it")]
pub async fn enter_daily(submission: Submission) -> Result<Board, ApiError> {
    call(move |rounds| rounds.enter_daily(&submission)).await
}

/// Like [`enter_daily`], but it refuses a name that has an entry from another attempt.
#[server(name = ClaimPlace, endpoint = "daily/claim", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn claim_place(submission: Submission) -> Result<(), ApiError> {
    use oracle_quiz::daily::NotEntered;
    use oracle_words::Worded;

    crate::api::call_once::<dyn RoundsBackend>(move |rounds| {
        let Submission { series, day, name, .. } = &submission;
        let has_name = |board: Board| board.entries.iter().any(|entry| entry.is_own);
        if has_name(rounds.daily_board(series, *day, Some(name))?) {
            return Err(ApiError::Refused(NotEntered::NameTaken(name.clone()).message()));
        }
        has_name(rounds.enter_daily(&submission)?).then_some(()).ok_or(ApiError::Refused(NotEntered::Full.message()))
    })
    .await
}

#[server(name = GetOffer, endpoint = "challenge/invitation", input = GetUrl, client = Timed)]
pub async fn offer(id: ChallengeId) -> Result<Option<Offer>, ApiError> {
    call(move |rounds| Ok(rounds.challenge(id)?.and_then(|challenge| challenge.offer()))).await
}

#[server(name = GetChallenge, endpoint = "challenge/puzzle", input = GetUrl, client = Timed)]
pub async fn challenge(id: ChallengeId) -> Result<Challenge, ApiError> {
    let gone = || ApiError::Refused(oracle_words::msg!("round-challenge-gone"));
    call(move |rounds| rounds.challenge(id)?.ok_or_else(gone)).await
}

#[server(name = MakeChallenge, endpoint = "challenge/make", input = Json, client = Timed)]
pub async fn make_challenge(draft: Draft) -> Result<ChallengeId, ApiError> {
    call(move |rounds| rounds.make_challenge(draft)).await
}

#[server(name = SendReply, endpoint = "challenge/reply", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn reply(id: ChallengeId, reply: Reply) -> Result<Replied, ApiError> {
    call(move |rounds| rounds.reply(id, reply)).await
}
