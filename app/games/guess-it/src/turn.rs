//! The rounds that are played on one item.

use oracle_epub::unicode::nfc;

use super::sentence::{self, Fit, Mark};
use super::{Aid, Item, Kind, Millis, count, wordle};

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
    rows: Vec<Vec<Cell>>,
    /// What was used since the last Check.
    aid: Aid,
}

impl Turn {
    pub(super) fn new(index: u32, item: &Item, kind: Kind) -> Self {
        let answers = match kind {
            Kind::Sentences => sentence::pieces(&item.text).map(|piece| piece.text.to_owned()).collect(),
            Kind::Wordle => item.text.chars().map(String::from).collect(),
        };
        Self { item: index, stage: Stage::Typing, clock: Clock::default(), answers, rows: Vec::new(), aid: Aid::None }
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
            (None, Kind::Sentences) => Some(nfc(typed.get(blank)?.trim()).into_owned()).filter(|text| !text.is_empty()),
        };
        (0..self.blanks()).map(|blank| guess(blank).ok_or(blank)).collect()
    }

    pub(super) fn check(&mut self, guesses: Vec<String>, kind: Kind, case_sensitive: bool) {
        let plain = |text, state| Cell { text, state, marks: Vec::new(), fit: None };
        let row: Vec<Cell> = match kind {
            Kind::Sentences => (self.answers.iter().zip(guesses))
                .map(|(answer, text)| match sentence::compare(answer, &text, case_sensitive) {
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
        self.stage = if row.iter().all(|cell| cell.state == State::Right) { Stage::Guessed } else { Stage::Checked };
        self.rows.push(row);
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

    pub fn read(self, now: Millis) -> Millis {
        self.spent.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }
}
