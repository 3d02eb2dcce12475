//! The spoiler gate. Every chapter title and passage must pass through it before a screen may show it.

use std::{ops::Deref, sync::Arc};

use oracle_common::language::TextLanguage;

use crate::{
    catalog::{Series, SeriesBook},
    engine::{ChapterManifest, FeedbackView, Mark, Outcome, Prompt, Puzzle, Record, Solution},
    question_reports::Reported,
    scores::{Replay, ReplayQuestion, Response},
};

/// Decides what one player may see of one series. Text whose place in the series is unknown counts as unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gate {
    series: Arc<Series>,
    /// The chapters read in each book. `None` if nothing is unread.
    read: Option<Vec<u32>>,
}

/// Something that has passed a [`Gate`], less any part of it that didn't. It knows the language of its book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown<T> {
    content: T,
    is_cut: bool,
    language: TextLanguage,
}

impl<T> Shown<T> {
    const fn whole(content: T, language: TextLanguage) -> Self {
        Self { content, is_cut: false, language }
    }

    pub const fn language(&self) -> TextLanguage {
        self.language
    }

    /// Whether a part was taken out, such as the title of an unread chapter that was given as the answer.
    pub const fn is_cut(&self) -> bool {
        self.is_cut
    }
}

impl<T> Deref for Shown<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

impl Shown<Record> {
    /// The question that is being played was dealt within the limit, or after a warning.
    pub fn just_answered(feedback: &FeedbackView, language: TextLanguage) -> Self {
        Self::whole(feedback.record.clone(), language)
    }

    pub const fn text(&self) -> Shown<&Prompt> {
        Shown::whole(&self.content.prompt, self.language)
    }
}

impl<'a> Shown<Solution<'a>> {
    pub const fn text(&self) -> Shown<&'a Prompt> {
        Shown::whole(self.content.prompt, self.language)
    }
}

impl Gate {
    pub(crate) const fn new(series: Arc<Series>, read: Option<Vec<u32>>) -> Self {
        Self { series, read }
    }

    /// Whether anything is kept from the player.
    pub const fn is_limited(&self) -> bool {
        self.read.is_some()
    }

    /// Whether the text of a chapter may be shown.
    pub fn allows(&self, book: u32, chapter: u32) -> bool {
        self.read.as_ref().is_none_or(|read| read.get(book as usize).is_some_and(|&read| chapter < read))
    }

    /// The chapters of a book that are read, from its first.
    pub fn chapters(&self, book: u32) -> Shown<&[ChapterManifest]> {
        let all = self.series.manifest.book(book).map_or(&[][..], |book| &book.chapters);
        let read = (0..all.len() as u32).take_while(|&chapter| self.allows(book, chapter)).count();
        Shown {
            content: all.get(..read).unwrap_or_default(),
            is_cut: read < all.len(),
            language: self.series.book_language(book),
        }
    }

    /// An answered question. It is cut if the chapter that the player picked is unread.
    pub fn record(&self, record: &Record) -> Option<Shown<Record>> {
        // Once a book's text has changed, its chapters' numbers say nothing.
        let book = self.series.book_of(record.spot.text_hash());
        let allows = |chapter: Option<u32>, title: &str| match book.zip(chapter) {
            Some((book, chapter)) => self.allows(book, chapter),
            None => self.allows_title(&|book| book.title == record.book.title, title),
        };
        allows(Some(record.spot.chapter), &record.chapter).then(|| {
            let mut content = record.clone();
            let is_cut = content.picked_chapter.take_if(|title| !allows(record.spot.picked, title)).is_some();
            let by_title = || self.language_of(&|book| book.title == record.book.title);
            Shown { content, is_cut, language: book.map_or_else(by_title, |book| self.series.book_language(book)) }
        })
    }

    /// A question of a replay. It is cut if the chapter that its player picked is unread.
    pub fn replayed(&self, replay: &Replay, question: &ReplayQuestion) -> Option<Shown<ReplayQuestion>> {
        let title = replay.book_title(question.book).unwrap_or_default();
        let allows = |chapter: &str| self.allows_title(&|book| book.title == title, chapter);
        allows(&question.chapter).then(|| {
            let mut content = question.clone();
            let is_cut = match &mut content.response {
                Response::Pick { picked_chapter, .. } => picked_chapter.take_if(|picked| !allows(picked)).is_some(),
                Response::Guess { .. } => false,
            };
            Shown { content, is_cut, language: self.language_of(&|book| book.title == title) }
        })
    }

    /// A question of the puzzle whose series this gate was made for.
    pub fn solution<'a>(&self, puzzle: &'a Puzzle, question: usize) -> Option<Shown<Solution<'a>>> {
        let solution = puzzle.solution(question).filter(|it| self.allows(it.book, it.chapter))?;
        Some(Shown::whole(solution, puzzle.series.book_language(solution.book)))
    }

    /// What a player gave in place of the answer to a question.
    pub fn given<'a>(&self, asked: &Shown<Solution>, mark: &'a Mark) -> Option<Shown<&'a str>> {
        let is_read = |given: &str| self.allows_title(&|book| book.title == asked.book_title, given);
        let given = mark.given.as_deref().filter(|given| mark.outcome != Outcome::WrongChapter || is_read(given))?;
        // The title of a wrong book is in that book's language.
        let language = match mark.outcome {
            Outcome::WrongBook => self.language_of(&|book| book.title == given),
            _ => asked.language,
        };
        Some(Shown::whole(given, language))
    }

    /// A reported question. Its remedies may name other chapters, so they are cut until the whole file is read.
    pub fn reported(&self, reported: &Reported) -> Option<Shown<Reported>> {
        let is_of_file = |book: &SeriesBook| book.file.name == reported.file;
        self.allows_title(&is_of_file, &reported.chapter).then(|| {
            let mut books = (0..).zip(&self.series.books).filter(|(_, book)| is_of_file(book));
            let mut content = reported.clone();
            let is_cut = !content.remedies.is_empty() && books.any(|(book, _)| self.chapters(book).is_cut);
            content.remedies.retain(|_| !is_cut);
            Shown { content, is_cut, language: TextLanguage::of(reported.language.as_deref()) }
        })
    }

    fn language_of(&self, is_its_book: &dyn Fn(&SeriesBook) -> bool) -> TextLanguage {
        self.series.books.iter().find(|book| is_its_book(book)).map(SeriesBook::text_language).unwrap_or_default()
    }

    fn allows_title(&self, is_its_book: &dyn Fn(&SeriesBook) -> bool, title: &str) -> bool {
        self.read.as_ref().is_none_or(|read| is_title_read(&self.series, read, is_its_book, title))
    }
}

/// Whether some chapter has this title, and every one that has it is read.
pub(crate) fn is_title_read(
    series: &Series,
    read: &[u32],
    is_its_book: &dyn Fn(&SeriesBook) -> bool,
    title: &str,
) -> bool {
    let books = series.books.iter().zip(&series.manifest.books).zip(read).filter(|((book, _), _)| is_its_book(book));
    let chapters = books.flat_map(|((_, book), &read)| (0..).zip(&book.chapters).map(move |(n, it)| (it, n < read)));
    let mut matches = chapters.filter(|(chapter, _)| chapter.title == title).peekable();
    matches.peek().is_some() && matches.all(|(_, is_read)| is_read)
}
