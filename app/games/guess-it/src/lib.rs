//! Guess It: a player finds hidden sentences or words over several rounds, from hints about their letters.
//!
//! A [`Set`] comes from a file, a link, the editor or [`from_books`]. A [`Game`] plays it, and ends in a [`Summary`].

mod alphabet;
mod card;
mod clip;
mod cues;
pub mod description;
mod draft;
mod faults;
pub mod file;
mod file_error;
pub mod from_books;
mod game;
pub mod h5p;
mod keyboard;
mod known;
pub mod learners;
mod letters;
mod lineup;
pub mod paste;
mod phrases;
mod progress;
mod punctuation;
mod sentence;
mod set;
pub mod stored;
mod summary;
#[cfg(test)]
mod tests;
mod turn;
pub mod typing;
pub mod wording;
pub mod wordle;
pub mod xapi;

pub use card::{Card, Listing};
pub use clip::{Clip, ClipError};
pub use cues::Cue;
pub use draft::DraftError;
pub use faults::{AudioFault, ItemError, Note, SetError};
pub use game::{Game, Refusal, Step};
pub use known::Known;
pub use letters::{must_stay_joined, special_letters};
pub use lineup::{Choice, Question, Topic};
pub use progress::{Outcome, Progress};
pub use punctuation::Frame;
pub use sentence::{Fit, Mark, Piece, pieces};
pub use set::{Aid, Extras, Item, Kind, Set, Settings, Source, limits};
pub use summary::{Finished, Score, Summary, clock_text};
pub use turn::{Cell, Stage, State, Turn};

/// Milliseconds, on any clock that runs forward.
pub type Millis = u64;

/// Lists here are far shorter than `u32::MAX`, and no `usize` may be stored or sent.
fn count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}
