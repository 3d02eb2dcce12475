//! The daily and challenges: rounds that the server keeps whole, and that need no book to be opened.

mod calls;
mod challenge;
mod daily;
mod start;

pub use calls::RoundsBackend;
pub use challenge::{ChallengePage, ChallengePlay, SendChallenge};
pub use daily::{DailyPage, DailyPlay};
