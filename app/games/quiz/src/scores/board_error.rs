//! Why the server didn't do what it was asked about scores.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::{Failure, MAX_BODY_BYTES, RunError, ScoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(into = "Sent", from = "Sent")]
#[error("{}", self.message())]
pub enum BoardError {
    Refused(Message),
    NoSuchSeries,
    CheckedOnly,
    NoSuchReplay,
    TooLarge,
    TooMany { seconds: u32 },
    Unavailable(Message),
}

impl BoardError {
    /// Whether a run that met this would meet it again, so that keeping it for later is no use.
    pub const fn is_final(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::CheckedOnly | Self::NoSuchSeries)
    }
}

impl Worded for BoardError {
    fn message(&self) -> Message {
        match self {
            Self::Refused(message) | Self::Unavailable(message) => message.clone(),
            Self::NoSuchSeries => msg!("score-no-such-series"),
            Self::CheckedOnly => msg!("score-checked-only"),
            Self::NoSuchReplay => msg!("score-no-such-replay"),
            Self::TooLarge => msg!("score-too-large", most = MAX_BODY_BYTES),
            Self::TooMany { seconds } => msg!("score-too-many", seconds),
        }
    }
}

impl From<ScoreError> for BoardError {
    fn from(error: ScoreError) -> Self {
        Self::Refused(error.message())
    }
}

impl From<RunError> for BoardError {
    fn from(error: RunError) -> Self {
        Self::Refused(error.message())
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Refused(message) => Self::Refused(message.to_string()),
            BoardError::NoSuchSeries => Self::NoSuchSeries,
            BoardError::CheckedOnly => Self::CheckedOnly,
            BoardError::NoSuchReplay => Self::NoSuchReplay,
            BoardError::TooLarge => Self::TooLarge,
            BoardError::TooMany { seconds } => Self::TooMany { seconds },
            BoardError::Unavailable(message) => Self::Unavailable(message.to_string()),
        }
    }
}

impl From<Failure> for BoardError {
    fn from(scores: Failure) -> Self {
        Sent { scores, message: None }.into()
    }
}

/// The error as JSON. Programs read the English in `scores`, and a page words `message`.
#[derive(Serialize, Deserialize)]
struct Sent {
    scores: Failure,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

impl From<BoardError> for Sent {
    fn from(error: BoardError) -> Self {
        let has_text = matches!(error, BoardError::Refused(_) | BoardError::Unavailable(_));
        Self { message: has_text.then(|| error.message()), scores: error.into() }
    }
}

impl From<Sent> for BoardError {
    fn from(sent: Sent) -> Self {
        let message = |english| sent.message.unwrap_or_else(|| Message::verbatim(english));
        match sent.scores {
            Failure::Refused(english) => Self::Refused(message(english)),
            Failure::NoSuchSeries => Self::NoSuchSeries,
            Failure::CheckedOnly => Self::CheckedOnly,
            Failure::NoSuchReplay => Self::NoSuchReplay,
            Failure::TooLarge => Self::TooLarge,
            Failure::TooMany { seconds } => Self::TooMany { seconds },
            Failure::Unavailable(english) => Self::Unavailable(message(english)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn a_refusal_carries_english_for_programs_and_a_message_for_pages() {
        let error = BoardError::from(ScoreError::Range);
        let sent = to_value(&error).unwrap();
        assert_eq!(sent["scores"], json!({ "refused": "The score must be a number from 0.5 to 1,000,000." }));
        assert_eq!(from_value::<BoardError>(sent).unwrap(), error);
    }

    #[test]
    fn the_json_of_the_first_release_is_still_written_and_read() {
        let too_many = json!({ "scores": { "too-many": { "seconds": 9 } } });
        assert_eq!(to_value(BoardError::TooMany { seconds: 9 }).unwrap(), too_many);
        assert_eq!(to_value(BoardError::NoSuchReplay).unwrap(), json!({ "scores": "no-such-replay" }));
        let refused = from_value::<BoardError>(json!({ "scores": { "refused": "No." } })).unwrap();
        assert_eq!((refused.to_string().as_str(), refused.is_final()), ("No.", true));
    }

    #[test]
    fn a_run_is_kept_through_a_busy_or_broken_server() {
        let passing = [BoardError::TooMany { seconds: 1 }, BoardError::Unavailable(msg!("api-failed"))];
        assert!(!passing.iter().any(BoardError::is_final));
    }
}
