//! The record of an answered question. It holds its own text, so it reads the same after its books have changed.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Answer, Outcome, Place, PlaceKind, Points, Prompt, Setup, TextHash, Token};
use crate::catalog::Series;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedBook {
    /// Its place in the series when the question was asked.
    pub index: u32,
    pub title: String,
}

/// Where a question was, and where the player looked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    /// The book, by its text, which outlasts a new file name or a new order.
    pub text_hash: Token,
    pub kind: PlaceKind,
    pub index: u32,
    pub chapter: u32,
    /// The chapter that was chosen in the right book.
    pub picked: Option<u32>,
    /// How many chapters there were to choose from.
    pub chapters: u32,
}

impl Spot {
    pub fn text_hash(&self) -> TextHash {
        self.text_hash.into()
    }

    /// The question's place in the series as it is now.
    pub fn place_in(&self, series: &Series) -> Option<Place> {
        Some(Place { book: series.book_of(self.text_hash())?, kind: self.kind, index: self.index })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub prompt: Prompt,
    pub spot: Spot,
    pub book: NamedBook,
    pub chapter: String,
    pub outcome: Outcome,
    pub points: Points,
    pub picked_book: Option<NamedBook>,
    pub picked_chapter: Option<String>,
    /// Milliseconds, in Timed.
    pub time_left: Option<u32>,
    /// The words shown in Minimum Context. In Pinpoint, one more than the times that "Show more" was used.
    pub words_shown: Option<u32>,
    pub guess: Option<String>,
    pub hint: bool,
}

impl Record {
    /// `None` if the answer or the prompt is from another series.
    pub fn new(series: &Series, setup: &Setup, answer: &Answer, prompt: Prompt) -> Option<Self> {
        let (rules, question) = (setup.rules(), &answer.question);
        let book = series.manifest.book(question.place.book)?;
        let named = |index: u32| Some(NamedBook { index, title: series.books.get(index as usize)?.title.clone() });
        let title = |chapter: u32| Some(book.chapters.get(chapter as usize)?.title.clone());
        let chapter = book.chapter_asked(question.place, &prompt)?;
        let spot = Spot {
            text_hash: book.text_hash,
            kind: question.place.kind,
            index: question.place.index,
            chapter,
            picked: question.picked_chapter,
            chapters: setup.chapters_offered(&series.manifest, question.place.book),
        };
        Some(Self {
            prompt,
            spot,
            book: named(question.place.book)?,
            chapter: title(chapter)?,
            outcome: answer.outcome,
            points: answer.points,
            picked_book: question.picked_book.and_then(named),
            picked_chapter: question.picked_chapter.and_then(title),
            time_left: rules.ending.time_limit().map(|limit| limit.saturating_sub(answer.at)),
            words_shown: rules.kind.behaviour().words_shown(question),
            guess: question.guess.clone(),
            hint: question.hint,
        })
    }

    pub fn headline(&self) -> Message {
        match self.outcome {
            Outcome::Correct => msg!("verdict-correct"),
            Outcome::Typo => msg!("verdict-typo"),
            Outcome::WrongChapter => msg!("verdict-wrong-chapter"),
            Outcome::WrongBook => msg!("verdict-wrong-book"),
            Outcome::Timeout => msg!("verdict-timeout"),
            Outcome::Wrong => msg!("verdict-wrong-word"),
        }
    }

    /// How near a pin was.
    pub fn nearness(&self) -> Message {
        let Spot { chapter, picked, .. } = self.spot;
        match picked {
            Some(picked) if picked < chapter => msg!("pin-early", count = chapter - picked),
            Some(picked) if picked > chapter => msg!("pin-late", count = picked - chapter),
            Some(_) if self.outcome == Outcome::Correct => msg!("pin-exact"),
            Some(_) => msg!("pin-exact-after-wrong-book"),
            None => self.headline(),
        }
    }

    /// The right answer, and where it is from.
    pub fn answer(&self) -> (Message, Message) {
        match &self.prompt {
            Prompt::Passage(_) => (Message::verbatim(&self.chapter), Message::verbatim(&self.book.title)),
            Prompt::Blank { cloze, .. } => (
                msg!("verdict-word", word = &cloze.answer),
                msg!("verdict-word-source", book = &self.book.title, chapter = &self.chapter),
            ),
        }
    }

    /// The verdict as a screen reader should say it, with the run's `score`.
    pub(super) fn spoken(&self, score: Points) -> Message {
        let (answer, source) = self.answer();
        msg!("verdict-spoken", verdict = self.headline(), answer, source, score)
    }

    /// [`Self::spoken`], for a pin.
    pub(super) fn pin_spoken(&self, score: Points) -> Message {
        let (answer, source) = self.answer();
        msg!("pin-verdict-spoken", verdict = self.nearness(), points = self.points.in_words(), answer, source, score)
    }

    /// The book, chapter or word that the player gave, where that differs from the answer.
    pub fn given(&self) -> Option<&str> {
        match self.outcome {
            Outcome::Correct | Outcome::Timeout => None,
            Outcome::WrongBook => self.picked_book.as_ref().map(|book| book.title.as_str()),
            Outcome::WrongChapter => self.picked_chapter.as_deref(),
            Outcome::Typo | Outcome::Wrong => self.guess.as_deref(),
        }
    }
}
