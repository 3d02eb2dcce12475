//! Pinpoint's three levels.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::engine::{EndRule, QuestionKind, Rules, Scoring};

/// How many chapters Easy offers.
const EASY_OPTIONS: u32 = 4;

/// A difficulty level of Pinpoint. In JSON it is written as its [id](Self::id).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    #[serde(rename = "pinpoint-easy")]
    Easy,
    #[default]
    #[serde(rename = "pinpoint")]
    Standard,
    #[serde(rename = "pinpoint-expert")]
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Standard, Self::Expert];

    /// What stands for Pinpoint at this level wherever a mode's id can: in addresses, storage keys and JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "pinpoint-easy",
            Self::Standard => "pinpoint",
            Self::Expert => "pinpoint-expert",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    pub const fn rules(self) -> Rules {
        Rules { kind: QuestionKind::Pin(self), scoring: Scoring::ByNearness, ending: EndRule::LastQuestion }
    }

    /// The level alone: "Easy".
    pub fn name(self) -> Message {
        match self {
            Self::Easy => msg!("level-easy"),
            Self::Standard => msg!("level-standard"),
            Self::Expert => msg!("level-expert"),
        }
    }

    /// The game at this level: "Pinpoint, Easy".
    pub fn title(self) -> Message {
        match self {
            Self::Standard => msg!("mode-pinpoint"),
            _ => msg!("mode-pinpoint-at", level = self.name()),
        }
    }

    pub fn description(self) -> Message {
        match self {
            Self::Easy => msg!("level-easy-description"),
            Self::Standard => msg!("level-standard-description"),
            Self::Expert => msg!("level-expert-description"),
        }
    }

    /// The only chapters that may be chosen, in order, where the level limits the choice.
    ///
    /// They lie a quarter of the book apart, going round at its end, so each is as likely as any to be the true one.
    pub fn options(self, truth: u32, chapters: u32) -> Option<Vec<u32>> {
        (self == Self::Easy).then(|| {
            let count = EASY_OPTIONS.min(chapters);
            let mut options: Vec<u32> = (0..count).map(|step| (truth + step * chapters / count) % chapters).collect();
            options.sort_unstable();
            options
        })
    }
}
