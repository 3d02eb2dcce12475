//! The kinds of run that a series can have in progress side by side.

use oracle_words::{Message, msg};

use crate::{
    daily::Day,
    engine::{ChallengeId, Mode, Occasion, RunName, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Mode(Mode),
    /// With no spoilers.
    Limited(Mode),
    Practice,
    Daily(Day),
    /// A daily that was started after its day.
    Archive(Day),
    Challenge(ChallengeId),
}

impl Slot {
    pub const fn new(mode: Mode, is_limited: bool) -> Self {
        if is_limited { Self::Limited(mode) } else { Self::Mode(mode) }
    }

    /// A setup doesn't tell whether its daily came from the archive.
    pub fn of(setup: &Setup) -> Self {
        match setup.occasion() {
            None => Self::new(setup.mode, setup.read.is_some()),
            Some(Occasion::Practice) => Self::Practice,
            Some(Occasion::Daily(day)) => Self::Daily(day),
            Some(Occasion::Challenge { .. }) => Self::Challenge(setup.challenge_id()),
        }
    }

    /// Its name in storage keys.
    pub fn id(self) -> String {
        match self {
            Self::Mode(mode) => mode.id().to_owned(),
            Self::Limited(mode) => format!("{}:limited", mode.id()),
            Self::Practice => "practice".to_owned(),
            Self::Daily(day) => format!("puzzle:daily:{day}"),
            Self::Archive(day) => format!("puzzle:archive:{day}"),
            Self::Challenge(id) => format!("puzzle:challenge:{id}"),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Mode(mode) | Self::Limited(mode) => mode.title(),
            Self::Practice => RunName::Practice.title(),
            Self::Daily(_) | Self::Archive(_) => RunName::Daily.title(),
            Self::Challenge(_) => msg!("mode-challenge"),
        }
    }

    /// `None` for a round.
    pub const fn mode(self) -> Option<Mode> {
        if let Self::Mode(mode) | Self::Limited(mode) = self { Some(mode) } else { None }
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Archive(_) | Self::Challenge(_))
    }

    /// Only the five modes have personal bests.
    pub const fn has_best(self) -> bool {
        self.mode().is_some()
    }
}
