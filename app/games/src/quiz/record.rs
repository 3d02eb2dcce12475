//! An answered question that stands by itself, so that it still reads the same after its books have changed.

use serde::{Deserialize, Serialize};

use super::{Answer, Mode, Outcome, Points, Prompt, TIMED_MS};
use crate::catalog::Series;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedBook {
    /// Its place in the series when the question was asked.
    pub index: u32,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub prompt: Prompt,
    pub book: NamedBook,
    pub chapter: String,
    pub outcome: Outcome,
    pub points: Points,
    pub picked_book: Option<NamedBook>,
    pub picked_chapter: Option<String>,
    /// Milliseconds, in Timed.
    pub time_left: Option<u32>,
    /// In Minimum Context.
    pub words_shown: Option<u32>,
    pub guess: Option<String>,
    pub hint: bool,
}

impl Record {
    /// `None` if the answer or the prompt is from another series.
    pub fn new(series: &Series, mode: Mode, answer: &Answer, prompt: Prompt) -> Option<Self> {
        let question = &answer.question;
        let book = series.manifest.book(question.place.book)?;
        let named = |index: u32| Some(NamedBook { index, title: series.books.get(index as usize)?.title.clone() });
        let title = |chapter: u32| Some(book.chapters.get(chapter as usize)?.title.clone());
        let chapter = match &prompt {
            Prompt::Passage(_) => book.chapter_of(question.place.index)?,
            Prompt::Blank { chapter, .. } => *chapter,
        };
        Some(Self {
            prompt,
            book: named(question.place.book)?,
            chapter: title(chapter)?,
            outcome: answer.outcome,
            points: answer.points,
            picked_book: question.picked_book.and_then(named),
            picked_chapter: question.picked_chapter.and_then(title),
            time_left: (mode == Mode::Timed).then(|| TIMED_MS.saturating_sub(answer.at)),
            words_shown: (mode == Mode::Minimum).then_some(question.words_shown),
            guess: question.guess.clone(),
            hint: question.hint,
        })
    }
}
