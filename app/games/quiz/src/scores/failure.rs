//! Why the server didn't do what it was asked about scores, in words for the player or the client's author.

use serde::{Deserialize, Serialize};

use super::{RunError, ScoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    /// Sending the same again would be refused again.
    #[error("{0}")]
    Refused(String),
    #[error("There is no such series on this site. Its host may have renamed or removed it.")]
    NoSuchSeries,
    #[error(
        "This site takes only scores that it can check: runs that were played on its own pages, \
         with its books as they are now. Play a new run there."
    )]
    CheckedOnly,
    #[error("There is no such replay. A replay goes when its entry leaves the board or is bettered.")]
    NoSuchReplay,
    #[error("The request is over 1,500,000 bytes. Send the score with a shorter replay, or with none.")]
    TooLarge,
    #[error("Too many scores have come from your address. Try again in {seconds} s.")]
    TooMany { seconds: u32 },
    #[error("{0}")]
    Unavailable(String),
}

impl Failure {
    /// The HTTP status.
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
