//! A challenge is made from the library once. After that it needs only the store.

use jiff::Timestamp;
use oracle_quiz::{
    challenge::{Attempt, Draft, DraftError, Replied, Reply},
    engine::Token,
};
use oracle_store::{Room, StoreError};

use crate::{RoundError, Rounds, error::Refusal};

impl Rounds {
    fn room(&self, now: Timestamp) -> Room {
        Room { bytes: self.challenge_budget, now: now.as_second() }
    }

    /// Gives the challenge's id. The same draft gives the same one again.
    pub fn make_challenge(&self, draft: Draft, now: Timestamp) -> Result<Token, RoundError> {
        let series = self.library.series(&draft.series)?.ok_or(DraftError::Changed)?;
        let challenge = match draft.level() {
            Some(_) => draft.into_pinpoint_challenge::<RoundError, _>(&series, &self.library.pages(&series))?,
            None => {
                draft.into_challenge::<RoundError>(&series, |places| Ok(self.library.prompts(&series, places)?))?
            }
        };
        self.store.keep_challenge(&challenge, self.room(now))?;
        Ok(challenge.puzzle.id())
    }

    /// Judges a friend's run, and returns the challenge with that run in it, even if there is no room to store it.
    pub fn reply(&self, id: Token, reply: Reply, now: Timestamp) -> Result<Replied, RoundError> {
        let marks = self.store.challenge(id)?.ok_or(Refusal::ChallengeGone)?.puzzle.marks(&reply.moves)?;
        let attempt = Attempt::new(reply.player(), reply.name, marks);
        match self.store.add_attempt(id, &attempt, self.room(now)) {
            Ok(()) | Err(StoreError::NoRoomForChallenge) => {}
            Err(error) => return Err(error.into()),
        }
        let mut challenge = self.store.challenge(id)?.ok_or(Refusal::ChallengeGone)?;
        let is_kept = challenge.attempts.iter().any(|kept| kept.player() == attempt.player());
        challenge.attempts.extend((!is_kept).then_some(attempt));
        Ok(Replied { challenge, is_kept })
    }
}
