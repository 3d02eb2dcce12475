//! The reasons for which a teacher's or a pupil's request is refused.

use oracle_guess_it::SetError;
use oracle_quiz::engine::{MAX_CLUES, Refused};
use oracle_words::{Message, Worded, msg};

use crate::limits;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum HomeworkError {
    Gone,
    Closed,
    Full,
    NoSeat,
    NoName,
    NameTooLong(String),
    NameTwice(String),
    NameFitsSeveral,
    TooManyNames,
    DueTooLate,
    DueLongAgo,
    NoSuchBook,
    NoSuchChapters,
    OneChapter,
    PassageCount,
    TooFewPassages(usize),
    NoItems,
    TooManyItems(usize),
    TooMuchAudio,
    NoSuchRecording,
    NotOfThisTask,
    Set(#[from] SetError),
    Move(#[from] Refused),
}

impl Worded for HomeworkError {
    fn message(&self) -> Message {
        match self {
            Self::Gone => msg!("hw-gone"),
            Self::Closed => msg!("hw-closed"),
            Self::Full => msg!("hw-full", most = limits::PUPILS),
            Self::NoSeat => msg!("hw-no-seat"),
            Self::NoName => msg!("hw-no-name"),
            Self::NameTooLong(start) => msg!("hw-name-too-long", start, most = limits::NAME),
            Self::NameTwice(name) => msg!("hw-name-twice", name),
            Self::NameFitsSeveral => msg!("hw-name-fits-several"),
            Self::TooManyNames => msg!("hw-too-many-names", most = limits::PUPILS),
            Self::DueTooLate => msg!("hw-due-too-late", days = limits::DAYS_AHEAD as u32),
            Self::DueLongAgo => msg!("hw-due-long-ago"),
            Self::NoSuchBook => msg!("hw-no-such-book"),
            Self::NoSuchChapters => msg!("hw-no-such-chapters"),
            Self::OneChapter => msg!("hw-one-chapter"),
            Self::PassageCount => msg!("hw-passage-count", most = MAX_CLUES),
            Self::TooFewPassages(count) => msg!("hw-too-few-passages", count = *count),
            Self::NoItems => msg!("hw-no-items"),
            Self::TooManyItems(count) => msg!("hw-too-many-items", count = *count, most = limits::ITEMS),
            Self::TooMuchAudio => msg!("hw-too-much-audio", megabytes = limits::AUDIO >> 20),
            Self::NoSuchRecording => msg!("hw-no-such-recording"),
            Self::NotOfThisTask => msg!("hw-not-of-this-task"),
            Self::Set(error) => error.message(),
            Self::Move(error) => error.message(),
        }
    }
}
