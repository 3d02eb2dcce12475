//! The three things that a mode is made of: what it asks, how it scores, and what ends it.

use serde::{Deserialize, Serialize};

use super::{
    Ending, Outcome, Points, QuestionKind, Standing,
    pinpoint::{self, points::Gap},
};
use crate::daily;

/// What a right answer to the first word alone scores.
const POINTS_FOR_ONE_WORD: u32 = 20;

/// How a run is played. A [`Mode`](super::Mode) is a preset of these, and the books are the [`Setup`](super::Setup)'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    pub kind: QuestionKind,
    pub scoring: Scoring,
    pub ending: EndRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// One point for a right answer.
    PointEach,
    /// Twenty points, less one for each word that was added.
    FewerWords,
    /// One point, or half after a hint.
    HalfWithHint,
    /// Up to twenty, by how many chapters the choice was off. Dailies were scored so before Pinpoint.
    ByDistance,
    /// Up to a hundred, by the share of the book that lies between the pin and the passage.
    ByNearness,
}

/// What ends a run before its questions run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EndRule {
    /// Nothing does.
    LastQuestion,
    WrongBook,
    /// This many milliseconds.
    Time(u32),
    /// This many answers that don't score.
    Lives(u32),
}

/// All that a [`Scoring`] may go by.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub is_right: bool,
    pub words_shown: u32,
    pub used_hint: bool,
    /// How many chapters the choice was from the true one, if a chapter was chosen.
    pub distance: Option<u32>,
    /// Whether there was a book to name first.
    pub named_book: bool,
    pub was_wrong_book: bool,
    /// How far the chosen chapter was from the passage, if a chapter was chosen.
    pub gap: Option<Gap>,
}

impl Rules {
    /// How long feedback shows before it moves on by itself. Against a clock it is brief.
    pub const fn feedback_ms(self, scored: bool) -> u32 {
        let pause = if scored { 1000 } else { 2000 };
        if self.ending.time_limit().is_some() { pause / 2 } else { pause }
    }
}

impl Scoring {
    pub(super) fn points(self, effort: Effort) -> Points {
        match self {
            Self::ByDistance => effort.distance.map_or(Points::ZERO, |far| daily::points(far, effort.named_book)),
            Self::ByNearness => effort.gap.map_or(Points::ZERO, |gap| {
                pinpoint::points::points(gap, effort.words_shown.saturating_sub(1), effort.was_wrong_book)
            }),
            _ if !effort.is_right => Points::ZERO,
            Self::FewerWords => Points::whole((POINTS_FOR_ONE_WORD + 1).saturating_sub(effort.words_shown).max(1)),
            Self::HalfWithHint if effort.used_hint => Points::HALF,
            Self::PointEach | Self::HalfWithHint => Points::ONE,
        }
    }

    /// Whether a score can end in a half.
    pub const fn has_halves(self) -> bool {
        matches!(self, Self::HalfWithHint)
    }
}

impl EndRule {
    /// In milliseconds.
    pub const fn time_limit(self) -> Option<u32> {
        if let Self::Time(limit) = self { Some(limit) } else { None }
    }

    /// How many a run starts with.
    pub const fn lives(self) -> Option<u32> {
        if let Self::Lives(lives) = self { Some(lives) } else { None }
    }

    /// Whether an answer ends the run. `standing` counts it already.
    pub(super) fn after(self, outcome: Outcome, standing: Standing) -> Option<Ending> {
        match (self, outcome) {
            (Self::Time(_), Outcome::Timeout) => Some(Ending::Time),
            (Self::WrongBook, Outcome::WrongBook) => Some(Ending::WrongBook),
            (Self::Lives(lives), _) if !outcome.scores() && standing.misses() >= lives => Some(Ending::Lives),
            _ => None,
        }
    }
}
