//! One run of the quiz, as a state machine.

use std::sync::Arc;

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::{
    ChapterManifest, LIVES, Manifest, Place, Points, Prompt, Record, Rules, Setup, SetupError, Sheet, dealer::Dealer,
    kinds::Progress, pinpoint::points::Gap, rules::Effort, word_ends,
};
use crate::catalog::Series;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    PickBook(u32),
    PickChapter(u32),
    /// Shows more of the text: a word in Minimum Context, and the paragraphs on either side in Pinpoint.
    AddWord,
    Hint,
    Guess(String),
    /// Leaves the feedback.
    Next,
    /// "End run", or at exactly the time limit, the clock running out.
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
#[error("{}", self.message())]
pub enum Refused {
    Over,
    Backwards,
    TooLate,
    OutOfTurn,
    NoSuchChoice,
    NotAGuess,
}

impl Worded for Refused {
    fn message(&self) -> Message {
        match self {
            Self::Over => msg!("move-after-end"),
            Self::Backwards => msg!("move-backwards"),
            Self::TooLate => msg!("move-too-late"),
            Self::OutOfTurn => msg!("move-out-of-turn"),
            Self::NoSuchChoice => msg!("move-no-such-choice"),
            Self::NotAGuess => msg!("move-not-a-guess"),
        }
    }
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
    /// Starts at one, and goes up by one for each [`Action::AddWord`].
    pub words_shown: u32,
    pub hint: bool,
    pub guess: Option<String>,
}

impl Question {
    fn new(place: Place) -> Self {
        Self { place, picked_book: None, picked_chapter: None, words_shown: 1, hint: false, guess: None }
    }

    pub(super) const fn shown_more(&self) -> u32 {
        self.words_shown.saturating_sub(1)
    }

    pub(super) fn has_wrong_book(&self) -> bool {
        self.picked_book.is_some_and(|book| book != self.place.book)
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

impl Standing {
    /// Questions that were answered and didn't score.
    pub const fn misses(self) -> u32 {
        self.asked.saturating_sub(self.right)
    }
}

#[derive(Debug)]
pub struct Run {
    manifest: Arc<Manifest>,
    setup: Setup,
    sheet: Option<Arc<Sheet>>,
    dealer: Dealer,
    question: Question,
    upcoming: Option<Place>,
    phase: Phase,
    standing: Standing,
    answers: Vec<Answer>,
}

impl Run {
    pub fn new(manifest: Arc<Manifest>, setup: Setup) -> Result<Self, SetupError> {
        Self::with_sheet(manifest, setup, None)
    }

    /// Starts a run. If a sheet is given, the run is Pinpoint on that sheet's passages.
    pub fn with_sheet(manifest: Arc<Manifest>, setup: Setup, sheet: Option<Arc<Sheet>>) -> Result<Self, SetupError> {
        setup.check(&manifest)?;
        let mut dealer = match sheet.as_ref().map(|sheet| sheet.places()) {
            Some(places) if places.iter().all(|&place| setup.allows(&manifest, place)) => {
                Dealer::of_places(&setup, places)
            }
            Some(_) => return Err(SetupError::WrongBooks),
            None => Dealer::new(&manifest, &setup),
        };
        let nothing = if setup.read.is_some() { SetupError::NothingRead } else { SetupError::NothingToAsk };
        let question = Question::new(dealer.deal(&manifest).ok_or(nothing)?);
        let upcoming = dealer.deal(&manifest);
        let phase = setup.rules().kind.behaviour().first_step(&setup);
        Ok(Self {
            manifest,
            setup,
            sheet,
            dealer,
            question,
            upcoming,
            phase,
            standing: Standing::default(),
            answers: vec![],
        })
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
        let at = *at;
        let passed_limit = self.rules().ending.time_limit().filter(|&limit| at >= limit);
        match (self.phase, action) {
            (Phase::Over, _) => return Err(Refused::Over),
            _ if at < self.standing.at => return Err(Refused::Backwards),
            (_, Action::End) if passed_limit == Some(at) => self.run_out_of_time(at),
            // Checked before any answer, so a late answer cannot score.
            _ if passed_limit.is_some() => return Err(Refused::TooLate),
            (_, Action::End) => self.finish(Ending::Stopped),
            (Phase::Feedback, Action::Next) => self.deal(),
            (Phase::Feedback, _) => return Err(Refused::OutOfTurn),
            _ => self.work_on_question(action, at)?,
        }
        self.standing.at = at;
        Ok(())
    }

    fn work_on_question(&mut self, action: &Action, at: u32) -> Result<(), Refused> {
        let mut question = self.question.clone();
        let progress = self.rules().kind.behaviour().apply(self, &mut question, action)?;
        self.question = question;
        match progress {
            Progress::Open(step) => self.phase = step,
            Progress::Answered(outcome) => self.answer(outcome, at),
        }
        Ok(())
    }

    fn answer(&mut self, outcome: Outcome, at: u32) {
        let points = self.points(outcome.scores(), self.question.picked_chapter);
        self.answers.push(Answer { question: self.question.clone(), outcome, points, at });
        self.standing.score = self.standing.score + points;
        self.standing.asked = self.standing.asked.saturating_add(1);
        self.standing.right = self.standing.right.saturating_add(outcome.scores().into());
        let was_last = self.upcoming.is_none().then_some(Ending::Complete);
        self.standing.ending = self.rules().ending.after(outcome, self.standing).or(was_last);
        self.phase = Phase::Feedback;
    }

    fn points(&self, is_right: bool, picked: Option<u32>) -> Points {
        self.rules().scoring.points(Effort {
            is_right,
            words_shown: self.question.words_shown,
            used_hint: self.question.hint,
            distance: picked.zip(self.true_chapter()).map(|(picked, truth)| picked.abs_diff(truth)),
            named_book: self.setup.books.len() > 1,
            was_wrong_book: self.question.has_wrong_book(),
            gap: picked.map(|picked| Gap::of(self.chapters_in_play(), self.question.place.index, picked)),
        })
    }

    /// Moves on to the next question, or to the end.
    pub(super) fn deal(&mut self) {
        match self.upcoming.filter(|_| self.standing.ending.is_none()) {
            Some(place) => {
                self.question = Question::new(place);
                self.upcoming = self.dealer.deal(&self.manifest);
                self.phase = self.rules().kind.behaviour().first_step(&self.setup);
            }
            None => self.finish(Ending::Complete),
        }
    }

    /// Closes the question when a clock outside this run has run out. An answered question stays as it is.
    pub(super) fn leave_unanswered(&mut self) {
        if self.phase != Phase::Feedback {
            self.answer(Outcome::Timeout, self.standing.at);
        }
    }

    /// Closes a question that is still open after a wrong book, for no points.
    pub(super) fn settle_wrong_book(&mut self) {
        if self.phase == Phase::Chapter && self.question.has_wrong_book() {
            self.answer(Outcome::WrongBook, self.standing.at);
        }
    }

    fn run_out_of_time(&mut self, limit: u32) {
        if self.phase != Phase::Feedback {
            self.answer(Outcome::Timeout, limit);
        }
        self.finish(Ending::Time);
    }

    fn finish(&mut self, unless_decided: Ending) {
        self.standing.ending.get_or_insert(unless_decided);
        self.phase = Phase::Over;
    }

    /// What a right answer would score now.
    pub fn at_stake(&self) -> Points {
        self.points(true, self.true_chapter())
    }

    /// The lives left, where the rules have lives.
    pub fn lives(&self) -> u32 {
        self.rules().ending.lives().unwrap_or(LIVES).saturating_sub(self.standing.misses())
    }

    /// As much of the question's passage as the player may see now.
    pub(super) fn shown_of<'a>(&self, prompt: &'a Prompt) -> Option<&'a str> {
        let Prompt::Passage(text) = prompt else { return None };
        let is_cut = self.phase != Phase::Feedback && self.sheet.is_none();
        let words = self.rules().kind.behaviour().words_shown(&self.question).filter(|_| is_cut);
        let end = words.and_then(|words| word_ends(text).into_iter().take(words as usize).next_back());
        text.get(..end.unwrap_or(text.len()))
    }

    /// Where the question's passage is.
    pub(super) fn true_chapter(&self) -> Option<u32> {
        self.manifest.book(self.question.place.book)?.chapter_of(self.question.place.index)
    }

    pub(super) fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The chapters that may be chosen in the question's book.
    pub(super) fn chapters_in_play(&self) -> &[ChapterManifest] {
        let book = self.question.place.book;
        let offered = self.setup.chapters_offered(&self.manifest, book) as usize;
        self.manifest.book(book).and_then(|book| book.chapters.get(..offered)).unwrap_or_default()
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_deref()
    }

    pub fn rules(&self) -> Rules {
        self.sheet().map_or_else(|| self.setup.rules(), |sheet| sheet.level.rules())
    }

    /// The record of one of the run's answers, with its text. `None` if the prompt is from another series.
    pub fn record(&self, series: &Series, answer: &Answer, prompt: Prompt) -> Option<Record> {
        let words_shown = self.rules().kind.behaviour().words_shown(&answer.question);
        Some(Record { words_shown, ..Record::new(series, &self.setup, answer, prompt)? })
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
