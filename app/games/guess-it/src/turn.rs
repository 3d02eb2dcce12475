//! The rounds that are played on one item.

use oracle_epub::unicode::nfc;

use super::alphabet::Alphabet;
use super::progress::SavedTurn;
use super::punctuation::{self, Frame};
use super::sentence::{self, Fit, Mark};
use super::{Aid, Item, Kind, Millis, Outcome, Set, count, wordle};

/// How a checked blank or Wordle cell did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Right,
    /// A blank that starts right, or a misplaced letter.
    Close,
    Wrong,
}

/// One blank, or one Wordle letter, after a Check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    pub state: State,
    pub marks: Vec<Mark>,
    pub fit: Option<Fit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Typing,
    /// Checked, with something wrong: Try again comes next.
    Checked,
    Guessed,
    /// A word's tries are used up.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) item: u32,
    pub(super) stage: Stage,
    pub(super) clock: Clock,
    answers: Vec<String>,
    /// A word has none.
    frames: Vec<Frame>,
    pub(super) prints_punctuation: bool,
    rows: Vec<Vec<Cell>>,
    /// What was used since the last Check.
    aid: Aid,
}

impl Turn {
    pub(super) fn new(index: u32, item: &Item, kind: Kind, prints_punctuation: bool) -> Self {
        let (answers, frames): (Vec<String>, _) = match kind {
            Kind::Sentences => punctuation::blanks(&item.text, prints_punctuation).into_iter().unzip(),
            Kind::Wordle => (item.text.chars().map(String::from).collect(), Vec::new()),
        };
        // A sentence of nothing but punctuation has to be typed.
        let prints_punctuation = prints_punctuation && answers.iter().all(|text| punctuation::word_in(text).is_some());
        let (stage, clock) = (Stage::Typing, Clock::default());
        Self { item: index, stage, clock, answers, frames, prints_punctuation, rows: Vec::new(), aid: Aid::None }
    }

    pub(super) fn saved(&self) -> SavedTurn {
        SavedTurn {
            item: self.item,
            guesses: self.rows.iter().map(|row| row.iter().map(|cell| cell.text.clone()).collect()).collect(),
            is_typing: self.stage == Stage::Typing,
            aid: self.aid,
            millis: self.clock.spent,
        }
    }

    /// Checks the saved guesses again, as far as they are sound.
    pub(super) fn replay(saved: &SavedTurn, set: &Set, prints_punctuation: bool) -> Option<Self> {
        let mut turn = Self::new(saved.item, set.items.get(saved.item as usize)?, set.kind, prints_punctuation);
        for typed in &saved.guesses {
            match turn.complete(typed, set.kind) {
                Ok(guesses) if !turn.is_finished() => turn.check(guesses, set),
                _ => break,
            }
        }
        match turn.stage {
            Stage::Checked if saved.is_typing => turn.stage = Stage::Typing,
            Stage::Checked => turn.aid = saved.aid,
            _ => {}
        }
        turn.clock.spent = saved.millis;
        Some(turn)
    }

    pub(super) fn outcome(&self) -> Outcome {
        Outcome { item: self.item, guessed: self.stage == Stage::Guessed }
    }

    pub(super) fn has_slash(&self) -> bool {
        self.answers.iter().any(|answer| answer.contains('/'))
    }

    pub(super) fn answer(&self, blank: usize) -> &str {
        self.answers.get(blank).map_or("", String::as_str)
    }

    /// What stands around each blank of a sentence.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Guessed | Stage::Missed)
    }

    pub fn blanks(&self) -> usize {
        self.answers.len()
    }

    pub fn round(&self) -> u32 {
        count(self.rows.len()).saturating_add(u32::from(self.stage == Stage::Typing))
    }

    /// The checked rows, oldest first.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// The text of a blank that is right, and so stays filled and locked.
    pub fn locked(&self, blank: usize) -> Option<&str> {
        self.rows.last()?.get(blank).filter(|cell| cell.state == State::Right).map(|cell| cell.text.as_str())
    }

    /// The answer that stands beside a wrong blank until Try again.
    pub fn revealed(&self, blank: usize) -> Option<&str> {
        let shown = match self.aid {
            Aid::Solution => self.locked(blank).is_none(),
            Aid::Help => (0..self.blanks()).find(|&blank| self.locked(blank).is_none()) == Some(blank),
            Aid::None | Aid::EndGame => false,
        };
        self.answers.get(blank).filter(|_| shown).map(String::as_str)
    }

    pub fn used_aid(&self) -> bool {
        self.aid != Aid::None
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        self.clock.read(now)
    }

    /// The guess for every blank, locked ones included, or the first blank that is empty.
    pub(super) fn complete(&self, typed: &[String], kind: Kind) -> Result<Vec<String>, usize> {
        let guess = |blank: usize| match (self.locked(blank), kind) {
            (Some(text), _) => Some(text.to_owned()),
            (None, Kind::Wordle) => wordle::typed_letters(typed.get(blank)?).next().map(String::from),
            (None, Kind::Sentences) => {
                let text = typed.get(blank)?.trim();
                // Typing what is printed is no mistake.
                let word = punctuation::word_in(text).filter(|_| self.prints_punctuation);
                Some(nfc(word.unwrap_or(text)).into_owned()).filter(|text| !text.is_empty())
            }
        };
        (0..self.blanks()).map(|blank| guess(blank).ok_or(blank)).collect()
    }

    pub(super) fn check(&mut self, guesses: Vec<String>, set: &Set) {
        let (kind, case_sensitive, alphabet) = (set.kind, set.settings.case_sensitive, Alphabet::of(&set.language));
        let plain = |text, state| Cell { text, state, marks: Vec::new(), fit: None };
        let row: Vec<Cell> = match kind {
            Kind::Sentences => (self.answers.iter().zip(guesses))
                .map(|(answer, text)| match sentence::compare(answer, &text, case_sensitive, alphabet) {
                    None => plain(text, State::Right),
                    Some(miss) => {
                        let state = if miss.close { State::Close } else { State::Wrong };
                        Cell { text, state, marks: miss.marks, fit: miss.fit }
                    }
                })
                .collect(),
            Kind::Wordle => (wordle::compare(&self.answers.concat(), &guesses.concat()).into_iter())
                .zip(self.answers.iter().zip(guesses))
                .map(|(state, (answer, typed))| {
                    plain(if state == State::Right { answer.clone() } else { typed }, state)
                })
                .collect(),
        };
        let is_right = row.iter().all(|cell| cell.state == State::Right);
        self.rows.push(row);
        let is_last = kind == Kind::Wordle && set.settings.max_tries.is_some_and(|most| count(self.rows.len()) >= most);
        self.stage = match (is_right, is_last) {
            (true, _) => Stage::Guessed,
            (false, true) => Stage::Missed,
            (false, false) => Stage::Checked,
        };
    }

    pub(super) fn reveal(&mut self, aid: Aid) {
        self.aid = aid;
    }

    pub(super) fn try_again(&mut self, now: Millis) {
        self.stage = Stage::Typing;
        self.aid = Aid::None;
        self.clock.start(now);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    spent: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { spent: self.read(now), running_since: None };
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: Millis) -> Millis {
        self.spent.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }
}
