//! The chapter quiz.
//!
//! Books, mode, seed and moves decide a [`Run`]. It deals [`Place`]s from a [`Manifest`] and judges answers without
//! any text, so the server can check a run cheaply and the browser can start one before its books are open.
//! A [`QuizBook`] turns a place into the [`Prompt`] that the player reads. A [`Session`] joins the two, keeps the
//! clock, and can be saved. A [`Puzzle`] holds a round of chosen questions whole, text included.
//!
//! A [`Mode`] is a preset of [`Rules`], and the engine goes by those alone. The play screen gets a [`RunView`] and
//! sends [`Action`]s. A run of Pinpoint has a [`Sheet`], which gives it its rules, its places and their text.

mod book;
mod chapter_search;
mod clock;
mod dealer;
mod guide;
mod ids;
mod kinds;
mod layout;
mod manifest;
mod mode;
mod pinpoint;
mod points;
mod puzzle;
mod reading;
mod record;
mod rules;
mod run;
mod session;
mod setup;
mod shared_sheet;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use book::{BookSummary, Place, PlaceKind, Prompt, QuizBook, Surroundings};
pub(crate) use chapter_search::plain_words;
pub use chapter_search::search_chapters;
pub use clock::WallTime;
pub use dealer::{deal_places, first_place};
pub use guide::Guide;
pub use ids::{BookIndex, ChallengeId, ChapterIndex, Fingerprint, PlayerId, Seed, TextHash, Token};
pub use kinds::{
    BlankView, BookChoice, ChapterChoice, Choice, MAX_GUESS_CHARS, Naming, PassageView, PinStep, PinView, QuestionKind,
    QuestionView, Strip, Volume, WordByWordView, is_guess,
};
pub(crate) use layout::ChapterLayout;
pub use manifest::{BlankCount, BookManifest, ChapterManifest, MANY_BOOKS, Manifest};
pub use mode::{LIVES, Mode, RunName, TIMED_MS};
pub use pinpoint::{
    Clue, Excerpt, FULL_POINTS, Found, Level, MAX_CLUES, MAX_SHOW_MORE, Order, PINPOINT_PASSAGES, Pages, Sheet,
    search_volumes,
};
pub use points::Points;
pub use puzzle::{Mark, Puzzle, Solution};
pub use reading::Reading;
pub use record::{NamedBook, Record, Spot};
pub use rules::{EndRule, Rules, Scoring};
pub use run::{Action, Answer, Ending, Move, Outcome, Phase, Question, Refused, Run, Standing};
pub use session::{MAX_RECORDS, SAVED_RUN_VERSION, SavedRun, Session};
pub use setup::{Occasion, Round, Setup, SetupError};
pub use shared_sheet::{Attempt, Look, SharedSheet};
pub use view::{ClockView, FeedbackView, LivesView, RunView};
pub use words::word_ends;

/// Goes up whenever the same manifest, setup and moves may give another run.
pub const ENGINE_VERSION: u32 = 1;
