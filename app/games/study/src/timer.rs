//! The countdown for one task. It holds the moment at which it ends, so it is right however seldom a tab is woken.

use std::ops::RangeInclusive;

use oracle_words::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    seconds: u32,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Off,
    /// Switched on, with nothing to draw.
    Waiting,
    Running {
        ends: u64,
    },
    Over,
}

impl Default for Timer {
    fn default() -> Self {
        Self { seconds: 180, state: State::Off }
    }
}

/// `now` is in milliseconds.
impl Timer {
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;

    pub fn seconds(self) -> u32 {
        self.seconds
    }

    pub fn is_on(self) -> bool {
        self.state != State::Off
    }

    pub fn is_over(self) -> bool {
        self.state == State::Over
    }

    /// When the running countdown reaches zero.
    pub fn ends(self) -> Option<u64> {
        match self.state {
            State::Running { ends } => Some(ends),
            _ => None,
        }
    }

    pub fn switch(&mut self, on: bool, now: u64) {
        self.state = if on { State::Running { ends: now + u64::from(self.seconds) * 1000 } } else { State::Off };
    }

    /// Returns whether the entry was a duration. If not, nothing changes.
    pub fn enter_duration(&mut self, entry: &str, now: u64) -> bool {
        let Some(seconds) = entry.trim().parse().ok().filter(|seconds| Self::SECONDS.contains(seconds)) else {
            return false;
        };
        if std::mem::replace(&mut self.seconds, seconds) != seconds && self.state != State::Waiting {
            self.restart(now);
        }
        true
    }

    /// Starts again after a draw, or waits if it found nothing.
    pub fn follow_draw(&mut self, found_task: bool, now: u64) {
        if found_task { self.restart(now) } else { self.stop() }
    }

    /// For each draw.
    pub fn restart(&mut self, now: u64) {
        self.switch(self.is_on(), now);
    }

    /// Stops the timer when there is nothing to draw. The next draw starts it again.
    pub fn stop(&mut self) {
        if self.is_on() {
            self.state = State::Waiting;
        }
    }

    /// Returns whether the alarm is due, which it is once for each countdown.
    pub fn tick(&mut self, now: u64) -> bool {
        let is_due = self.ends().is_some_and(|ends| now >= ends);
        if is_due {
            self.state = State::Over;
        }
        is_due
    }

    /// The time left as `MM:SS`.
    pub fn face(self, now: u64) -> String {
        let full = u64::from(self.seconds);
        let left = match self.state {
            State::Off | State::Waiting => full,
            State::Running { ends } => ends.saturating_sub(now).div_ceil(1000).min(full),
            State::Over => 0,
        };
        format!("{:02}:{:02}", left / 60, left % 60)
    }

    /// What stands before the plain title of the tab.
    pub fn title(self, now: u64) -> Option<String> {
        match self.state {
            State::Off | State::Waiting => None,
            State::Running { .. } => Some(self.face(now)),
            State::Over => Some(msg!("study-timer-over-title", time = self.face(now)).to_string()),
        }
    }
}
