//! A friend's run on its way to a challenge. Sending it twice is harmless: a player's first attempt stands.

use oracle_quiz::{
    challenge::{Attempt, Challenge},
    engine::ChallengeId,
};
use oracle_words::msg;

use crate::{
    api::ApiError,
    outbox,
    quiz::journal,
    quiz::rounds::calls::{self, SendReply},
    urls,
};

pub fn parcel_id(id: ChallengeId) -> String {
    format!("challenge:{id}")
}

/// Sends the player's run, unless the server or the outbox has it.
pub fn send(challenge: &Challenge) {
    let id = challenge.puzzle.challenge_id();
    let unsent = journal::ledger().entry(id).and_then(|entry| entry.unsent.clone());
    let Some(reply) = unsent.filter(|_| outbox::find(&parcel_id(id)).is_none()) else { return };
    let points = own_attempt(challenge).map(|attempt| attempt.score()).unwrap_or_default().in_words();
    let mut parcel = outbox::parcel(parcel_id(id), &SendReply { id, reply }, msg!("challenge-run-missing", points));
    parcel.page = urls::challenge(id);
    outbox::post(parcel);
}

/// The run that the server isn't known to have, judged here.
fn own_attempt(challenge: &Challenge) -> Option<Attempt> {
    let reply = journal::ledger().entry(challenge.puzzle.challenge_id())?.unsent.clone()?;
    let marks = challenge.puzzle.marks(&reply.moves).ok()?;
    Some(Attempt::new(reply.player(), reply.name, marks))
}

/// The challenge, with this player's run even if that is still on its way, or there was no room for it.
pub async fn with_own_run(id: ChallengeId) -> Result<Challenge, ApiError> {
    let mut challenge = calls::challenge(id).await?;
    match own_attempt(&challenge) {
        Some(own) if challenge.attempts.iter().any(|kept| kept.player() == own.player()) => {
            journal::change_ledger(|ledger| ledger.note_sent(id));
        }
        Some(own) => {
            send(&challenge);
            challenge.attempts.push(own);
        }
        None => {}
    }
    Ok(challenge)
}
