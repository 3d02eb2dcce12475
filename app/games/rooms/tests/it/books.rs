//! Made-up books, in which a passage says where it is. The server's tests and benchmark use them too.

use std::{convert::Infallible, sync::Arc};

use oracle_quiz::{
    catalog::{BookFile, Series, SeriesBook},
    engine::{
        BookManifest, ChapterManifest, Guide, Manifest, Pages, Place, QuestionView, Seed, SharedSheet, Surroundings,
        Token,
    },
};
use oracle_rooms::{Deal, Refusal, Settings, View};
use oracle_words::Worded;

const PASSAGES_A_CHAPTER: u32 = 10;

pub struct MadeUp(Series);

impl MadeUp {
    pub fn new(books: u32, chapters: u32) -> Self {
        let chapter = |index| ChapterManifest {
            title: format!("Chapter {index}"),
            part: None,
            opening: Some(format!("The words with which chapter {index} happens to open")),
            passages: PASSAGES_A_CHAPTER,
        };
        let manifest = |book: u32| BookManifest {
            text_hash: Token(book.into()),
            chapters: (0..chapters).map(chapter).collect(),
            dropped: vec![],
            blanks: vec![],
        };
        let book = |book| SeriesBook {
            key: format!("{book}.epub"),
            file: BookFile { name: format!("{book}.epub"), version: "1".into() },
            title: format!("Book {book}"),
            short_title: format!("Book {book}"),
            language: Some("en".into()),
            has_cover: true,
            ..SeriesBook::default()
        };
        Self(Series {
            id: "tales".into(),
            name: "Tales".into(),
            books: (0..books).map(book).collect(),
            manifest: Manifest { fingerprint: Token(1), books: (0..books).map(manifest).collect() },
            problems: vec![],
        })
    }

    pub fn draw(&self, settings: &Settings, seed: Seed) -> Result<Deal, Refusal> {
        let order = settings.order(seed);
        let Ok(sheet) = order.fill(&self.0.manifest, self);
        SharedSheet::new(&self.0, &order, sheet).map(Arc::new).map_err(|error| Refusal::Books(error.message()))
    }
}

impl Pages for MadeUp {
    type Error = Infallible;

    fn guide(&self, _: u32) -> Result<Guide, Infallible> {
        Ok(Guide::default())
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, Infallible> {
        let paragraph = |start: String| start + &" and so the tale went on".repeat(16);
        let beside = |side: &str| vec![paragraph(side.into()); Surroundings::NEIGHBOURS];
        let passage = paragraph(format!("{} {} {}", place.book, place.index / PASSAGES_A_CHAPTER, place.index));
        Ok(Surroundings { before: beside("Earlier"), passage, after: beside("Later") })
    }
}

/// The book and the chapter of the passage on a screen.
pub fn truth(view: &View) -> Option<(u32, u32)> {
    let Some(QuestionView::Pin(pin)) = &view.question else { return None };
    let mut numbers = pin.text.split(' ').map_while(|word| word.parse().ok());
    numbers.next().zip(numbers.next())
}
