//! The clock that measures how long a run has been played.

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, by the player's device.
pub type WallTime = u64;

/// A stopwatch that reads the wall clock, so that it keeps running while the page is closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    /// Milliseconds on the watch when it was last started or stopped.
    played: u32,
    running_since: Option<WallTime>,
}

impl Clock {
    pub fn played(&self, now: WallTime) -> u32 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.played.saturating_add(u32::try_from(running).unwrap_or(u32::MAX))
    }

    /// When it was last started, if it is running.
    pub const fn running_since(&self) -> Option<WallTime> {
        self.running_since
    }

    pub fn set_running(&mut self, running: bool, now: WallTime) {
        *self = Self { played: self.played(now), running_since: running.then_some(now) };
    }
}
