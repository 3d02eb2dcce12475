//! The replay format, version 1: the PHP site's, with three optional fields of our own (`stopped`, `earlier`, `words`).

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Not,
};

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::MAX_BOOKS;
use crate::engine::{Ending, MAX_RECORDS, Mode, Outcome, Points, Prompt, QuestionKind, Record, Standing};

const VERSION: u32 = 1;
const MAX_TEXT_BYTES: usize = 12_000;

/// A run as it was played. It needs no book, so it still opens after its books have changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    #[serde(default = "version")]
    pub v: u32,
    pub end: ReplayEnd,
    /// The player ended the run. `end` is then `complete`, since older clients know no other word for it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stopped: bool,
    pub books: Vec<ReplayBook>,
    /// What came before the questions that are kept, in a run too long to keep whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Earlier>,
    pub questions: Vec<ReplayQuestion>,
    /// Seconds, in Timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration: Option<u32>,
}

const fn version() -> u32 {
    VERSION
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReplayEnd {
    WrongBook,
    Time,
    Complete,
    Lives,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayBook {
    pub index: u32,
    pub title: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earlier {
    pub questions: u32,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayQuestion {
    pub passage: String,
    /// The `index` of one of the replay's books.
    pub book: u32,
    pub chapter: String,
    #[serde(flatten)]
    pub response: Response,
    pub result: Outcome,
    pub points: Points,
}

/// What the player did about a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Response {
    Guess {
        /// Where the blank starts in the passage, in UTF-16 units.
        start: u32,
        answer: String,
        guess: String,
        before: Vec<String>,
        after: Vec<String>,
        hint: bool,
    },
    Pick {
        picked_book: Option<u32>,
        picked_chapter: Option<String>,
        /// Milliseconds, in Timed.
        #[serde(skip_serializing_if = "Option::is_none")]
        time_left: Option<u32>,
        /// How many words showed, in Minimum Context.
        #[serde(skip_serializing_if = "Option::is_none")]
        words: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is in format {0}, and this release reads format {VERSION}")]
    Version(u32),
    #[error("it has over {MAX_BOOKS} books or {MAX_RECORDS} questions, or a text of over {MAX_TEXT_BYTES} bytes")]
    TooLarge,
    #[error("a question names a book that isn't in its list")]
    UnlistedBook,
    #[error("a question belongs to another mode")]
    OtherMode,
    #[error("a blank lies outside its passage")]
    Blank,
    #[error("its points don't add up to the score")]
    Sum,
}

impl Replay {
    /// The replay of a run that stands at `standing`, and whose last questions are `records`.
    pub fn of_run(mode: Mode, standing: &Standing, records: &[Record]) -> Self {
        let named = records.iter().flat_map(|record| record.picked_book.iter().chain([&record.book]));
        // A book's index can change in the middle of a run, so two titles may have held the same one.
        let mut indexes = BTreeMap::new();
        let mut taken = BTreeSet::new();
        for book in named {
            indexes.entry((book.index, book.title.as_str())).or_insert_with(|| {
                let index = (book.index..u32::MAX).find(|index| !taken.contains(index)).unwrap_or(u32::MAX);
                taken.insert(index);
                index
            });
        }
        let index_of = |index: u32, title: &str| indexes.get(&(index, title)).copied().unwrap_or(index);
        let questions = records.iter().map(|record| ReplayQuestion::of_record(record, index_of)).collect();

        let kept: Points = records.iter().map(|record| record.points).sum();
        let earlier = Earlier {
            questions: standing.asked.saturating_sub(records.len() as u32),
            points: Points::from_halves(standing.score.halves().saturating_sub(kept.halves())),
        };
        Self {
            v: VERSION,
            end: match standing.ending {
                Some(Ending::WrongBook) => ReplayEnd::WrongBook,
                Some(Ending::Time) => ReplayEnd::Time,
                Some(Ending::Lives) => ReplayEnd::Lives,
                Some(Ending::Complete | Ending::Stopped) | None => ReplayEnd::Complete,
            },
            stopped: matches!(standing.ending, Some(Ending::Stopped) | None),
            books: indexes.iter().map(|(&(_, title), &index)| ReplayBook { index, title: title.to_owned() }).collect(),
            earlier: (earlier.questions > 0).then_some(earlier),
            questions,
            duration: mode.rules().ending.time_limit().map(|limit| limit / 1000),
        }
    }

    /// The replay without the fields that `mode` has no use for, if it can be the replay of `score`.
    pub fn validate(mut self, mode: Mode, score: Points) -> Result<Self, ReplayError> {
        if self.v != VERSION {
            return Err(ReplayError::Version(self.v));
        }
        if self.books.len() > MAX_BOOKS as usize
            || self.questions.len() > MAX_RECORDS
            || self.books.iter().any(|book| book.title.len() > MAX_TEXT_BYTES)
        {
            return Err(ReplayError::TooLarge);
        }
        self.duration.take_if(|_| mode.rules().ending.time_limit().is_none());
        self.earlier.take_if(|_| self.questions.len() < MAX_RECORDS);
        let listed = self.books.iter().map(|book| book.index).collect();
        for question in &mut self.questions {
            question.validate(mode, &listed)?;
        }
        if self.score_after(self.questions.len()) != score {
            return Err(ReplayError::Sum);
        }
        Ok(self)
    }

    /// The score once so many of the kept questions were answered.
    pub fn score_after(&self, answered: usize) -> Points {
        let points = self.questions.iter().take(answered).map(|question| question.points);
        self.earlier.unwrap_or_default().points + points.sum()
    }

    /// How the run ended, in a sentence.
    pub fn ending(&self) -> Message {
        match self.end {
            _ if self.stopped => msg!("replay-end-stopped"),
            ReplayEnd::WrongBook => msg!("replay-end-wrong-book"),
            ReplayEnd::Time => msg!("replay-end-time"),
            ReplayEnd::Lives => msg!("replay-end-lives"),
            ReplayEnd::Complete => msg!("replay-end-complete"),
        }
    }

    pub fn book_title(&self, index: u32) -> Option<&str> {
        self.books.iter().find(|book| book.index == index).map(|book| book.title.as_str())
    }
}

impl ReplayQuestion {
    fn of_record(record: &Record, index_of: impl Fn(u32, &str) -> u32) -> Self {
        let (passage, response) = match &record.prompt {
            Prompt::Passage(passage) => {
                let response = Response::Pick {
                    picked_book: record.picked_book.as_ref().map(|book| index_of(book.index, &book.title)),
                    picked_chapter: record.picked_chapter.clone(),
                    time_left: record.time_left,
                    words: record.words_shown,
                };
                (passage.clone(), response)
            }
            Prompt::Blank { cloze, .. } => {
                let (lead, from_blank) = cloze.passage.split_at_checked(cloze.start as usize).unwrap_or_default();
                let rest = from_blank.get(cloze.answer.len()..).unwrap_or_default();
                // A sentence may be of any length.
                let room = MAX_TEXT_BYTES.saturating_sub(cloze.answer.len());
                let lead = last_bytes(lead, room.saturating_sub(rest.len()).max(room / 2));
                let rest = first_bytes(rest, room - lead.len());
                let response = Response::Guess {
                    start: lead.encode_utf16().count() as u32,
                    answer: cloze.answer.clone(),
                    guess: record.guess.clone().unwrap_or_default(),
                    before: cloze.before.iter().map(|text| last_bytes(text, MAX_TEXT_BYTES).to_owned()).collect(),
                    after: cloze.after.iter().map(|text| first_bytes(text, MAX_TEXT_BYTES).to_owned()).collect(),
                    hint: record.hint,
                };
                ([lead, &cloze.answer, rest].concat(), response)
            }
        };
        Self {
            passage,
            book: index_of(record.book.index, &record.book.title),
            chapter: record.chapter.clone(),
            response,
            result: record.outcome,
            points: record.points,
        }
    }

    fn validate(&mut self, mode: Mode, listed: &BTreeSet<u32>) -> Result<(), ReplayError> {
        use Outcome::{Correct, Timeout, Typo, Wrong, WrongBook, WrongChapter};

        let mut texts = vec![&self.passage, &self.chapter];
        let picked = match (&mut self.response, mode.rules().kind == QuestionKind::Blank, self.result) {
            (Response::Guess { answer, guess, before, after, .. }, true, Correct | Typo | Wrong) => {
                texts.extend([&*answer, guess].into_iter().chain(&*before).chain(&*after));
                None
            }
            (
                Response::Pick { picked_book, picked_chapter, time_left, words },
                false,
                Correct | WrongChapter | WrongBook | Timeout,
            ) => {
                time_left.take_if(|_| mode.rules().ending.time_limit().is_none());
                words.take_if(|_| mode.rules().kind != QuestionKind::WordByWord);
                texts.extend(&*picked_chapter);
                *picked_book
            }
            _ => return Err(ReplayError::OtherMode),
        };
        if texts.iter().any(|text| text.len() > MAX_TEXT_BYTES) {
            return Err(ReplayError::TooLarge);
        }
        if !picked.iter().chain([&self.book]).all(|book| listed.contains(book)) {
            return Err(ReplayError::UnlistedBook);
        }
        if mode.rules().kind == QuestionKind::Blank && self.around_blank().is_none() {
            return Err(ReplayError::Blank);
        }
        Ok(())
    }

    /// The passage before its blank, the blanked word, and the passage after it.
    pub fn around_blank(&self) -> Option<[&str; 3]> {
        let Response::Guess { start, answer, .. } = &self.response else { return None };
        let (lead, from_blank) = split_at_utf16(&self.passage, *start as usize)?;
        let (word, rest) = split_at_utf16(from_blank, answer.encode_utf16().count())?;
        Some([lead, word, rest])
    }
}

/// `None` past the end of the text or inside a character.
fn split_at_utf16(text: &str, mut units: usize) -> Option<(&str, &str)> {
    let mut rest = text.chars();
    while units > 0 {
        units = units.checked_sub(rest.next()?.len_utf16())?;
    }
    text.split_at_checked(text.len() - rest.as_str().len())
}

fn first_bytes(text: &str, most: usize) -> &str {
    text.get(..text.floor_char_boundary(most)).unwrap_or_default()
}

fn last_bytes(text: &str, most: usize) -> &str {
    text.get(text.ceil_char_boundary(text.len().saturating_sub(most))..).unwrap_or_default()
}
