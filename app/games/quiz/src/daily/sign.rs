//! A result in signs, which give nothing away.

use oracle_words::{Message, msg};

use super::{Day, most_points};
use crate::engine::Points;

/// How a question went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Exact,
    Near,
    RightBook,
    Missed,
}

impl Sign {
    pub fn of(scored: Points) -> Self {
        match scored {
            _ if scored == most_points(1) => Self::Exact,
            _ if scored > Points::ONE => Self::Near,
            Points::ONE => Self::RightBook,
            _ => Self::Missed,
        }
    }

    /// The symbols differ in shape as well as colour.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Exact => "🎯",
            Self::Near => "🔶",
            Self::RightBook => "📘",
            Self::Missed => "❌",
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Exact => msg!("daily-sign-exact"),
            Self::Near => msg!("daily-sign-near"),
            Self::RightBook => msg!("daily-sign-right-book"),
            Self::Missed => msg!("daily-sign-missed"),
        }
    }
}

/// A result to pass round. It names no book and no chapter.
pub fn result_to_share(series: &str, day: Day, scored: &[Points]) -> Message {
    let signs: String = scored.iter().map(|&points| Sign::of(points).symbol()).collect();
    let total: Points = scored.iter().copied().sum();
    msg!("daily-shared-result", series, day = day.to_string(), signs, total, most = most_points(scored.len()))
}

/// [`result_to_share`], worded.
pub fn shared_result(series_name: &str, day: Day, scored: &[Points]) -> String {
    result_to_share(series_name, day, scored).to_string()
}

/// The symbol of a question's [`Sign`], and its meaning in English.
pub fn sign(scored: Points) -> (&'static str, &'static str) {
    let sign = Sign::of(scored);
    let meaning = match sign {
        Sign::Exact => "exact",
        Sign::Near => "near",
        Sign::RightBook => "right book",
        Sign::Missed => "missed",
    };
    (sign.symbol(), meaning)
}
