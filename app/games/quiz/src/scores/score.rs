//! A score that is valid for a leaderboard.

use oracle_words::{Message, Worded, msg};
use serde::Deserialize;
use serde_json::Value;

use super::{BoardId, Name, NameError, Replay};
use crate::engine::{Points, Token};

pub const MAX_SCORE: Points = Points::whole(1_000_000);
/// The most that the JSON API takes. A run that the app sends may have had more.
pub const MAX_BOOKS: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub board: BoardId,
    pub name: Name,
    pub points: Points,
    /// How many books were ticked, in Specific Books.
    pub books: Option<u32>,
    pub replay: Option<Replay>,
    /// The seed of a run that the app sent. It counts once on a board.
    pub seed: Option<Token>,
    /// How many questions the run took, if the server played it again.
    pub checked_questions: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ScoreError {
    NotJson(String),
    NotAnObject,
    Series,
    Mode,
    Name(#[from] NameError),
    Range,
    Fraction,
    BooksMissing,
    BooksUnwanted,
}

impl Worded for ScoreError {
    fn message(&self) -> Message {
        match self {
            Self::NotJson(cause) => msg!("score-not-json", cause),
            Self::NotAnObject => msg!("score-not-an-object"),
            Self::Series => msg!("score-no-series"),
            Self::Mode => msg!("score-no-mode"),
            Self::Name(error) => error.message(),
            Self::Range => msg!("score-range", least = Points::HALF, most = MAX_SCORE),
            Self::Fraction => msg!("score-fraction"),
            Self::BooksMissing => msg!("score-books-missing", most = MAX_BOOKS),
            Self::BooksUnwanted => msg!("score-books-unwanted"),
        }
    }
}

impl Score {
    /// An unchecked score without a replay.
    pub fn new(board: BoardId, name: Name, points: Points, books: Option<u32>) -> Result<Self, ScoreError> {
        if !(Points::HALF..=MAX_SCORE).contains(&points) {
            return Err(ScoreError::Range);
        }
        if !points.is_whole() && !board.mode.rules().scoring.has_halves() {
            return Err(ScoreError::Fraction);
        }
        match (board.mode.has_ticks(), books) {
            (true, Some(1..=MAX_BOOKS)) => {}
            (true, _) => return Err(ScoreError::BooksMissing),
            (false, Some(_)) => return Err(ScoreError::BooksUnwanted),
            (false, None) => {}
        }
        Ok(Self { board, name, points, books, replay: None, seed: None, checked_questions: None })
    }

    /// [`Self::new`], for any number of books.
    pub(super) fn on_books(board: BoardId, name: Name, points: Points, books: Option<u32>) -> Result<Self, ScoreError> {
        Ok(Self { books, ..Self::new(board, name, points, books.map(|books| books.min(MAX_BOOKS)))? })
    }

    /// Reads the body of a `POST leaderboard.php`. Whether its series exists is for the caller to say.
    pub fn from_json(body: &[u8]) -> Result<Self, ScoreError> {
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let fields: Value = serde_json::from_slice(body).map_err(|error| ScoreError::NotJson(error.to_string()))?;
        if !fields.is_object() {
            return Err(ScoreError::NotAnObject);
        }
        let series = fields["series"].as_str().ok_or(ScoreError::Series)?;
        // Pinpoint's board takes no score on a client's word.
        let board = fields["mode"].as_str().and_then(|mode| BoardId::from_ids(series, mode));
        let score = Self::from_fields(board.filter(|board| !board.is_pinpoint()).ok_or(ScoreError::Mode)?, &fields)?;
        if score.books > Some(MAX_BOOKS) {
            return Err(ScoreError::BooksMissing);
        }
        Ok(score.with_replay(Replay::deserialize(&fields["replay"]).ok()))
    }

    /// Reads `name`, `score` and `books`, which a request and an entry of the PHP site's data have in common.
    pub fn from_fields(board: BoardId, fields: &Value) -> Result<Self, ScoreError> {
        let name = Name::new(fields["name"].as_str().unwrap_or_default())?;
        let number = fields["score"].as_f64().filter(|number| (0.5..=1e6).contains(number)).ok_or(ScoreError::Range)?;
        let points = Points::from_f64(number).ok_or(ScoreError::Fraction)?;
        // Anything but a count becomes zero, which no mode takes.
        let count = |books: &Value| books.as_f64().filter(|count| count.fract() == 0.0).unwrap_or(0.0) as u32;
        Self::on_books(board, name, points, fields.get("books").filter(|books| !books.is_null()).map(count))
    }

    /// Adds the replay if it is a replay of this score. A bad one never costs the score.
    pub fn with_replay(self, replay: Option<Replay>) -> Self {
        Self { replay: replay.and_then(|replay| replay.validate(self.board.mode, self.points).ok()), ..self }
    }
}
