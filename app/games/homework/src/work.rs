//! What one pupil has done. The first answer to each question counts, and all that follows is practice.

use std::collections::BTreeMap;

use oracle_common::version::Version;
use oracle_guess_it::Game;
use oracle_quiz::engine::{Action, Outcome, Phase, Puzzle, Session, Token};
use serde::{Deserialize, Serialize};

use crate::{
    DAY, HomeworkError, Millis, Task,
    calls::{Guesses, Position, Step},
};

/// A longer gap between two moves is a break, and only this much of it counts as time spent.
const LONGEST_GAP: Millis = 5 * 60 * 1000;
/// How many of the scores before a new try are kept.
const EARLIER_SCORES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    version: Version<1>,
    /// Goes up with each new try and each practice run, so that what was meant for an earlier one does nothing.
    attempt: u32,
    /// The moves of the current attempt, in homework on passages.
    moves: Vec<Action>,
    is_practice: bool,
    /// When the pupil last moved or came back, in the attempt that counts.
    last_seen: Option<Millis>,
    /// By question.
    pub marks: BTreeMap<u32, Mark>,
    pub millis: Millis,
    pub finished: Option<Millis>,
    /// Anyone can give a pupil's name, so only the browser that finished is told the score.
    finished_by: Option<Token>,
    /// The scores before the teacher allowed a new try.
    pub earlier: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub points: u32,
    pub is_right: bool,
    /// Whether a solution or help was shown.
    pub was_helped: bool,
    /// The number of rounds played. Only Guess It has rounds.
    pub rounds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub out_of: u32,
}

impl Mark {
    pub const fn is_miss(self) -> bool {
        !self.is_right || self.was_helped
    }
}

impl Guesses {
    /// Notes the items that a game has finished for the first time. Says whether there were any.
    pub fn note(&mut self, game: &Game) -> bool {
        let before = self.marks.len();
        // Help is noted as soon as it is shown, so that starting over doesn't hide it.
        self.helped.extend(game.item_index().filter(|_| game.turn().is_some_and(|turn| turn.used_aid())));
        for outcome in game.listed() {
            let turn = game.turn().filter(|_| game.item_index() == Some(outcome.item));
            self.marks.entry(outcome.item).or_insert(Mark {
                points: outcome.guessed.into(),
                is_right: outcome.guessed,
                was_helped: self.helped.contains(&outcome.item),
                rounds: turn.map(|turn| turn.round()),
            });
        }
        self.millis = self.millis.max(game.summary().millis);
        self.marks.len() > before
    }
}

impl Work {
    pub fn points(&self) -> u32 {
        self.marks.values().map(|mark| mark.points).sum()
    }

    pub fn score(&self, task: &Task) -> Score {
        Score { points: self.points(), out_of: task.length() * task.kind().full_points() }
    }

    pub fn is_late(&self, due: Option<Millis>) -> bool {
        self.finished.zip(due).is_some_and(|(finished, due)| finished > due)
    }

    /// What the pupil with this key is shown.
    pub fn position(&self, task: &Task, key: Token, due: Option<Millis>) -> Position {
        let is_theirs = self.finished_by == Some(key);
        let is_practice = self.is_practice;
        let session = match task {
            Task::Pinpoint(puzzle) if self.finished.is_none() || is_theirs || is_practice => self.replay(puzzle).ok(),
            _ => None,
        };
        let run = session.as_ref().filter(|session| session.run().phase() != Phase::Over).map(|session| {
            let mut view = session.view(0);
            view.may_end = false;
            view
        });
        let practice = session.filter(|_| is_practice).map(|session| session.run().standing().score.halves() / 2);
        Position {
            attempt: self.attempt,
            moves: self.moves.len() as u32,
            run,
            is_finished: self.finished.is_some(),
            is_late: is_theirs && self.is_late(due),
            score: is_theirs.then(|| self.score(task)),
            practice,
        }
    }

    fn replay(&self, puzzle: &Puzzle) -> Result<Session, HomeworkError> {
        let mut session = puzzle.begin().map_err(|_| HomeworkError::NotOfThisTask)?;
        self.moves.iter().try_for_each(|action| session.act(action.clone(), 0))?;
        Ok(session)
    }

    pub fn has_begun(&self) -> bool {
        self.last_seen.is_some() || !self.marks.is_empty()
    }

    /// The pupil has opened the homework. The time that they were away doesn't count.
    pub fn begin(&mut self, now: Millis) {
        if self.finished.is_none() {
            self.last_seen = Some(now);
        }
    }

    /// Judges a move. One that isn't the next, such as a repeat, does nothing.
    pub fn step(&mut self, task: &Task, step: &Step, now: Millis) -> Result<(), HomeworkError> {
        let (Task::Pinpoint(puzzle), false) = (task, step.action == Action::End) else {
            return Err(HomeworkError::NotOfThisTask);
        };
        if (step.attempt, step.number as usize) != (self.attempt, self.moves.len()) {
            return Ok(());
        }
        let mut session = self.replay(puzzle)?;
        session.act(step.action.clone(), 0)?;
        self.moves.push(step.action.clone());
        if self.finished.is_none() {
            self.millis += self.last_seen.replace(now).map_or(0, |since| now.saturating_sub(since).min(LONGEST_GAP));
            let marks = session.run().answers().iter().map(|answer| Mark {
                points: answer.points.halves() / 2,
                is_right: answer.outcome == Outcome::Correct,
                was_helped: false,
                rounds: None,
            });
            self.marks = (0..).zip(marks).collect();
            self.finish_if_whole(task, step.pupil.key, now);
        }
        Ok(())
    }

    /// Takes in what a pupil's browser has judged.
    pub fn take(&mut self, task: &Task, guesses: &Guesses, key: Token, now: Millis) -> Result<(), HomeworkError> {
        if !matches!(task, Task::GuessIt(_)) || guesses.marks.keys().any(|&item| item >= task.length()) {
            return Err(HomeworkError::NotOfThisTask);
        }
        if guesses.attempt == self.attempt && self.finished.is_none() {
            for (&item, &mark) in &guesses.marks {
                self.marks.entry(item).or_insert(Mark { points: mark.is_right.into(), ..mark });
            }
            self.millis = self.millis.max(guesses.millis.min(DAY));
            self.finish_if_whole(task, key, now);
        }
        Ok(())
    }

    fn finish_if_whole(&mut self, task: &Task, key: Token, now: Millis) {
        if self.marks.len() == task.length() as usize {
            (self.finished, self.finished_by) = (Some(now), Some(key));
        }
    }

    /// Starts the passages again, for no marks.
    pub fn practise(&mut self) {
        if self.finished.is_some() {
            (self.attempt, self.moves, self.is_practice) = (self.attempt.wrapping_add(1), Vec::new(), true);
        }
    }

    /// The next attempt counts in place of this one.
    pub fn allow_new_try(&mut self) {
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.extend(self.finished.map(|_| self.points()));
        earlier.drain(..earlier.len().saturating_sub(EARLIER_SCORES));
        *self = Self { attempt: self.attempt.wrapping_add(1), earlier, ..Self::default() };
    }
}
