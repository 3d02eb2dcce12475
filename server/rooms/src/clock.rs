//! The time of day, which doesn't jump when the system's clock is set.

use std::time::{Duration, SystemTime};

use oracle_quiz::engine::WallTime;
use tokio::time::Instant;

#[derive(Clone, Copy)]
pub struct Clock {
    started: Instant,
    started_at: WallTime,
}

impl Clock {
    pub fn start() -> Self {
        let started_at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as WallTime;
        Self { started: Instant::now(), started_at }
    }

    pub fn now(self) -> WallTime {
        self.started_at + self.started.elapsed().as_millis() as WallTime
    }

    pub async fn reach(self, time: WallTime) {
        tokio::time::sleep(Duration::from_millis(time.saturating_sub(self.now()))).await;
    }
}
