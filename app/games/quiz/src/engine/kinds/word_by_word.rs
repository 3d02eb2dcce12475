//! A passage that starts as one word. The player adds words until they can name its book and chapter.

use oracle_words::Message;
use serde::{Deserialize, Serialize};

use super::{
    Behaviour, Choice, Progress, QuestionView,
    passage::{Passage, choice},
};
use crate::{
    catalog::Series,
    engine::{
        Action, Manifest, Phase, Place, PlaceKind, Points, Prompt, Question, Refused, Run, Setup, dealer::Pile,
        word_ends,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordByWordView {
    /// The words shown so far, or all of them once the question is answered.
    pub text: String,
    /// Whether a word can be added.
    pub has_more: bool,
    /// What a right answer would score now.
    pub at_stake: Points,
    /// What the player can choose from. `None` once the question is answered.
    pub choice: Option<Choice>,
}

pub(super) struct WordByWord;

impl Behaviour for WordByWord {
    fn place_kind(&self) -> PlaceKind {
        Passage.place_kind()
    }

    fn why_none(&self, manifest: &Manifest) -> Option<Message> {
        Passage.why_none(manifest)
    }

    fn piles(&self, manifest: &Manifest, setup: &Setup) -> Vec<Pile> {
        Passage.piles(manifest, setup)
    }

    fn place(&self, manifest: &Manifest, book: u32, card: u32) -> Option<Place> {
        Passage.place(manifest, book, card)
    }

    fn first_step(&self, setup: &Setup) -> Phase {
        Passage.first_step(setup)
    }

    fn apply(&self, run: &Run, question: &mut Question, action: &Action) -> Result<Progress, Refused> {
        if *action != Action::AddWord {
            return Passage.apply(run, question, action);
        }
        question.words_shown = question.words_shown.saturating_add(1);
        Ok(Progress::Open(run.phase()))
    }

    fn text_allows(&self, question: &Question, prompt: &Prompt, action: &Action) -> bool {
        *action != Action::AddWord || words_left(question, prompt) > 0
    }

    fn words_shown(&self, question: &Question) -> Option<u32> {
        Some(question.words_shown)
    }

    fn view(&self, series: &Series, run: &Run, prompt: &Prompt) -> Option<QuestionView> {
        let choice = choice(series, run);
        Some(QuestionView::WordByWord(WordByWordView {
            text: run.shown_of(prompt)?.to_owned(),
            has_more: choice.is_some() && words_left(run.question(), prompt) > 0,
            at_stake: run.at_stake(),
            choice,
        }))
    }

    fn news(&self, run: &Run, prompt: &Prompt, last: Option<&Action>) -> Option<Message> {
        match last {
            Some(Action::AddWord) => run.shown_of(prompt).map(Message::verbatim),
            _ => Passage.news(run, prompt, last),
        }
    }
}

/// How many of a passage's words are still hidden.
pub(in crate::engine) fn words_left(question: &Question, prompt: &Prompt) -> u32 {
    let Prompt::Passage(text) = prompt else { return 0 };
    (word_ends(text).len() as u32).saturating_sub(question.words_shown)
}
