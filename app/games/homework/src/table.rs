//! The teacher's table of results: all the data that a homework's private link shows.

use std::{cmp::Reverse, collections::BTreeMap};

use oracle_common::{
    csv::{Cell, Csv},
    order::Natural,
};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use crate::{Kind, Mark, Millis, Question, Register, Task, Work, stored::PrivateLink};

const MOST_MISSED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub link: PrivateLink,
    pub is_closed: bool,
    pub kind: Kind,
    pub questions: Vec<Question>,
    /// The language that the questions' book or set declares.
    pub language: Option<String>,
    /// By name.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub seat: u32,
    pub name: String,
    pub stage: Stage,
    pub is_late: bool,
    /// The teacher gave a list, and this name isn't on it.
    pub is_unlisted: bool,
    pub browsers: u32,
    pub points: u32,
    pub millis: Millis,
    pub finished: Option<Millis>,
    /// The pupil's mark for each question.
    pub marks: Vec<Option<Mark>>,
    pub earlier: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    NotBegun,
    Begun,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missed {
    /// Counted from zero.
    pub question: usize,
    pub misses: usize,
    pub answers: usize,
}

impl Worded for Stage {
    fn message(&self) -> Message {
        match self {
            Self::NotBegun => msg!("hw-not-begun"),
            Self::Begun => msg!("hw-begun"),
            Self::Finished => msg!("hw-finished"),
        }
    }
}

impl Row {
    /// What a teacher should know besides the score.
    pub fn notes(&self) -> Vec<Message> {
        let unlisted = self.is_unlisted.then(|| msg!("hw-note-unlisted"));
        let browsers = (self.browsers > 1).then(|| msg!("hw-note-browsers", count = self.browsers));
        let earlier = self.earlier.iter().map(|&points| msg!("hw-note-earlier", points));
        unlisted.into_iter().chain(browsers).chain(earlier).collect()
    }
}

impl Table {
    /// `works` are by seat.
    pub fn new(link: PrivateLink, register: &Register, task: &Task, works: &BTreeMap<u32, Work>) -> Self {
        let blank = Work::default();
        let rows = (0..).zip(&register.seats).map(|(number, seat)| {
            let work = works.get(&number).unwrap_or(&blank);
            Row {
                seat: number,
                name: seat.name.clone(),
                stage: match work.finished {
                    Some(_) => Stage::Finished,
                    None if work.has_begun() => Stage::Begun,
                    None => Stage::NotBegun,
                },
                is_late: work.is_late(register.due),
                is_unlisted: register.has_list() && !seat.is_listed,
                browsers: seat.keys.len() as u32,
                points: work.points(),
                millis: work.millis,
                finished: work.finished,
                marks: (0..task.length()).map(|question| work.marks.get(&question).copied()).collect(),
                earlier: work.earlier.clone(),
            }
        });
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_cached_key(|row| Natural::new(&row.name));
        let (questions, language) = (task.questions(), task.language());
        Self { link, is_closed: register.is_closed, kind: task.kind(), questions, language, rows }
    }

    pub fn out_of(&self) -> u32 {
        self.questions.len() as u32 * self.kind.full_points()
    }

    pub fn count(&self, stage: Stage) -> usize {
        self.rows.iter().filter(|row| row.stage == stage).count()
    }

    /// The worst first. Of two that were missed equally often, the one that earned fewer points is worse.
    pub fn most_missed(&self) -> Vec<Missed> {
        let of = |question: usize| {
            let marks = self.rows.iter().filter_map(move |row| *row.marks.get(question)?);
            let (misses, answers) = (marks.clone().filter(|mark| mark.is_miss()).count(), marks.clone().count());
            (misses > 0).then(|| (Missed { question, misses, answers }, marks.map(|mark| mark.points).sum::<u32>()))
        };
        let mut missed: Vec<_> = (0..self.questions.len()).filter_map(of).collect();
        missed.sort_by_key(|(missed, points)| (Reverse(missed.misses), *points));
        missed.into_iter().take(MOST_MISSED).map(|(missed, _)| missed).collect()
    }

    /// `local_time` writes a time as the teacher's clock has it.
    pub fn csv(&self, local_time: &dyn Fn(Millis) -> String) -> String {
        let text = |message: Message| Cell::Text(message.to_string());
        let number = |number: u32| Cell::Number(number.into());
        let headings = [
            msg!("hw-column-name"),
            msg!("hw-column-stage"),
            msg!("hw-late"),
            msg!("hw-column-score"),
            msg!("hw-column-out-of"),
            msg!("hw-column-seconds"),
            msg!("hw-column-finished"),
        ];
        let questions = (1_u32..).zip(&self.questions);
        let questions = questions.map(|(number, question)| msg!("hw-column-question", number, text = &question.text));
        let mut csv = Csv::default();
        csv.row(headings.into_iter().chain(questions).chain([msg!("hw-column-notes")]).map(text));
        for row in &self.rows {
            let if_begun = |value| if row.stage == Stage::NotBegun { Cell::Empty } else { number(value) };
            let about = [
                Cell::Text(row.name.clone()),
                text(row.stage.message()),
                if row.is_late { text(msg!("hw-late")) } else { Cell::Empty },
                if_begun(row.points),
                number(self.out_of()),
                if_begun((row.millis / 1000) as u32),
                row.finished.map_or(Cell::Empty, |at| Cell::Text(local_time(at))),
            ];
            let marks = row.marks.iter().map(|mark| mark.map_or(Cell::Empty, |mark| number(mark.points)));
            let helped = (1_u32..).zip(&row.marks).filter(|(_, mark)| mark.is_some_and(|mark| mark.was_helped));
            let notes = row.notes().into_iter().chain(helped.map(|(number, _)| msg!("hw-note-helped", number)));
            let notes = notes.map(|note| note.to_string()).collect::<Vec<_>>().join(" ");
            csv.row(about.into_iter().chain(marks).chain([Cell::Text(notes)]));
        }
        csv.finish()
    }
}
