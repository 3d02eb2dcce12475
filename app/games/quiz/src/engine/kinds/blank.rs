//! A dialogue tag with its verb blanked, which the player types. [`descriptor`] finds the blanks and judges a guess.

use std::collections::BTreeMap;

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Behaviour, Progress, QuestionView};
use crate::{
    catalog::Series,
    descriptor::{self, Cloze, Verdict},
    engine::{Action, Manifest, Outcome, Phase, Place, PlaceKind, Prompt, Question, Refused, Run, Setup, dealer::Pile},
};

/// No word is this long, and the guess is kept in saved runs and replays.
pub const MAX_GUESS_CHARS: usize = 60;

/// The text around a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BlankView {
    /// What shows of earlier paragraphs.
    pub before: Vec<String>,
    /// The blank's paragraph, up to the blank.
    pub head: String,
    /// The rest of it, after the blank.
    pub tail: String,
    /// What shows of later paragraphs.
    pub after: Vec<String>,
    /// The first letter, once the player has asked for it.
    pub hint: Option<char>,
}

impl BlankView {
    /// Without a hint.
    pub fn of(cloze: &Cloze) -> Self {
        let (head, rest) = cloze.passage.split_at_checked(cloze.start as usize).unwrap_or_default();
        let tail = rest.get(cloze.answer.len()..).unwrap_or_default();
        Self {
            before: cloze.before.clone(),
            head: head.into(),
            tail: tail.into(),
            after: cloze.after.clone(),
            hint: None,
        }
    }
}

/// Whether what was typed would be judged. Anything else is refused, and costs nothing.
pub fn is_guess(typed: &str) -> bool {
    typed.chars().count() <= MAX_GUESS_CHARS && descriptor::has_letters(typed)
}

pub(super) struct Blank;

impl Behaviour for Blank {
    fn place_kind(&self) -> PlaceKind {
        PlaceKind::Blank
    }

    fn why_none(&self, manifest: &Manifest) -> Option<Message> {
        (manifest.blank_count() == 0).then(|| msg!("mode-no-blanks"))
    }

    /// Makes one pile for each verb, so that rare verbs come up too.
    fn piles(&self, manifest: &Manifest, setup: &Setup) -> Vec<Pile> {
        let mut by_verb: BTreeMap<&str, Pile> = BTreeMap::new();
        for (index, book) in setup.books_in(manifest) {
            let mut start = 0;
            for blanks in &book.blanks {
                let verb = descriptor::base_form(&blanks.word).unwrap_or(&blanks.word);
                by_verb.entry(verb).or_default().add(index, start..start + blanks.count);
                start += blanks.count;
            }
        }
        by_verb.into_values().collect()
    }

    fn place(&self, _manifest: &Manifest, book: u32, card: u32) -> Option<Place> {
        Some(Place { book, kind: PlaceKind::Blank, index: card })
    }

    fn first_step(&self, _setup: &Setup) -> Phase {
        Phase::Blank
    }

    fn apply(&self, run: &Run, question: &mut Question, action: &Action) -> Result<Progress, Refused> {
        match action {
            Action::Hint if !question.hint => {
                question.hint = true;
                Ok(Progress::Open(Phase::Blank))
            }
            Action::Guess(guess) => {
                let place = question.place;
                let word = run.manifest().book(place.book).and_then(|book| book.blank_word(place.index));
                let verdict = word.filter(|_| is_guess(guess)).and_then(|word| descriptor::judge(word, guess));
                let outcome = match verdict.ok_or(Refused::NotAGuess)? {
                    Verdict::Correct => Outcome::Correct,
                    Verdict::Typo => Outcome::Typo,
                    Verdict::Wrong => Outcome::Wrong,
                };
                question.guess = Some(guess.clone());
                Ok(Progress::Answered(outcome))
            }
            _ => Err(Refused::OutOfTurn),
        }
    }

    fn view(&self, _series: &Series, run: &Run, prompt: &Prompt) -> Option<QuestionView> {
        shown(run, prompt).map(QuestionView::Blank)
    }

    /// The focus stays in the field, so nothing else would read a new passage out.
    fn news(&self, run: &Run, prompt: &Prompt, _last: Option<&Action>) -> Option<Message> {
        let BlankView { head, tail, hint, .. } = shown(run, prompt)?;
        Some(match hint {
            Some(letter) => msg!("blank-starts-with", letter),
            None => msg!("blank-spoken", head, tail),
        })
    }
}

fn shown(run: &Run, prompt: &Prompt) -> Option<BlankView> {
    let Prompt::Blank { cloze, .. } = prompt else { return None };
    Some(BlankView { hint: cloze.answer.chars().next().filter(|_| run.question().hint), ..BlankView::of(cloze) })
}
