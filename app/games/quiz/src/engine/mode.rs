//! The five classic modes, each a preset of [`Rules`].

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{EndRule, Level, QuestionKind, Rules, Scoring};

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

    pub const fn rules(self) -> Rules {
        let (kind, scoring, ending) = match self {
            Self::Normal | Self::Specific => (QuestionKind::Passage, Scoring::PointEach, EndRule::WrongBook),
            Self::Timed => (QuestionKind::Passage, Scoring::PointEach, EndRule::Time(TIMED_MS)),
            Self::Minimum => (QuestionKind::WordByWord, Scoring::FewerWords, EndRule::WrongBook),
            Self::Descriptor => (QuestionKind::Blank, Scoring::HalfWithHint, EndRule::Lives(LIVES)),
        };
        Rules { kind, scoring, ending }
    }

    /// Whether the player ticks the books to play on. Otherwise all are in play.
    pub const fn has_ticks(self) -> bool {
        matches!(self, Self::Specific)
    }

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

    /// [`Self::description`], where so many books are in play. With one, there is no wrong book to end a run.
    pub fn description_for(self, books: usize) -> Message {
        match self {
            Self::Normal if books == 1 => msg!("mode-normal-one-book-description"),
            Self::Minimum if books == 1 => msg!("mode-minimum-one-book-description"),
            _ => self.description(),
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
        self.rules().feedback_ms(scored)
    }
}

/// What a run goes by. In JSON it is `"practice"`, `"daily"`, a mode's id or a level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RunName {
    Practice,
    Daily,
    #[serde(untagged)]
    Mode(Mode),
    #[serde(untagged)]
    Pinpoint(Level),
}

impl RunName {
    /// Its name in stored data.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Daily => "daily",
            Self::Mode(mode) => mode.id(),
            Self::Pinpoint(level) => level.id(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let games = Mode::ALL.map(Self::Mode).into_iter().chain(Level::ALL.map(Self::Pinpoint));
        games.chain([Self::Practice, Self::Daily]).find(|name| name.id() == id)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Practice => msg!("mode-practice"),
            Self::Daily => msg!("mode-daily"),
            Self::Mode(mode) => mode.title(),
            Self::Pinpoint(level) => level.title(),
        }
    }

    /// How it is played, in a line.
    pub fn description(self) -> Message {
        match self {
            Self::Practice | Self::Daily => msg!("mode-forgiving-description"),
            Self::Mode(mode) => mode.description(),
            Self::Pinpoint(_) => msg!("mode-pinpoint-description"),
        }
    }
}
