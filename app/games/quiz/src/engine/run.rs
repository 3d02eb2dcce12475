//! One run of the quiz, as a state machine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LIVES, Manifest, Mode, Occasion, Place, Points, Setup, SetupError, TIMED_MS, dealer::Dealer};
use crate::{
    daily,
    descriptor::{self, Verdict},
};

/// No word is this long, and the guess is kept in saved runs and replays.
pub const MAX_GUESS_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    PickBook(u32),
    PickChapter(u32),
    AddWord,
    Hint,
    Guess(String),
    /// Leaves the feedback.
    Next,
    /// "End run", or in Timed at exactly [`TIMED_MS`], the clock running out.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Milliseconds played when the move was made.
    pub at: u32,
    pub action: Action,
}

/// Why a move was not made. The run is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("a move comes after the end of the run")]
    Over,
    #[error("a move is earlier than the one before it")]
    Backwards,
    #[error("a move comes after the 60 seconds")]
    TooLate,
    #[error("a move doesn't belong to this step or this mode")]
    OutOfTurn,
    #[error("a move names a book or chapter that wasn't offered")]
    NoSuchChoice,
    #[error("a guess has no letters, or too many")]
    NotAGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Book,
    Chapter,
    Blank,
    Feedback,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    WrongBook,
    Time,
    /// Every question was asked.
    Complete,
    Lives,
    /// The player ended it.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Correct,
    WrongChapter,
    WrongBook,
    Timeout,
    /// A guess that scores in spite of its spelling.
    Typo,
    /// A wrong guess.
    Wrong,
}

impl Outcome {
    pub const fn scores(self) -> bool {
        matches!(self, Self::Correct | Self::Typo)
    }
}

/// A question, and what the player has done about it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub place: Place,
    pub picked_book: Option<u32>,
    pub picked_chapter: Option<u32>,
    pub words_shown: u32,
    pub hint: bool,
    pub guess: Option<String>,
}

impl Question {
    fn new(place: Place) -> Self {
        Self { place, picked_book: None, picked_chapter: None, words_shown: 1, hint: false, guess: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub question: Question,
    pub outcome: Outcome,
    pub points: Points,
    pub at: u32,
}

/// Where a run stands, whatever its books.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: Points,
    /// Questions answered.
    pub asked: u32,
    /// Questions that scored.
    pub right: u32,
    /// Milliseconds played at the last move.
    pub at: u32,
    /// Known as soon as the last answer is given, while its feedback still shows.
    pub ending: Option<Ending>,
}

#[derive(Debug)]
pub struct Run {
    manifest: Arc<Manifest>,
    setup: Setup,
    dealer: Dealer,
    question: Question,
    upcoming: Option<Place>,
    phase: Phase,
    standing: Standing,
    answers: Vec<Answer>,
}

impl Run {
    pub fn new(manifest: Arc<Manifest>, setup: Setup) -> Result<Self, SetupError> {
        setup.check(&manifest)?;
        let mut dealer = Dealer::new(&manifest, &setup);
        let nothing = if setup.read.is_some() { SetupError::NothingRead } else { SetupError::NothingToAsk };
        let question = Question::new(dealer.deal(&manifest).ok_or(nothing)?);
        let upcoming = dealer.deal(&manifest);
        let phase = first_step(&setup);
        Ok(Self { manifest, setup, dealer, question, upcoming, phase, standing: Standing::default(), answers: vec![] })
    }

    /// Takes over from a run on books that have since changed.
    pub(super) fn carrying(mut self, standing: Standing) -> Self {
        self.standing = standing;
        if standing.ending.is_some() {
            self.phase = Phase::Over;
        }
        self
    }

    pub fn apply(&mut self, Move { at, action }: &Move) -> Result<(), Refused> {
        let (at, mode) = (*at, self.setup.mode);
        let time_is_up = mode == Mode::Timed && at >= TIMED_MS;
        match (self.phase, action) {
            (Phase::Over, _) => return Err(Refused::Over),
            _ if at < self.standing.at => return Err(Refused::Backwards),
            (_, Action::End) if time_is_up && at == TIMED_MS => self.run_out_of_time(),
            // Checked before any answer, so a late answer cannot score.
            _ if time_is_up => return Err(Refused::TooLate),
            (_, Action::End) => self.finish(Ending::Stopped),
            (Phase::Book, Action::PickBook(book)) => self.pick_book(*book, at)?,
            (Phase::Chapter, Action::PickChapter(chapter)) => self.pick_chapter(*chapter, at)?,
            (Phase::Book | Phase::Chapter, Action::AddWord) if mode == Mode::Minimum => {
                self.question.words_shown = self.question.words_shown.saturating_add(1);
            }
            (Phase::Blank, Action::Hint) if !self.question.hint => self.question.hint = true,
            (Phase::Blank, Action::Guess(guess)) => self.guess(guess, at)?,
            (Phase::Feedback, Action::Next) => self.deal(),
            _ => return Err(Refused::OutOfTurn),
        }
        self.standing.at = at;
        Ok(())
    }

    fn pick_book(&mut self, book: u32, at: u32) -> Result<(), Refused> {
        if !self.setup.books.contains(&book) {
            return Err(Refused::NoSuchChoice);
        }
        self.question.picked_book = Some(book);
        if book == self.question.place.book {
            self.phase = Phase::Chapter;
        } else {
            self.answer(Outcome::WrongBook, at);
        }
        Ok(())
    }

    fn pick_chapter(&mut self, chapter: u32, at: u32) -> Result<(), Refused> {
        let place = self.question.place;
        if chapter >= self.setup.chapters_offered(&self.manifest, place.book) {
            return Err(Refused::NoSuchChoice);
        }
        let right = self.true_chapter() == Some(chapter);
        self.question.picked_book = Some(place.book);
        self.question.picked_chapter = Some(chapter);
        self.answer(if right { Outcome::Correct } else { Outcome::WrongChapter }, at);
        Ok(())
    }

    fn true_chapter(&self) -> Option<u32> {
        self.manifest.book(self.question.place.book)?.chapter_of(self.question.place.index)
    }

    fn guess(&mut self, guess: &str, at: u32) -> Result<(), Refused> {
        let place = self.question.place;
        let word = self.manifest.book(place.book).and_then(|book| book.blank_word(place.index));
        let word = word.filter(|_| guess.chars().count() <= MAX_GUESS_CHARS);
        let outcome = match word.and_then(|word| descriptor::judge(word, guess)).ok_or(Refused::NotAGuess)? {
            Verdict::Correct => Outcome::Correct,
            Verdict::Typo => Outcome::Typo,
            Verdict::Wrong => Outcome::Wrong,
        };
        self.question.guess = Some(guess.to_owned());
        self.answer(outcome, at);
        Ok(())
    }

    fn answer(&mut self, outcome: Outcome, at: u32) {
        let points = match (self.setup.occasion(), self.question.picked_chapter.zip(self.true_chapter())) {
            (Some(Occasion::Daily(_)), Some((picked, truth))) => {
                daily::points(picked.abs_diff(truth), self.setup.books.len() > 1)
            }
            _ if outcome.scores() => self.at_stake(),
            _ => Points::ZERO,
        };
        self.answers.push(Answer { question: self.question.clone(), outcome, points, at });
        self.standing.score = self.standing.score + points;
        self.standing.asked = self.standing.asked.saturating_add(1);
        self.standing.right = self.standing.right.saturating_add(outcome.scores().into());
        self.standing.ending = match outcome {
            Outcome::Timeout => Some(Ending::Time),
            Outcome::WrongBook if !self.setup.forgives() => Some(Ending::WrongBook),
            Outcome::Wrong if self.lives() == 0 => Some(Ending::Lives),
            _ => self.upcoming.is_none().then_some(Ending::Complete),
        };
        self.phase = Phase::Feedback;
    }

    /// Moves on to the next question, or to the end.
    pub(super) fn deal(&mut self) {
        match self.upcoming.filter(|_| self.standing.ending.is_none()) {
            Some(place) => {
                self.question = Question::new(place);
                self.upcoming = self.dealer.deal(&self.manifest);
                self.phase = first_step(&self.setup);
            }
            None => self.finish(Ending::Complete),
        }
    }

    fn run_out_of_time(&mut self) {
        if self.phase != Phase::Feedback {
            self.answer(Outcome::Timeout, TIMED_MS);
        }
        self.finish(Ending::Time);
    }

    fn finish(&mut self, unless_decided: Ending) {
        self.standing.ending.get_or_insert(unless_decided);
        self.phase = Phase::Over;
    }

    /// What a right answer would score now.
    pub fn at_stake(&self) -> Points {
        match self.setup.mode {
            Mode::Minimum => Points::whole(21_u32.saturating_sub(self.question.words_shown).max(1)),
            Mode::Descriptor if self.question.hint => Points::HALF,
            _ => Points::ONE,
        }
    }

    /// The lives left in Response Descriptor.
    pub fn lives(&self) -> u32 {
        LIVES.saturating_sub(self.standing.asked.saturating_sub(self.standing.right))
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The open question, or the last one.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The next question's place, so that its text can be fetched ahead.
    pub fn upcoming(&self) -> Option<Place> {
        self.upcoming
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }
}

/// With one book in play there is no book to name.
fn first_step(setup: &Setup) -> Phase {
    match setup.mode {
        Mode::Descriptor => Phase::Blank,
        _ if setup.books.len() == 1 => Phase::Chapter,
        _ => Phase::Book,
    }
}
