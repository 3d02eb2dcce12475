//! What can be wrong with a set or its items.

use std::fmt;

use oracle_words::{Message, Worded, msg};

use super::limits;

/// Its message is a clause, for a sentence that names the item.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ItemError {
    Empty,
    NotAWord,
    TooLong,
    TipTooLong,
}

impl Worded for ItemError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("gi-cause-empty"),
            Self::NotAWord => msg!("gi-cause-not-a-word"),
            Self::TooLong => msg!("gi-cause-too-long", most = limits::SENTENCE.to_string()),
            Self::TipTooLong => msg!("gi-cause-tip-too-long", most = limits::TIP.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SetError {
    NoSentences,
    NoWords,
    TooManyItems(usize),
    DescriptionTooLong,
    WordingTooLong,
}

impl Worded for SetError {
    fn message(&self) -> Message {
        match self {
            Self::NoSentences => msg!("gi-set-no-sentences"),
            Self::NoWords => msg!("gi-set-no-words"),
            Self::TooManyItems(items) => {
                msg!("gi-set-too-many", items = items.to_string(), most = limits::ITEMS.to_string())
            }
            Self::DescriptionTooLong => msg!("gi-set-long-description", most = limits::DESCRIPTION.to_string()),
            Self::WordingTooLong => {
                msg!("gi-set-long-wording", phrases = limits::PHRASES, length = limits::PHRASE.to_string())
            }
        }
    }
}

/// Something that was left out of a set. `item` is an [excerpt](super::Item::excerpt).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    ItemLeftOut { item: String, cause: ItemError },
    AudioLeftOut { item: String, cause: AudioFault },
}

impl Worded for Note {
    fn message(&self) -> Message {
        match self {
            Self::ItemLeftOut { item, cause } => msg!("gi-item-left-out", item, cause = cause.message()),
            Self::AudioLeftOut { item, cause } => msg!("gi-audio-left-out", item, cause = cause.message()),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Why a file's audio can't be had. Its message is a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AudioFault {
    NotInPackage,
    OnAnotherSite,
    OutsideContent,
    OtherFormat,
    Missing,
    Damaged,
    TooLarge,
}

impl Worded for AudioFault {
    fn message(&self) -> Message {
        match self {
            Self::NotInPackage => msg!("gi-cause-needs-package"),
            Self::OnAnotherSite => msg!("gi-cause-on-another-site"),
            Self::OutsideContent => msg!("gi-cause-outside-content"),
            Self::OtherFormat => msg!("gi-cause-not-audio"),
            Self::Missing => msg!("gi-cause-missing"),
            Self::Damaged => msg!("gi-cause-damaged"),
            Self::TooLarge => msg!("gi-cause-too-large"),
        }
    }
}
