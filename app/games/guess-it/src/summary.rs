//! The results of a game, as its summary shows them.

use serde::{Deserialize, Serialize};

use super::wording::{Phrase, Wording};
use super::{Kind, Millis};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub kind: Kind,
    /// `None` for an item that a player typed.
    pub score: Option<Score>,
    pub rounds: u32,
    pub solutions: u32,
    pub millis: Millis,
    pub finished: Vec<Finished>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub raw: u32,
    pub max: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub text: String,
    pub guessed: bool,
}

impl Score {
    pub fn is_success(self) -> bool {
        self.raw == self.max
    }
}

impl Summary {
    /// The label and value of each row, the score first.
    pub fn rows(&self, wording: &Wording) -> Vec<(String, String)> {
        let score = self.score.map(|Score { raw, max }| (Phrase::score(self.kind), format!("{raw}/{max}")));
        let solutions = (self.kind == Kind::Sentences).then(|| (Phrase::SolutionsViewed, self.solutions.to_string()));
        let rounds = Some((Phrase::TotalRounds, self.rounds.to_string()));
        let time = Some((Phrase::TotalTime, duration_text(self.millis)));
        [score, rounds, solutions, time]
            .into_iter()
            .flatten()
            .map(|(phrase, value)| (wording.label(phrase), value))
            .collect()
    }

    /// The summary as a text file.
    pub fn to_text(&self, title: &str, wording: &Wording) -> String {
        let rows = self.rows(wording).into_iter().map(|(label, value)| format!("{label}: {value}"));
        let items = (self.finished.iter())
            .map(|item| format!("{}: {}", wording.label(Phrase::outcome(self.kind, item.guessed)), item.text));
        let lines = [title.to_owned(), String::new()].into_iter().chain(rows).chain([String::new()]).chain(items);
        lines.map(|line| line + "\n").collect()
    }
}

/// `1:05`.
pub fn clock_text(millis: Millis) -> String {
    let seconds = millis / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `2 min 05 s`, with hours when needed.
fn duration_text(millis: Millis) -> String {
    let total = millis / 1000;
    match (total / 3600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes} min {seconds:02} s"),
        (hours, minutes, seconds) => format!("{hours} h {minutes:02} min {seconds:02} s"),
    }
}
