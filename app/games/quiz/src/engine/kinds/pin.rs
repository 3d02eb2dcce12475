//! Pinpoint's question: the player pins a passage on a strip of its book. After a wrong book, play still goes on.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Behaviour, BookChoice, Progress, QuestionView, passage::Passage};
use crate::{
    catalog::{BookFile, Series},
    engine::{
        Action, BookIndex, ChapterManifest, Clue, Level, MAX_SHOW_MORE, Manifest, Outcome, Phase, Place, PlaceKind,
        Points, Prompt, Question, Refused, Run, Setup, dealer::Pile,
    },
};

/// With more books in play than this, the search at the book step knows only their titles, and only the
/// first have covers.
pub const MAX_SEARCHED_BOOKS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PinView {
    pub text: String,
    /// The paragraphs on either side: those that the player paid to see, or all once the question is answered.
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// How many were paid for on each side.
    pub shown_more: u32,
    pub can_show_more: bool,
    /// What the right chapter would score now.
    pub at_stake: Points,
    pub step: PinStep,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PinStep {
    Book(Vec<Volume>),
    /// The strip of chapters, which stays on show after the question is answered.
    Strip(Strip),
}

/// A book to choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Volume {
    pub book: BookIndex,
    pub title: String,
    pub language: Option<String>,
    pub cover: Option<BookFile>,
    /// Its chapters in play, for the search. One that has only a number is left blank, and those at the end are left out.
    pub stories: Vec<ChapterManifest>,
}

impl From<BookChoice> for Volume {
    fn from(BookChoice { book, title, language }: BookChoice) -> Self {
        Self { book, title, language, cover: None, stories: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Strip {
    pub book: BookIndex,
    pub book_title: String,
    pub naming: Naming,
    /// The chapters from the book's first, without unread ones. Each has its opening words.
    pub chapters: Vec<ChapterManifest>,
    /// See [`Level::options`].
    pub options: Option<Vec<u32>>,
}

/// How the book step went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Naming {
    /// The book step was skipped, because only one book is in play.
    Skipped,
    Right,
    Wrong,
}

pub(super) struct Pin;

impl Behaviour for Pin {
    fn place_kind(&self) -> PlaceKind {
        Passage.place_kind()
    }

    fn why_none(&self, manifest: &Manifest) -> Option<Message> {
        Passage.why_none(manifest)
    }

    /// Its passages come from a sheet.
    fn piles(&self, _manifest: &Manifest, _setup: &Setup) -> Vec<Pile> {
        Vec::new()
    }

    fn place(&self, _manifest: &Manifest, _book: u32, _card: u32) -> Option<Place> {
        None
    }

    fn first_step(&self, setup: &Setup) -> Phase {
        Passage.first_step(setup)
    }

    fn apply(&self, run: &Run, question: &mut Question, action: &Action) -> Result<Progress, Refused> {
        match (run.phase(), action) {
            (step, Action::AddWord) if can_show_more(run) => {
                question.words_shown += 1;
                Ok(Progress::Open(step))
            }
            (Phase::Book, &Action::PickBook(book)) if run.setup().books.contains(&book) => {
                question.picked_book = Some(book);
                Ok(Progress::Open(Phase::Chapter))
            }
            (Phase::Chapter, &Action::PickChapter(chapter)) if is_offered(run, chapter) => {
                question.picked_chapter = Some(chapter);
                Ok(Progress::Answered(match *question.picked_book.get_or_insert(question.place.book) {
                    book if book != question.place.book => Outcome::WrongBook,
                    _ if run.true_chapter() == Some(chapter) => Outcome::Correct,
                    _ => Outcome::WrongChapter,
                }))
            }
            (Phase::Book, Action::PickBook(_)) | (Phase::Chapter, Action::PickChapter(_)) => Err(Refused::NoSuchChoice),
            _ => Err(Refused::OutOfTurn),
        }
    }

    fn words_shown(&self, question: &Question) -> Option<u32> {
        Some(question.words_shown)
    }

    fn view(&self, series: &Series, run: &Run, _prompt: &Prompt) -> Option<QuestionView> {
        let (text, shown_more) = (&clue(run)?.text, run.question().shown_more());
        let is_answered = run.phase() == Phase::Feedback;
        let each_side = if is_answered { usize::MAX } else { shown_more as usize };
        let step = match run.phase() {
            Phase::Book => PinStep::Book(volumes(series, run.setup())),
            _ => PinStep::Strip(strip(series, run)?),
        };
        Some(QuestionView::Pin(PinView {
            text: text.passage.clone(),
            before: text.before.get(text.before.len().saturating_sub(each_side)..)?.to_vec(),
            after: text.after.iter().take(each_side).cloned().collect(),
            shown_more,
            can_show_more: !is_answered && can_show_more(run),
            at_stake: run.at_stake(),
            step,
        }))
    }

    fn news(&self, run: &Run, _prompt: &Prompt, last: Option<&Action>) -> Option<Message> {
        match last? {
            Action::AddWord => Some(msg!("pin-shown-more-spoken", points = run.at_stake().in_words())),
            Action::PickBook(_) if run.question().has_wrong_book() => Some(msg!("pin-wrong-book-spoken")),
            Action::PickBook(_) => Some(msg!("play-right-book")),
            _ => None,
        }
    }
}

fn clue(run: &Run) -> Option<&Clue> {
    run.sheet()?.clue(run.question().place)
}

fn can_show_more(run: &Run) -> bool {
    let shown = run.question().shown_more();
    let has_more = |clue: &Clue| clue.text.before.len().max(clue.text.after.len()) > shown as usize;
    shown < MAX_SHOW_MORE && clue(run).is_some_and(has_more)
}

fn options(run: &Run) -> Option<Vec<u32>> {
    Level::options(run.sheet()?.level, run.true_chapter()?, run.chapters_in_play().len() as u32)
}

fn is_offered(run: &Run, chapter: u32) -> bool {
    options(run).map_or((chapter as usize) < run.chapters_in_play().len(), |options| options.contains(&chapter))
}

fn volumes(series: &Series, setup: &Setup) -> Vec<Volume> {
    let is_searched = setup.books.len() <= MAX_SEARCHED_BOOKS;
    let volumes = setup.books_in(&series.manifest).enumerate().filter_map(|(position, (index, manifest))| {
        let book = series.books.get(index as usize)?;
        let read = manifest.chapters.get(..setup.chapters_offered(&series.manifest, index) as usize)?;
        Some(Volume {
            book: BookIndex(index),
            title: book.short_title.clone(),
            language: book.language.clone(),
            cover: book.cover().filter(|_| position < MAX_SEARCHED_BOOKS),
            stories: if is_searched { stories(read) } else { Vec::new() },
        })
    });
    volumes.collect()
}

fn stories(chapters: &[ChapterManifest]) -> Vec<ChapterManifest> {
    let is_named = |chapter: &ChapterManifest| chapter.opening.is_none();
    let end = chapters.iter().rposition(is_named).map_or(0, |last| last + 1);
    let story = |chapter: &ChapterManifest| ChapterManifest {
        title: if is_named(chapter) { chapter.title.clone() } else { String::new() },
        part: None,
        opening: None,
        passages: 0,
    };
    chapters.iter().take(end).map(story).collect()
}

fn strip(series: &Series, run: &Run) -> Option<Strip> {
    let (question, sheet, clue) = (run.question(), run.sheet()?, clue(run)?);
    let with_opening = |(index, chapter): (usize, &ChapterManifest)| ChapterManifest {
        opening: sheet
            .opening(clue.book, index)
            .or(chapter.opening.as_ref())
            .filter(|words| !words.is_empty())
            .cloned(),
        ..chapter.clone()
    };
    Some(Strip {
        book: BookIndex(question.place.book),
        book_title: series.books.get(question.place.book as usize)?.short_title.clone(),
        naming: match run.setup().books.len() {
            1 => Naming::Skipped,
            _ if question.has_wrong_book() => Naming::Wrong,
            _ => Naming::Right,
        },
        chapters: run.chapters_in_play().iter().enumerate().map(with_opening).collect(),
        options: options(run),
    })
}
