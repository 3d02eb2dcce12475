//! A finished run on its way to a board, and the check that the server makes of it.

use std::sync::Arc;

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::{BoardId, MAX_BODY_BYTES, Name, Replay, Score, ScoreError};
use crate::{
    catalog::Series,
    engine::{
        ENGINE_VERSION, FULL_POINTS, Level, MAX_RECORDS, Mode, Move, Order, PINPOINT_PASSAGES, Place, Points, Prompt,
        Record, Refused, Run, SavedRun, Setup, SetupError, Sheet, Token,
    },
};

pub const SUBMISSION_VERSION: u32 = 1;
/// Leaves room in a request for what is wrapped around the submission.
const MAX_JSON_BYTES: usize = MAX_BODY_BYTES - 1000;

/// What the app sends, and what the browser keeps until the server has taken it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub version: u32,
    pub name: Name,
    pub series: String,
    pub engine: u32,
    pub fingerprint: Token,
    pub setup: Setup,
    /// `None` when the moves alone don't give the run, because its books changed part-way.
    pub moves: Option<Vec<Move>>,
    pub score: Points,
    /// Used only if the run can't be checked.
    pub replay: Option<Replay>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RunError {
    Move(#[from] Refused),
    Setup(#[from] SetupError),
    Unfinished,
    WrongScore { played: Points, claimed: Points },
    Unranked,
    Score(#[from] ScoreError),
}

impl Worded for RunError {
    fn message(&self) -> Message {
        match self {
            Self::Move(refused) => msg!("score-impossible-run", cause = refused.message()),
            Self::Setup(error) => error.message(),
            Self::Unfinished => msg!("score-unfinished"),
            Self::WrongScore { played, claimed } => msg!("score-wrong", played, claimed),
            Self::Unranked => msg!("score-unranked"),
            Self::Score(error) => error.message(),
        }
    }
}

impl Submission {
    pub fn new(run: &SavedRun, name: Name) -> Self {
        let mut submission = Self {
            version: SUBMISSION_VERSION,
            name,
            series: run.series.clone(),
            engine: run.engine,
            fingerprint: run.fingerprint,
            setup: run.setup.clone(),
            moves: run.carried.is_none().then(|| run.moves.clone()),
            score: run.standing.score,
            replay: Some(Replay::of_run(run.setup.mode, &run.standing, &run.records)),
        };
        // The score matters most, then the means to check it. The server makes its own replay of a checked run.
        if submission.is_too_large() {
            submission.replay = None;
        }
        if submission.is_too_large() {
            submission.moves = None;
        }
        submission
    }

    fn is_too_large(&self) -> bool {
        serde_json::to_string(self).is_ok_and(|json| json.len() > MAX_JSON_BYTES)
    }

    pub fn board(&self) -> BoardId {
        BoardId::new(&self.series, self.setup.mode)
    }

    /// Whether the two are different runs of one name on one board, which takes only the better.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.setup.seed() != other.setup.seed() && self.board() == other.board() && self.name.key() == other.name.key()
    }

    /// Whether [`Self::into_score`] will play the run again, or has to take its word.
    pub fn can_be_checked(&self, series: &Series) -> bool {
        self.moves.is_some() && self.engine == ENGINE_VERSION && self.fingerprint == series.manifest.fingerprint
    }

    /// The score to store. `prompts` gives the text of places, in order; without it a checked score has no replay.
    /// The work is linear in the moves, and asks for the text of at most [`MAX_RECORDS`] places.
    pub fn into_score(
        self,
        series: &Series,
        prompts: impl FnOnce(&[Place]) -> Option<Vec<Prompt>>,
    ) -> Result<Score, RunError> {
        if !self.setup.is_ranked() {
            return Err(RunError::Unranked);
        }
        let run = self.can_be_checked(series).then(|| self.play(series, None)).transpose()?;
        let board = self.board();
        self.scored(board, run, series, prompts)
    }

    /// What to draw, in order to check it as a run of Pinpoint.
    pub fn pinpoint_order(&self) -> Order {
        Order::new(self.setup.seed(), Level::Standard, None)
    }

    /// The score for Pinpoint's board. `sheet` is what [`Self::pinpoint_order`] gives, if the run can be checked.
    pub fn into_pinpoint_score(self, series: &Series, sheet: Option<Sheet>) -> Result<Score, RunError> {
        if !self.setup.is_ranked() || self.setup.mode != Mode::Normal {
            return Err(RunError::Unranked);
        }
        if self.score > Points::whole(FULL_POINTS * PINPOINT_PASSAGES) {
            return Err(RunError::Score(ScoreError::Range));
        }
        let prompts = sheet.as_ref().map(Sheet::prompts);
        let run = sheet.map(|sheet| self.play(series, Some(Arc::new(sheet)))).transpose()?;
        let asked = |places: &[Place]| Some(prompts?.into_iter().take(places.len()).collect());
        self.scored(BoardId::pinpoint(&series.id), run, series, asked)
    }

    fn scored(
        self,
        board: BoardId,
        run: Option<Run>,
        series: &Series,
        prompts: impl FnOnce(&[Place]) -> Option<Vec<Prompt>>,
    ) -> Result<Score, RunError> {
        let books = self.setup.mode.has_ticks().then_some(self.setup.books.len() as u32);
        let score = Score { seed: Some(self.setup.seed), ..Score::on_books(board, self.name, self.score, books)? };
        Ok(match run {
            Some(run) => Score { checked_questions: Some(run.standing().asked), ..score }
                .with_replay(replay(series, &run, prompts)),
            None => score.with_replay(self.replay),
        })
    }

    fn play(&self, series: &Series, sheet: Option<Arc<Sheet>>) -> Result<Run, RunError> {
        let mut run = Run::with_sheet(Arc::new(series.manifest.clone()), self.setup.clone(), sheet)?;
        self.moves.iter().flatten().try_for_each(|next| run.apply(next))?;
        let standing = run.standing();
        if standing.ending.is_none() {
            return Err(RunError::Unfinished);
        }
        if standing.score != self.score {
            return Err(RunError::WrongScore { played: standing.score, claimed: self.score });
        }
        Ok(run)
    }
}

fn replay(series: &Series, run: &Run, prompts: impl FnOnce(&[Place]) -> Option<Vec<Prompt>>) -> Option<Replay> {
    let mode = run.setup().mode;
    let kept = run.answers().get(run.answers().len().saturating_sub(MAX_RECORDS)..)?;
    let places: Vec<Place> = kept.iter().map(|answer| answer.question.place).collect();
    let prompts = prompts(&places).filter(|prompts| prompts.len() == kept.len())?;
    let records = kept.iter().zip(prompts).map(|(answer, prompt)| Record::new(series, run.setup(), answer, prompt));
    Some(Replay::of_run(mode, &run.standing(), &records.collect::<Option<Vec<_>>>()?))
}
