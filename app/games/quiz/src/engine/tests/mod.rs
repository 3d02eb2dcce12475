//! Made-up series, and a player to play them.

mod challenges;
mod dailies;
mod dealing;
mod gates;
mod histories;
mod large_series;
mod modes;
mod no_spoilers;
mod pinpoint;
mod recuts;
mod saving;
mod sittings;
mod tabs;
mod views;

use std::sync::Arc;

use oracle_epub::{Block, Book, Chapter};

use super::*;
use crate::catalog::{Series, SeriesBook};

/// A paragraph long enough to be a passage, which starts with its name.
fn passage(name: &str) -> Block {
    Block::paragraph(format!("{name}{}", " and so on".repeat(14)))
}

fn chapter(title: &str, blocks: Vec<Block>) -> Chapter {
    Chapter { title: title.into(), blocks, ..Chapter::default() }
}

fn book(chapters: Vec<Chapter>) -> Book {
    Book { chapters, ..Book::default() }
}

/// A book whose passages are named like `A2.0`: book, chapter, passage.
fn plain_book(name: &str, passages_by_chapter: &[u32]) -> Book {
    let chapters = passages_by_chapter.iter().enumerate().map(|(n, &count)| {
        chapter(&format!("{name}{n}"), (0..count).map(|p| passage(&format!("{name}{n}.{p}"))).collect())
    });
    book(chapters.collect())
}

fn dialogue_book(verbs: &[(&str, u32)]) -> Book {
    let lines = verbs.iter().flat_map(|&(verb, count)| {
        (0..count).map(move |n| Block::paragraph(format!("“Bring me {n} pears,” Mara {verb}.")))
    });
    book(vec![chapter("Talk", lines.collect())])
}

struct Shelf {
    series: Arc<Series>,
    books: Vec<QuizBook>,
}

impl Shelf {
    fn new(books: Vec<Book>) -> Self {
        let entry = |book: &Book| {
            let title = book.chapters[0].title[..1].to_owned();
            SeriesBook { key: format!("{title}.epub"), title, ..SeriesBook::default() }
        };
        let entries = books.iter().map(entry).collect();
        let books: Vec<QuizBook> = books.into_iter().map(QuizBook::new).collect();
        let manifest = Manifest::new(&books.iter().map(QuizBook::summary).collect::<Vec<_>>());
        Self { series: Arc::new(Series { id: "Shelf".into(), books: entries, manifest, ..Series::default() }), books }
    }

    fn of_two() -> Self {
        Self::new(vec![plain_book("A", &[3, 3]), plain_book("B", &[2, 2, 2])])
    }

    fn setup(&self, mode: Mode, seed: u64) -> Setup {
        Setup { mode, seed: Token(seed), books: (0..self.books.len() as u32).collect(), read: None, round: None }
    }

    fn run(&self, setup: Setup) -> Result<Run, SetupError> {
        Run::new(Arc::new(self.series.manifest.clone()), setup)
    }

    fn prompt(&self, place: Place) -> Prompt {
        self.books[place.book as usize].prompt(place.kind, place.index).unwrap()
    }

    /// The names of the passages, or the blanked words, in the order that a seed deals them.
    fn deal(&self, mode: Mode, seed: u64) -> impl Iterator<Item = String> {
        deal_places(&self.series.manifest, &self.setup(mode, seed)).map(|place| match self.prompt(place) {
            Prompt::Passage(text) => text.split(' ').next().unwrap().to_owned(),
            Prompt::Blank { cloze, .. } => cloze.answer,
        })
    }

    fn play(&self, mode: Mode) -> Player<'_> {
        self.seat(Session::start(self.series.clone(), mode, Token(7), &[]).unwrap(), 0)
    }

    fn begin(&self, setup: Setup) -> Player<'_> {
        self.seat(Session::begin(self.series.clone(), setup).unwrap(), 0)
    }

    /// The same books under other file names, in the opposite order.
    fn renamed(&self) -> Self {
        let mut shelf = Self::new(self.books.iter().rev().map(|book| book.book().clone()).collect());
        Arc::make_mut(&mut shelf.series).books.iter_mut().for_each(|book| book.key.insert_str(0, "new "));
        shelf
    }

    fn seat(&self, session: Session, now: WallTime) -> Player<'_> {
        let mut player = Player { shelf: self, session, now };
        player.fetch();
        player
    }
}

/// A stored format's sample opens, and is written back with nothing lost. One of a later version is refused.
fn sample<T: serde::Serialize + serde::de::DeserializeOwned>(json: &str) -> T {
    let opened: T = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_value(&opened).unwrap(), serde_json::from_str::<serde_json::Value>(json).unwrap());
    assert!(serde_json::from_str::<T>(&json.replacen("\"version\":1", "\"version\":2", 1)).is_err());
    opened
}

struct Player<'a> {
    shelf: &'a Shelf,
    session: Session,
    now: WallTime,
}

impl Player<'_> {
    fn fetch(&mut self) {
        while let Some(place) = self.session.wanted() {
            self.session.supply(place, self.shelf.prompt(place), self.now);
        }
    }

    fn act(&mut self, action: Action) {
        self.session.act(action, self.now).unwrap();
        self.fetch();
    }

    fn phase(&self) -> Phase {
        self.session.run().phase()
    }

    fn standing(&self) -> Standing {
        self.session.run().standing()
    }

    fn last(&self) -> &Record {
        self.session.saved().records.last().unwrap()
    }

    /// The right book and chapter, read off the passage's name and not from the engine.
    fn truth(&self) -> (u32, u32) {
        let Some(Prompt::Passage(text)) = self.session.prompt() else { panic!("no passage is open") };
        let book = self.shelf.series.books.iter().position(|book| book.title == text[..1]).unwrap();
        (book as u32, text[1..2].parse().unwrap())
    }

    fn answer(&mut self, chapter_is_right: bool) {
        let (book, chapter) = self.truth();
        if self.phase() == Phase::Book {
            self.act(Action::PickBook(book));
        }
        self.act(Action::PickChapter(if chapter_is_right { chapter } else { u32::from(chapter == 0) }));
    }

    fn score_and_move_on(&mut self) {
        self.answer(true);
        self.act(Action::Next);
    }

    fn miss_book(&mut self) {
        self.act(Action::PickBook(u32::from(self.truth().0 == 0)));
    }
}
