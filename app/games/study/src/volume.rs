//! The volume of both sounds, and its keys.

use serde::{Deserialize, Serialize};

const FULL: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volume {
    percent: u8,
    before_mute: Option<u8>,
}

impl Default for Volume {
    fn default() -> Self {
        Self::new(FULL)
    }
}

impl Volume {
    pub fn new(percent: u8) -> Self {
        Self { percent: percent.min(FULL), before_mute: None }
    }

    pub fn percent(self) -> u8 {
        self.percent.min(FULL)
    }

    /// The volume after a key, named as browsers name it, or `None` for a key that doesn't set it.
    pub fn after_key(self, key: &str) -> Option<Self> {
        let percent = self.percent();
        Some(match key.to_ascii_lowercase().as_bytes() {
            b"+" | b"w" | b"arrowup" => Self::new(percent + 1),
            b"-" | b"s" | b"arrowdown" if percent == 0 => self,
            b"-" | b"s" | b"arrowdown" => Self::new(percent - 1),
            b"m" | b"0" if percent == 0 => Self::new(self.before_mute.unwrap_or(FULL)),
            b"m" | b"0" => Self { percent: 0, before_mute: Some(percent) },
            [digit @ b'1'..=b'9'] => Self::new((digit - b'0') * 10),
            _ => return None,
        })
    }
}
