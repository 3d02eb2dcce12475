//! The five modes.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

/// How long a Timed run lasts.
pub const TIMED_MS: u32 = 60_000;
/// How many wrong guesses end a Response Descriptor run.
pub const LIVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Normal,
    Timed,
    Minimum,
    Specific,
    Descriptor,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Normal, Self::Timed, Self::Minimum, Self::Specific, Self::Descriptor];

    /// The mode's name in addresses, storage keys and JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Timed => "timed",
            Self::Minimum => "minimum",
            Self::Specific => "specific",
            Self::Descriptor => "descriptor",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.id() == id)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Normal => msg!("mode-normal"),
            Self::Timed => msg!("mode-timed"),
            Self::Minimum => msg!("mode-minimum"),
            Self::Specific => msg!("mode-specific"),
            Self::Descriptor => msg!("mode-descriptor"),
        }
    }

    /// How it is played, in a line.
    pub fn description(self) -> Message {
        match self {
            Self::Normal => msg!("mode-normal-description"),
            Self::Timed => msg!("mode-timed-description"),
            Self::Minimum => msg!("mode-minimum-description"),
            Self::Specific => msg!("mode-specific-description"),
            Self::Descriptor => msg!("mode-descriptor-description"),
        }
    }

    /// In English, for the command line. Pages use [`Self::title`].
    pub const fn name(self) -> &'static str {
        match self {
            Self::Normal => "Normal",
            Self::Timed => "Timed",
            Self::Minimum => "Minimum Context",
            Self::Specific => "Specific Books",
            Self::Descriptor => "Response Descriptor",
        }
    }

    /// How long feedback shows before it moves on by itself.
    pub const fn feedback_ms(self, scored: bool) -> u32 {
        let pause = if scored { 1000 } else { 2000 };
        if matches!(self, Self::Timed) { pause / 2 } else { pause }
    }
}

/// What a run goes by. In JSON it is `"practice"`, `"daily"` or a mode's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunName {
    Practice,
    Daily,
    #[serde(untagged)]
    Mode(Mode),
}

impl RunName {
    pub fn title(self) -> Message {
        match self {
            Self::Practice => msg!("mode-practice"),
            Self::Daily => msg!("mode-daily"),
            Self::Mode(mode) => mode.title(),
        }
    }

    /// How it is played, in a line.
    pub fn description(self) -> Message {
        match self {
            Self::Practice | Self::Daily => msg!("mode-forgiving-description"),
            Self::Mode(mode) => mode.description(),
        }
    }
}
