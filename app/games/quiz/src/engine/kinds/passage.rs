//! A passage, whose book and then whose chapter the player names.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Behaviour, Progress, QuestionView};
use crate::{
    catalog::Series,
    engine::{
        Action, BookIndex, ChapterManifest, Manifest, Outcome, Phase, Place, PlaceKind, Prompt, Question, Refused, Run,
        Setup, dealer::Pile,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PassageView {
    pub text: String,
    /// What the player can choose from. `None` once the question is answered.
    pub choice: Option<Choice>,
}

/// What there is to choose from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    Book(Vec<BookChoice>),
    Chapter(ChapterChoice),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BookChoice {
    pub book: BookIndex,
    pub title: String,
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChapterChoice {
    pub book_title: String,
    /// Whether the player named the book. Otherwise it is the only one in play.
    pub was_named: bool,
    /// The chapters from the book's first onwards, without any that the player hasn't read.
    pub chapters: Vec<ChapterManifest>,
}

pub(super) struct Passage;

impl Behaviour for Passage {
    fn place_kind(&self) -> PlaceKind {
        PlaceKind::Passage
    }

    fn why_none(&self, manifest: &Manifest) -> Option<Message> {
        (manifest.passages_in_play() == 0).then(|| msg!("mode-no-passages"))
    }

    fn piles(&self, manifest: &Manifest, setup: &Setup) -> Vec<Pile> {
        let mut pile = Pile::default();
        for (index, book) in setup.books_in(manifest) {
            pile.add(index, 0..book.passages_in_first(setup.chapters_read(index)));
        }
        vec![pile]
    }

    fn place(&self, manifest: &Manifest, book: u32, card: u32) -> Option<Place> {
        Some(Place { book, kind: PlaceKind::Passage, index: manifest.book(book)?.passage_in_play(card) })
    }

    /// With one book in play there is no book to name.
    fn first_step(&self, setup: &Setup) -> Phase {
        if setup.books.len() == 1 { Phase::Chapter } else { Phase::Book }
    }

    fn apply(&self, run: &Run, question: &mut Question, action: &Action) -> Result<Progress, Refused> {
        let true_book = question.place.book;
        match (run.phase(), action) {
            (Phase::Book, &Action::PickBook(book)) => {
                if !run.setup().books.contains(&book) {
                    return Err(Refused::NoSuchChoice);
                }
                question.picked_book = Some(book);
                Ok(if book == true_book {
                    Progress::Open(Phase::Chapter)
                } else {
                    Progress::Answered(Outcome::WrongBook)
                })
            }
            (Phase::Chapter, &Action::PickChapter(chapter)) => {
                if chapter >= run.setup().chapters_offered(run.manifest(), true_book) {
                    return Err(Refused::NoSuchChoice);
                }
                question.picked_book = Some(true_book);
                question.picked_chapter = Some(chapter);
                let is_right = run.true_chapter() == Some(chapter);
                Ok(Progress::Answered(if is_right { Outcome::Correct } else { Outcome::WrongChapter }))
            }
            _ => Err(Refused::OutOfTurn),
        }
    }

    fn view(&self, series: &Series, run: &Run, prompt: &Prompt) -> Option<QuestionView> {
        let Prompt::Passage(text) = prompt else { return None };
        Some(QuestionView::Passage(PassageView { text: text.clone(), choice: choice(series, run) }))
    }

    fn news(&self, _run: &Run, _prompt: &Prompt, last: Option<&Action>) -> Option<Message> {
        matches!(last, Some(Action::PickBook(_))).then(|| msg!("play-right-book"))
    }
}

pub(super) fn choice(series: &Series, run: &Run) -> Option<Choice> {
    let title = |book: u32| Some(series.books.get(book as usize)?.short_title.clone());
    match run.phase() {
        Phase::Book => {
            let offer = |&book: &u32| {
                let language = series.books.get(book as usize)?.language.clone();
                Some(BookChoice { book: BookIndex(book), title: title(book)?, language })
            };
            Some(Choice::Book(run.setup().books.iter().filter_map(offer).collect()))
        }
        Phase::Chapter => {
            let book = run.question().place.book;
            let offered = run.setup().chapters_offered(&series.manifest, book) as usize;
            Some(Choice::Chapter(ChapterChoice {
                book_title: title(book)?,
                was_named: run.question().picked_book.is_some(),
                chapters: series.manifest.book(book)?.chapters.get(..offered)?.to_vec(),
            }))
        }
        _ => None,
    }
}
