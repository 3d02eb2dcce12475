//! The kinds of question. Each has a module that says what it deals, which actions it takes, and what it shows.

mod blank;
mod passage;
mod pin;
mod word_by_word;

pub use blank::{BlankView, MAX_GUESS_CHARS, is_guess};
use oracle_words::Message;
pub use passage::{BookChoice, ChapterChoice, Choice, PassageView};
pub(super) use pin::MAX_SEARCHED_BOOKS;
pub use pin::{Naming, PinStep, PinView, Strip, Volume};
use serde::{Deserialize, Serialize};
pub use word_by_word::WordByWordView;
pub(super) use word_by_word::words_left;

use super::{
    Action, Level, Manifest, Outcome, Phase, Place, PlaceKind, Prompt, Question, Refused, Run, Setup, dealer::Pile,
};
use crate::catalog::Series;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum QuestionKind {
    /// Name a passage's book, then its chapter.
    Passage,
    /// The same, from as few of its words as you can.
    WordByWord,
    /// Type the verb of a dialogue tag.
    Blank,
    /// Name the book, then put a pin on its strip.
    Pin(Level),
}

/// A question as the player may see it. It has no field for the answer or the place, so a server can send it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum QuestionView {
    Passage(PassageView),
    WordByWord(WordByWordView),
    Blank(BlankView),
    Pin(PinView),
}

impl QuestionKind {
    pub(super) fn behaviour(self) -> &'static dyn Behaviour {
        match self {
            Self::Passage => &passage::Passage,
            Self::WordByWord => &word_by_word::WordByWord,
            Self::Blank => &blank::Blank,
            Self::Pin(_) => &pin::Pin,
        }
    }

    /// Why a series has no question of this kind, if it has none.
    pub fn why_none(self, manifest: &Manifest) -> Option<Message> {
        self.behaviour().why_none(manifest)
    }
}

/// What an action made of a question.
pub(super) enum Progress {
    /// The question is still open, and is now at this step.
    Open(Phase),
    Answered(Outcome),
}

/// What makes one kind of question differ from another.
pub(super) trait Behaviour {
    fn place_kind(&self) -> PlaceKind;

    fn why_none(&self, manifest: &Manifest) -> Option<Message>;

    /// The cards to deal from.
    fn piles(&self, manifest: &Manifest, setup: &Setup) -> Vec<Pile>;

    /// Where one of those cards is in its book.
    fn place(&self, manifest: &Manifest, book: u32, card: u32) -> Option<Place>;

    fn first_step(&self, setup: &Setup) -> Phase;

    /// Notes an action in `question`, a copy of the run's open one, and judges it. It has no text to go by.
    fn apply(&self, run: &Run, question: &mut Question, action: &Action) -> Result<Progress, Refused>;

    /// Whether the text leaves room for an action.
    fn text_allows(&self, _question: &Question, _prompt: &Prompt, _action: &Action) -> bool {
        true
    }

    /// How much of the text showed, if the player had a say in that.
    fn words_shown(&self, _question: &Question) -> Option<u32> {
        None
    }

    /// The run's open question, or the one that it has just had answered. `None` for a prompt of another kind.
    fn view(&self, series: &Series, run: &Run, prompt: &Prompt) -> Option<QuestionView>;

    /// What a screen reader should say of an open question, after the `last` action.
    fn news(&self, run: &Run, prompt: &Prompt, last: Option<&Action>) -> Option<Message>;
}
