//! A [`BoardError`] in English, as programs read it.

use serde::{Deserialize, Serialize};

use super::{BoardError, RunError, ScoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[error("{}", BoardError::from(self.clone()))]
pub enum Failure {
    /// Sending the same again would be refused again.
    Refused(String),
    NoSuchSeries,
    CheckedOnly,
    NoSuchReplay,
    TooLarge,
    TooMany {
        seconds: u32,
    },
    Unavailable(String),
}

impl Failure {
    /// The HTTP status that it comes with, for a client to compare. The server has the rule.
    pub const fn status(&self) -> u16 {
        match self {
            Self::Refused(_) | Self::NoSuchSeries => 400,
            Self::CheckedOnly => 403,
            Self::NoSuchReplay => 404,
            Self::TooLarge => 413,
            Self::TooMany { .. } => 429,
            Self::Unavailable(_) => 503,
        }
    }

    pub const fn retry_after(&self) -> Option<u32> {
        if let Self::TooMany { seconds } = self { Some(*seconds) } else { None }
    }
}

impl From<ScoreError> for Failure {
    fn from(error: ScoreError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        Self::Refused(error.to_string())
    }
}
