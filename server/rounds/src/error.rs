//! Why a daily or a challenge can't be had or played.

use std::sync::LazyLock;

use oracle_library::Unavailable;
use oracle_quiz::{challenge::DraftError, scores::RunError};
use oracle_store::StoreError;
use oracle_words::{Message, Worded, msg};

/// Its text is for the log, and its message for the player.
#[derive(Debug, thiserror::Error)]
pub enum RoundError {
    /// Asking again won't help. It holds the reason in English.
    #[error("{0}")]
    Refused(&'static str),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(transparent)]
    Books(#[from] Unavailable),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("The system gave no random number: {0}")]
    Dice(getrandom::Error),
}

impl Worded for RoundError {
    fn message(&self) -> Message {
        match self {
            Self::Refused(english) => {
                let known = ENGLISH.iter().find(|(_, text)| text == english);
                known.map_or_else(|| Message::verbatim(*english), |(refusal, _)| refusal.message())
            }
            Self::Run(error) => error.message(),
            Self::Draft(error) => error.message(),
            Self::Books(error) => error.message(),
            Self::Store(error) => error.message(),
            Self::Dice(_) => msg!("round-store-failed"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    WrongClock,
    DayNotBegun,
    NoDaily,
    NothingToAsk,
    BoardClosed,
    ChallengeGone,
}

/// [`RoundError::Refused`] was released with a `&'static str` in it, so this table leads there and back.
static ENGLISH: LazyLock<[(Refusal, String); 6]> = LazyLock::new(|| {
    use Refusal::{BoardClosed, ChallengeGone, DayNotBegun, NoDaily, NothingToAsk, WrongClock};
    [WrongClock, DayNotBegun, NoDaily, NothingToAsk, BoardClosed, ChallengeGone]
        .map(|refusal| (refusal, refusal.message().to_string()))
});

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::WrongClock => msg!("round-wrong-clock"),
            Self::DayNotBegun => msg!("round-day-not-begun"),
            Self::NoDaily => msg!("round-no-daily"),
            Self::NothingToAsk => msg!("round-nothing-to-ask"),
            Self::BoardClosed => msg!("round-board-closed"),
            Self::ChallengeGone => msg!("round-challenge-gone"),
        }
    }
}

impl From<Refusal> for RoundError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(ENGLISH.iter().find(|(known, _)| *known == refusal).map_or("", |(_, english)| english))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_keeps_both_its_english_and_its_message() {
        for (refusal, english) in ENGLISH.iter() {
            let error = RoundError::from(*refusal);
            assert_eq!((&error.to_string(), error.message()), (english, refusal.message()));
        }
    }

    #[test]
    fn a_player_is_not_told_the_servers_paths() {
        let error = RoundError::from(StoreError::ReadOnly("/srv/data".into()));
        assert!(error.to_string().contains("/srv/data") && !error.message().to_string().contains("/srv"));
    }
}
