//! The host's settings for dailies and challenges.

use std::sync::Arc;

use oracle_edge::RateLimit;
use oracle_library::Library;
use oracle_rounds::{Rounds, TimeZone};
use oracle_store::Store;

use crate::scores::MEGABYTE;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Dailies and challenges")]
pub struct RoundOptions {
    /// Where the daily turns at midnight, such as Europe/Paris [default: the system's zone]
    #[arg(long, env = "CHAPTER_ORACLE_TIME_ZONE", value_name = "ZONE", value_parser = time_zone)]
    time_zone: Option<TimeZone>,
    /// New challenges a minute from one address, which a whole class may share; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_CHALLENGE_RATE", value_name = "COUNT", default_value_t = 120)]
    challenge_rate: u32,
    /// Finished dailies and challenges a minute from one address, which a whole class may share; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_ATTEMPT_RATE", value_name = "COUNT", default_value_t = 120)]
    attempt_rate: u32,
    /// Megabytes for all challenges together; past that, new ones are refused
    #[arg(long, env = "CHAPTER_ORACLE_CHALLENGE_BUDGET", value_name = "MB", default_value_t = 100)]
    challenge_budget: u64,
}

pub struct LimitedRounds {
    pub rounds: Rounds,
    pub challenges: RateLimit,
    pub attempts: RateLimit,
}

impl RoundOptions {
    pub fn into_rounds(self, store: Arc<Store>, library: Arc<Library>) -> LimitedRounds {
        let zone = self.time_zone.unwrap_or_else(TimeZone::system);
        let challenge_budget = self.challenge_budget.saturating_mul(MEGABYTE);
        LimitedRounds {
            rounds: Rounds { store, library, zone, challenge_budget },
            challenges: RateLimit::per_minute(self.challenge_rate),
            attempts: RateLimit::per_minute(self.attempt_rate),
        }
    }
}

fn time_zone(name: &str) -> Result<TimeZone, &'static str> {
    TimeZone::get(name).map_err(|_| "use a name from the IANA time zone database, such as Europe/Paris or UTC")
}
