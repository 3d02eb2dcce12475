//! Boards and replays.
//!
//! A [`Score`] is what the store takes. It comes from a number that a client claims ([`Score::from_json`]), or from a
//! [`Submission`] whose moves were played again through the quiz's engine.

mod board;
mod board_error;
mod failure;
mod name;
mod receipt;
mod replay;
mod score;
mod submission;
#[cfg(test)]
mod tests;

pub use board::{BoardId, Entry, KEPT_ENTRIES, Placing, ReplayId, SHOWN_ENTRIES, Showing};
pub use board_error::BoardError;
pub use failure::Failure;
pub use name::{Name, NameError, steers_display};
pub use receipt::Receipt;
pub use replay::{Earlier, Replay, ReplayBook, ReplayEnd, ReplayError, ReplayQuestion, Response};
pub use score::{MAX_BOOKS, MAX_SCORE, Score, ScoreError};
pub use submission::{RunError, SUBMISSION_VERSION, Submission};

/// The most that one request may send.
pub const MAX_BODY_BYTES: usize = 1_500_000;
