//! Writes a daily's result as symbols, which give no answer away.

use oracle_words::{Message, msg};

use super::{Day, most_points};
use crate::engine::{FULL_POINTS, Points, Puzzle};

/// In Pinpoint, this many points are a pin within a twelfth of the book.
const NEAR: Points = Points::whole(40);

/// How a day is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A day that was drawn before Pinpoint keeps its rules.
    Chapters,
    Pinpoint,
}

impl Scale {
    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.level().is_some() { Self::Pinpoint } else { Self::Chapters }
    }

    pub fn most(self, questions: usize) -> Points {
        match self {
            Self::Chapters => most_points(questions),
            Self::Pinpoint => Points::whole(FULL_POINTS.saturating_mul(questions as u32)),
        }
    }

    pub fn sign(self, scored: Points) -> Sign {
        match scored {
            _ if self == Self::Chapters => Sign::of(scored),
            _ if scored == self.most(1) => Sign::Exact,
            _ if scored >= NEAR => Sign::Near,
            Points::ZERO => Sign::Missed,
            _ => Sign::Far,
        }
    }

    /// How the day is played, in a few lines.
    pub fn rules(self) -> Message {
        match self {
            Self::Chapters => msg!("daily-rules", points = self.most(1)),
            Self::Pinpoint => msg!("daily-rules-pinpoint", points = self.most(1)),
        }
    }

    /// A result to pass round. It names no book and no chapter.
    pub fn result_to_share(self, series: &str, day: Day, scored: &[Points]) -> Message {
        let signs: String = scored.iter().map(|&points| self.sign(points).symbol()).collect();
        let total: Points = scored.iter().copied().sum();
        msg!("daily-shared-result", series, day = day.to_string(), signs, total, most = self.most(scored.len()))
    }
}

/// How a question went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Exact,
    Near,
    Far,
    RightBook,
    Missed,
}

impl Sign {
    /// On the scale of [`Scale::Chapters`].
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
            Self::Far => "🔹",
            Self::RightBook => "📘",
            Self::Missed => "❌",
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Exact => msg!("daily-sign-exact"),
            Self::Near => msg!("daily-sign-near"),
            Self::Far => msg!("daily-sign-far"),
            Self::RightBook => msg!("daily-sign-right-book"),
            Self::Missed => msg!("daily-sign-missed"),
        }
    }
}

/// [`Scale::result_to_share`], worded, for a day that was drawn before Pinpoint.
pub fn shared_result(series_name: &str, day: Day, scored: &[Points]) -> String {
    Scale::Chapters.result_to_share(series_name, day, scored).to_string()
}

/// The symbol of a question's [`Sign`], and its meaning in English.
pub fn sign(scored: Points) -> (&'static str, &'static str) {
    let sign = Sign::of(scored);
    let meaning = match sign {
        Sign::Exact => "exact",
        Sign::Near => "near",
        Sign::Far => "far",
        Sign::RightBook => "right book",
        Sign::Missed => "missed",
    };
    (sign.symbol(), meaning)
}
