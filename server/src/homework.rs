//! The host's settings for homework, and the deletion of what has had its time.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use clap::builder::FalseyValueParser;
use oracle_edge::{FrameAncestor, RateLimit};
use oracle_homework::Millis;
use oracle_store::Store;

use crate::scores::MEGABYTE;

const SWEEP_EVERY: Duration = Duration::from_secs(600);
/// For one address. A name can add a pupil, so it has a lower limit than other calls.
const NAMES_A_MINUTE: u32 = 300;
const NEW_HOMEWORK_A_MINUTE: u32 = 30;

#[derive(clap::Args)]
#[command(next_help_heading = "Homework")]
pub struct HomeworkOptions {
    /// Turn homework off. What is stored is still deleted on time
    #[arg(long, env = "CHAPTER_ORACLE_NO_HOMEWORK", value_parser = FalseyValueParser::new())]
    no_homework: bool,
    /// Days after its due date on which homework is deleted, with its pupils' names
    #[arg(long, env = "CHAPTER_ORACLE_HOMEWORK_DAYS", value_name = "DAYS", default_value_t = 30)]
    homework_days: u16,
    /// Homework calls a minute from one address, which a whole school may share; 0 lifts all its limits of rate
    #[arg(long, env = "CHAPTER_ORACLE_HOMEWORK_RATE", value_name = "COUNT", default_value_t = 6000)]
    homework_rate: u32,
    /// Megabytes for all homework together; past that, new homework is refused
    #[arg(long, env = "CHAPTER_ORACLE_HOMEWORK_BUDGET", value_name = "MB", default_value_t = 1000)]
    homework_budget: u64,
    /// Let this site show Guess It and homework in a frame, such as https://moodle.example.org; may be repeated
    #[arg(long, env = "CHAPTER_ORACLE_FRAME_ANCESTOR", value_name = "SITE", value_delimiter = ',')]
    pub frame_ancestor: Vec<FrameAncestor>,
}

pub struct HomeworkDesk {
    pub is_on: bool,
    pub may_be_framed: bool,
    pub store: Arc<Store>,
    pub days_kept: u32,
    pub budget: u64,
    pub calls: RateLimit,
    pub names: RateLimit,
    pub new_homework: RateLimit,
}

impl HomeworkOptions {
    pub fn start(&self, store: Arc<Store>) -> HomeworkDesk {
        oracle_app::homework::set_on(!self.no_homework);
        tokio::spawn(sweep(store.clone()));
        let limit = |per_minute: u32| RateLimit::per_minute(per_minute.min(self.homework_rate));
        HomeworkDesk {
            is_on: !self.no_homework,
            may_be_framed: !self.frame_ancestor.is_empty(),
            store,
            days_kept: self.homework_days.into(),
            budget: self.homework_budget.saturating_mul(MEGABYTE),
            calls: limit(self.homework_rate),
            names: limit(NAMES_A_MINUTE),
            new_homework: limit(NEW_HOMEWORK_A_MINUTE),
        }
    }
}

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

async fn sweep(store: Arc<Store>) {
    let mut ticks = tokio::time::interval(SWEEP_EVERY);
    loop {
        ticks.tick().await;
        let store = store.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || store.delete_expired_homework(now())).await {
            tracing::warn!("Old homework could not be deleted. {error}");
        }
    }
}
