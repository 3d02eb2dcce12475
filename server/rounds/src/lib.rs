//! The server's part in dailies and challenges. Every call blocks, and is told the time, so that tests can set it.

mod challenges;
mod dailies;
mod error;

use std::sync::Arc;

pub use error::RoundError;
pub use jiff::{Timestamp, tz::TimeZone};
use oracle_library::Library;
use oracle_store::Store;

pub struct Rounds {
    pub store: Arc<Store>,
    pub library: Arc<Library>,
    /// Where the daily's day turns at midnight.
    pub zone: TimeZone,
    /// The bytes that all challenges may take together.
    pub challenge_budget: u64,
}
