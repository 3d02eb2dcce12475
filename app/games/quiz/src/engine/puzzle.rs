//! A daily or a challenge: a round that holds its own questions, choices and answers, and so outlives its books.

use std::sync::Arc;

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::{
    Action, ChallengeId, Level, Move, Occasion, Outcome, Place, PlaceKind, Points, Prompt, Reading, Record, Run,
    RunName, Session, Setup, SetupError, Sheet, Token, kinds::MAX_SEARCHED_BOOKS,
};
use crate::{catalog::Series, scores::RunError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    version: Version<1>,
    /// The series as it was, less what this round can't show.
    pub series: Arc<Series>,
    pub setup: Setup,
    /// The prompt for each of the round's places.
    prompts: Vec<Prompt>,
    /// If it is played by Pinpoint's rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sheet: Option<Arc<Sheet>>,
}

/// How one question went, without its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub outcome: Outcome,
    pub points: Points,
    /// The book, chapter or word that was given, if it wasn't the answer.
    pub given: Option<String>,
}

/// A question's text and answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<'a> {
    pub prompt: &'a Prompt,
    pub book: u32,
    pub book_title: &'a str,
    pub chapter: u32,
    pub chapter_title: &'a str,
}

impl Puzzle {
    /// `prompts` are the texts of the places of the setup's round.
    pub fn new(series: &Series, setup: Setup, prompts: Vec<Prompt>) -> Result<Self, SetupError> {
        Self::make(series, setup, prompts, None)
    }

    /// A round of Pinpoint on a sheet's passages.
    pub fn of_sheet(series: &Series, setup: Setup, occasion: Occasion, sheet: Sheet) -> Result<Self, SetupError> {
        Self::make(series, setup.with_round(occasion, sheet.places()), sheet.prompts(), Some(Arc::new(sheet)))
    }

    fn make(
        series: &Series,
        setup: Setup,
        prompts: Vec<Prompt>,
        sheet: Option<Arc<Sheet>>,
    ) -> Result<Self, SetupError> {
        setup.check(&series.manifest)?;
        let places = setup.round.as_ref().map_or(&[][..], |round| &round.places);
        if places.is_empty() || places.len() != prompts.len() {
            return Err(SetupError::NothingToAsk);
        }
        let mut series = Series { problems: Vec::new(), ..series.clone() };
        let is_searched = sheet.is_some() && setup.books.len() <= MAX_SEARCHED_BOOKS;
        for (index, book) in (0..).zip(&mut series.manifest.books) {
            let is_asked = places.iter().any(|place| place.book == index);
            book.chapters.truncate(if is_asked || is_searched { setup.chapters_read(index) as usize } else { 0 });
            book.dropped.clear();
            if !is_asked || setup.kind() != PlaceKind::Blank {
                book.blanks.clear();
            }
        }
        Ok(Self { version: Version, series: Arc::new(series), setup, prompts, sheet })
    }

    /// The Pinpoint level, or `None` if the puzzle is not played by Pinpoint's rules.
    pub fn level(&self) -> Option<Level> {
        self.sheet.as_ref().map(|sheet| sheet.level)
    }

    pub fn run_name(&self) -> RunName {
        self.setup.run_name_at(self.level())
    }

    /// Starts an attempt.
    pub fn begin(&self) -> Result<Session, SetupError> {
        Session::begin_with(self.series.clone(), self.setup.clone(), self.sheet.clone())
    }

    pub fn id(&self) -> Token {
        self.setup.seed
    }

    /// The id of the challenge. It has a meaning only if this puzzle is a challenge.
    pub fn challenge_id(&self) -> ChallengeId {
        self.setup.challenge_id()
    }

    pub fn places(&self) -> &[Place] {
        self.setup.round.as_ref().map_or(&[], |round| &round.places)
    }

    pub fn prompt(&self, place: Place) -> Option<&Prompt> {
        self.prompts.get(self.places().iter().position(|other| *other == place)?)
    }

    pub fn solution(&self, question: usize) -> Option<Solution<'_>> {
        let (place, prompt) = (self.places().get(question)?, self.prompts.get(question)?);
        let manifest = self.series.manifest.book(place.book)?;
        let chapter = manifest.chapter_asked(*place, prompt)?;
        Some(Solution {
            prompt,
            book: place.book,
            book_title: &self.series.books.get(place.book as usize)?.title,
            chapter,
            chapter_title: &manifest.chapters.get(chapter as usize)?.title,
        })
    }

    /// Whether playing could show something unread. The chapter step lists all of a book's chapters, so that counts.
    pub fn goes_beyond(&self, reading: &Reading) -> bool {
        let mut books = 0..self.series.books.len() as u32;
        books.any(|book| reading.chapters(&self.series, book) < self.series.chapter_count(book))
    }

    /// Plays a finished attempt again, and gives its answered questions.
    pub fn play(&self, moves: &[Move]) -> Result<Vec<Record>, RunError> {
        let mut run = Run::with_sheet(Arc::new(self.series.manifest.clone()), self.setup.clone(), self.sheet.clone())?;
        // Programs that know only the rules before Pinpoint pick no chapter after a wrong book.
        for next in moves {
            if next.action == Action::Next {
                run.settle_wrong_book();
            }
            run.apply(next)?;
        }
        run.settle_wrong_book();
        run.standing().ending.ok_or(RunError::Unfinished)?;
        let answers = run.answers().iter().zip(&self.prompts);
        Ok(answers.filter_map(|(answer, prompt)| run.record(&self.series, answer, prompt.clone())).collect())
    }

    pub fn marks(&self, moves: &[Move]) -> Result<Vec<Mark>, RunError> {
        Ok(self.play(moves)?.iter().map(Mark::of).collect())
    }
}

impl Mark {
    pub fn of(record: &Record) -> Self {
        Self { outcome: record.outcome, points: record.points, given: record.given().map(str::to_owned) }
    }

    pub fn total(marks: &[Self]) -> Points {
        marks.iter().map(|mark| mark.points).sum()
    }
}
