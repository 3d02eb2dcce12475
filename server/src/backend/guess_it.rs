//! Guess It's sets and results, for the app.

use oracle_app::{api::ApiError, guess_it::GuessItBackend};
use oracle_games::guess_it::{Card, Set, xapi::Report};
use oracle_xapi::SubmitError;

use crate::state::AppState;

impl GuessItBackend for AppState {
    fn set_cards(&self) -> Vec<Card> {
        self.library.set_cards()
    }

    fn set(&self, id: &str) -> Option<Set> {
        self.library.set(id)
    }

    fn takes_results(&self) -> bool {
        self.reporting.is_some()
    }

    fn take_result(&self, report: &Report) -> Result<(), ApiError> {
        let nowhere = || {
            ApiError::Refused(oracle_words::Message::verbatim(
                "This site doesn’t take results. Download the summary instead.",
            ))
        };
        self.reporting.as_ref().ok_or_else(nowhere)?.relay.submit(report).map_err(|error| match error {
            SubmitError::Invalid(_) => ApiError::Refused(oracle_words::Message::verbatim(error.to_string())),
            SubmitError::QueueFull | SubmitError::Store(_) => {
                ApiError::Unavailable(oracle_words::Message::verbatim(error.to_string()))
            }
        })
    }
}
