//! A made-up novel, a class, and what they are set.

mod guessing;
mod names;
mod passages;
mod results;
mod samples;

use std::convert::Infallible;

use oracle_guess_it::{Item, Set};
use oracle_quiz::{
    catalog::{Series, SeriesBook},
    engine::{BookManifest, ChapterManifest, Excerpt, Guide, Level, Manifest, Pages, Place, Seed, Surroundings, Token},
};

use crate::{
    DAY, HomeworkError, Mark, Millis, Register, Task,
    calls::{Draft, Guesses, Passages, Wanted},
};

const NOW: Millis = 1000 * DAY;
const KEY: Token = Token(1);
const CHAPTERS: u32 = 6;
const PASSAGES_A_CHAPTER: u32 = 5;

/// Each of its passages starts with the number of its chapter.
struct Novel;

impl Pages for Novel {
    type Error = Infallible;

    fn guide(&self, _: u32) -> Result<Guide, Infallible> {
        Ok(Guide::default())
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, Infallible> {
        let passage = format!("{} has passage {}.", place.index / PASSAGES_A_CHAPTER, place.index);
        Ok(Surroundings { before: vec!["Earlier.".into()], passage, after: vec!["Later.".into()] })
    }
}

fn passages_of(first: u32, last: u32, count: u32) -> Result<Task, HomeworkError> {
    let chapter = |index| ChapterManifest {
        title: format!("Chapter {index}"),
        part: None,
        opening: None,
        passages: PASSAGES_A_CHAPTER,
    };
    let chapters = (0..CHAPTERS).map(chapter).collect();
    let book = BookManifest { text_hash: Token(1), chapters, dropped: vec![], blanks: vec![] };
    let series = Series {
        books: vec![SeriesBook { short_title: "Novel".into(), ..SeriesBook::default() }],
        manifest: Manifest { fingerprint: Token(1), books: vec![book] },
        ..Series::default()
    };
    let wanted = Passages { series: String::new(), book: String::new(), first, last, level: Level::Standard, count };
    let excerpt = Excerpt::<Infallible>::new(&series, &Novel, 0, first..last + 1).unwrap();
    let Ok(task) = Task::of_passages(&wanted, &excerpt, Seed::new(7));
    task
}

fn set_of(kind: oracle_guess_it::Kind, texts: &[&str]) -> Set {
    Set {
        title: "Week 1".into(),
        kind,
        items: texts.iter().map(|&text| Item::new(text, "")).collect(),
        ..Set::default()
    }
}

fn two_words() -> Task {
    Task::of_set(set_of(oracle_guess_it::Kind::Wordle, &["PLANT", "LEVEL"])).unwrap()
}

/// The first items, each found or not, after 90 seconds.
fn guesses(attempt: u32, found: &[bool]) -> Guesses {
    let mark = |&is_right: &bool| Mark { points: is_right.into(), is_right, was_helped: false, rounds: Some(2) };
    Guesses { marks: (0..).zip(found.iter().map(mark)).collect(), millis: 90_000, ..Guesses::of_attempt(attempt) }
}

fn draft(names: &str) -> Draft {
    let wanted = Wanted::HostedSet("words".into());
    Draft { wanted, title: String::new(), due: Some(NOW + DAY), names: names.into(), offers_names: false }
}

fn register(draft: &Draft) -> Register {
    Register::new(draft, "Week 1", NOW, 30).unwrap()
}
