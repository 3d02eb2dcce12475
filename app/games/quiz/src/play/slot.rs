//! Slots: the kinds of run of which a series can have one each in progress at the same time.

use oracle_words::{Message, msg};

use crate::{
    daily::Day,
    engine::{ChallengeId, Level, Mode, Occasion, RunName, SavedRun, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Mode(Mode),
    /// With no spoilers.
    Limited(Mode),
    Pinpoint(Level),
    LimitedPinpoint(Level),
    Practice,
    Daily(Day),
    /// A daily that was started after its day.
    Archive(Day),
    Challenge(ChallengeId),
}

impl Slot {
    pub const fn new(mode: Mode, is_limited: bool) -> Self {
        Self::Mode(mode).limited(is_limited)
    }

    /// The slot of the same game with No spoilers on, or with it off. A round has only one.
    pub const fn limited(self, is_limited: bool) -> Self {
        match (self, is_limited) {
            (Self::Mode(mode), true) => Self::Limited(mode),
            (Self::Limited(mode), false) => Self::Mode(mode),
            (Self::Pinpoint(level), true) => Self::LimitedPinpoint(level),
            (Self::LimitedPinpoint(level), false) => Self::Pinpoint(level),
            _ => self,
        }
    }

    pub const fn is_limited(self) -> bool {
        matches!(self, Self::Limited(_) | Self::LimitedPinpoint(_))
    }

    /// A setup doesn't tell whether its daily came from the archive, nor whether its run is Pinpoint.
    pub fn of(setup: &Setup) -> Self {
        match setup.occasion() {
            None => Self::new(setup.mode, setup.read.is_some()),
            Some(Occasion::Practice) => Self::Practice,
            Some(Occasion::Daily(day)) => Self::Daily(day),
            Some(Occasion::Challenge { .. }) => Self::Challenge(setup.challenge_id()),
        }
    }

    /// A run doesn't tell whether its daily came from the archive.
    pub fn of_run(run: &SavedRun) -> Self {
        match (run.level(), run.setup.occasion()) {
            (Some(level), None) => Self::Pinpoint(level).limited(run.setup.read.is_some()),
            _ => Self::of(&run.setup),
        }
    }

    /// The slot that the last part of a play screen's address names.
    pub fn from_address(part: &str) -> Option<Self> {
        match RunName::from_id(part)? {
            RunName::Mode(mode) => Some(Self::Mode(mode)),
            RunName::Pinpoint(level) => Some(Self::Pinpoint(level)),
            RunName::Practice => Some(Self::Practice),
            RunName::Daily => None,
        }
    }

    /// Its name in storage keys.
    pub fn id(self) -> String {
        match self {
            Self::Mode(mode) => mode.id().to_owned(),
            Self::Pinpoint(level) => level.id().to_owned(),
            Self::Limited(_) | Self::LimitedPinpoint(_) => format!("{}:limited", self.limited(false).id()),
            Self::Practice => "practice".to_owned(),
            Self::Daily(day) => format!("puzzle:daily:{day}"),
            Self::Archive(day) => format!("puzzle:archive:{day}"),
            Self::Challenge(id) => format!("puzzle:challenge:{id}"),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Mode(mode) | Self::Limited(mode) => mode.title(),
            Self::Pinpoint(level) | Self::LimitedPinpoint(level) => level.title(),
            Self::Practice => RunName::Practice.title(),
            Self::Daily(_) | Self::Archive(_) => RunName::Daily.title(),
            Self::Challenge(_) => msg!("mode-challenge"),
        }
    }

    /// `None` for Pinpoint and for a round.
    pub const fn mode(self) -> Option<Mode> {
        if let Self::Mode(mode) | Self::Limited(mode) = self { Some(mode) } else { None }
    }

    /// `None` for a classic mode and for a round.
    pub const fn level(self) -> Option<Level> {
        if let Self::Pinpoint(level) | Self::LimitedPinpoint(level) = self { Some(level) } else { None }
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Archive(_) | Self::Challenge(_))
    }

    /// Rounds have no personal best.
    pub const fn has_best(self) -> bool {
        self.mode().is_some() || self.level().is_some()
    }
}
