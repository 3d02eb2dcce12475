//! The server's part in dailies and challenges. Every call blocks, and is told the time, so that tests can set it.

mod challenges;
mod dailies;

use std::sync::Arc;

pub use jiff::{Timestamp, tz::TimeZone};
use oracle_library::{Library, Unavailable};
use oracle_quiz::{challenge::DraftError, scores::RunError};
use oracle_store::{Store, StoreError};

pub struct Rounds {
    pub store: Arc<Store>,
    pub library: Arc<Library>,
    /// Where the daily's day turns at midnight.
    pub zone: TimeZone,
    /// The bytes that all challenges may take together.
    pub challenge_budget: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum RoundError {
    /// In words for the player. Asking again won't help.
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
