//! The exercises that were set in a row: `1–35 odd, 42, 50a`.
//!
//! The list stands at the end of the row's title, as in "3.2 Limits [tasks: 1–5 odd]", and the row has one task for
//! each exercise in it. So, like a printed number, it is kept by everything that keeps a title, Slumper included.

mod read;

use std::fmt;

use oracle_words::{Message, Worded, msg};

use super::book::{Chapter, index, limits};
pub(crate) use read::names_odd_or_even;

/// Characters in a list, which leaves room for the title that it is stored in.
pub const MAX_LENGTH: usize = 300;
const OPENING: &str = " [tasks: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Exercise {
    number: u32,
    part: Option<char>,
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number)?;
        self.part.map_or(Ok(()), |part| write!(f, "{part}"))
    }
}

/// A row's exercises, in the book's order and without repeats. The row's task `n` is the `n`th of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercises(Vec<Exercise>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ListError {
    Unreadable(String),
    Dotted(String),
    Backwards(String),
    NotInList(String),
    CountOrExercise(u32),
    Empty,
    TooLong,
    TooMany,
}

impl Worded for ListError {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(text) => msg!("study-list-unreadable", text),
            Self::Dotted(text) => msg!("study-list-dotted", text),
            Self::Backwards(text) => msg!("study-list-backwards", text),
            Self::NotInList(text) => msg!("study-list-not-in-list", text),
            Self::CountOrExercise(number) => msg!("study-list-count-or-exercise", number = number.to_string()),
            Self::Empty => msg!("study-list-empty"),
            Self::TooLong => msg!("study-list-too-long", max = MAX_LENGTH),
            Self::TooMany => msg!("study-list-too-many", max = limits::TASKS_IN_CHAPTER),
        }
    }
}

impl Exercises {
    pub fn read(text: &str) -> Result<Self, ListError> {
        read::read(text).map(Self)
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    /// What the book calls the row's task of this number, such as `50a`.
    pub fn name(&self, task: u32) -> Option<String> {
        self.0.get(index(task)).map(Exercise::to_string)
    }

    /// Spells the list out, so that the learner sees how it was understood. A long one loses its middle.
    pub fn spelt_out(&self) -> Message {
        const EACH_END: usize = 15;
        let spelt = |all: &[Exercise]| all.iter().map(Exercise::to_string).collect::<Vec<_>>().join(", ");
        let tasks = match self.0.split_first_chunk::<EACH_END>().zip(self.0.last_chunk::<EACH_END>()) {
            Some(((first, rest), last)) if rest.len() > EACH_END => format!("{} … {}", spelt(first), spelt(last)),
            _ => spelt(&self.0),
        };
        msg!("study-list-understood", count = self.count(), tasks)
    }
}

impl Chapter {
    /// A row of the exercises that `list` names.
    pub fn with_exercises(title: &str, list: &str) -> Result<Self, ListError> {
        let tasks = Exercises::read(list)?.count();
        // A missing title must still be seen as missing.
        let title = if title.is_empty() { String::new() } else { format!("{title}{OPENING}{list}]") };
        Ok(Self { title, tasks })
    }

    /// `None` if the tasks are simply numbered from 1.
    pub fn exercises(&self) -> Option<Exercises> {
        self.listed().map(|(.., exercises)| exercises)
    }

    /// The list of exercises as it was typed.
    pub fn list(&self) -> Option<&str> {
        self.listed().map(|(_, list, _)| list)
    }

    /// The title without the list of exercises.
    pub fn plain_title(&self) -> &str {
        self.listed().map_or(&self.title, |(title, ..)| title)
    }

    /// A list that doesn't fit the count, as after an edit in Slumper, is only part of the title.
    fn listed(&self) -> Option<(&str, &str, Exercises)> {
        let (title, list) = self.title.strip_suffix(']')?.rsplit_once(OPENING)?;
        Some((title, list, Exercises::read(list).ok().filter(|it| it.count() == self.tasks)?))
    }

    /// Gives, for a task's number here, the number of the same exercise in a later edition of the row.
    pub(super) fn renumbering(&self, later: &Self) -> impl Fn(u32) -> Option<u32> + use<> {
        let (old, new) = (self.exercises(), later.exercises());
        move |task| {
            let exercise = match &old {
                Some(old) => *old.0.get(index(task))?,
                None => Exercise { number: task, part: None },
            };
            match &new {
                Some(new) => new.0.binary_search(&exercise).ok().map(|at| at as u32 + 1),
                None => exercise.part.is_none().then_some(exercise.number),
            }
        }
    }
}
