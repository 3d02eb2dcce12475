//! Answers the app's server functions about Guess It's sets and results.

use oracle_app::{
    api::ApiError,
    guess_it::{GuessItBackend, Sharing},
};
use oracle_games::guess_it::{Listing, Set, xapi::Report};
use oracle_words::{Worded, msg};
use oracle_xapi::SubmitError;

use crate::state::AppState;

impl GuessItBackend for AppState {
    fn set_listings(&self) -> Vec<Listing> {
        self.library.set_listings()
    }

    fn set(&self, id: &str) -> Option<Set> {
        self.library.set(id)
    }

    fn takes_results(&self) -> bool {
        self.reporting.is_some()
    }

    fn sharing(&self) -> Sharing {
        Sharing { has_homework: self.homework.is_on, may_be_framed: self.homework.may_be_framed }
    }

    fn take_result(&self, report: &Report) -> Result<(), ApiError> {
        let nowhere = || ApiError::Refused(msg!("gi-result-unwanted"));
        self.reporting.as_ref().ok_or_else(nowhere)?.relay.submit(report).map_err(|error| match error {
            SubmitError::Invalid(_) => ApiError::Refused(error.message()),
            SubmitError::QueueFull | SubmitError::Store(_) => ApiError::Unavailable(error.message()),
        })
    }
}
