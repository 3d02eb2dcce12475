//! A series on its way to a page. One of thousands of books would be many megabytes, so a large one is abridged.
//!
//! Its chapters and blanks travel in columns, which compress far better than an object for each. Its chapters' opening
//! words, which are most of the rest, stay behind: a run gets those of the books that it asks about. Nothing is lost
//! that deals or judges.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    catalog::{Problem, Series, SeriesBook},
    engine::{BlankCount, BookManifest, ChapterManifest, Manifest},
};

/// Unless it is abridged, its JSON is that of the series.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Wire")]
pub struct SentSeries {
    pub series: Arc<Series>,
    may_abridge: bool,
}

#[derive(Serialize, Deserialize)]
struct Wire {
    id: String,
    name: String,
    books: Vec<SeriesBook>,
    /// The manifest. When `columns` is present, the chapters and blanks are there and not in these books.
    manifest: Manifest,
    problems: Vec<Problem>,
    columns: Option<Columns>,
}

#[derive(Default, Serialize, Deserialize)]
struct Columns {
    /// One for each chapter of the series.
    titles: Vec<String>,
    parts: Vec<Option<String>>,
    /// For each chapter: twice its number of passages, plus one if it has opening words.
    passages: Vec<u32>,
    /// Every word that some book has a blank for, in order.
    words: Vec<String>,
    /// For each word of each book: its distance in `words` from the book's previous word, and its count of blanks.
    steps: Vec<u32>,
    counts: Vec<u32>,
    /// Two for each book: how many chapters and how many words it has.
    lengths: Vec<u32>,
}

impl SentSeries {
    pub const fn new(series: Arc<Series>, may_abridge: bool) -> Self {
        Self { series, may_abridge }
    }
}

impl Serialize for SentSeries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Series { id, name, books, manifest, problems } = &*self.series;
        if !(self.may_abridge && manifest.is_large()) {
            return Series::serialize(&self.series, serializer);
        }
        let bare = |book: &BookManifest| BookManifest {
            text_hash: book.text_hash,
            chapters: Vec::new(),
            dropped: book.dropped.clone(),
            blanks: Vec::new(),
        };
        let wire = Wire {
            id: id.clone(),
            name: name.clone(),
            books: books.clone(),
            manifest: Manifest { fingerprint: manifest.fingerprint, books: manifest.books.iter().map(bare).collect() },
            problems: problems.clone(),
            columns: Some(Columns::of(&manifest.books)),
        };
        wire.serialize(serializer)
    }
}

impl From<Wire> for SentSeries {
    fn from(Wire { id, name, books, mut manifest, problems, columns }: Wire) -> Self {
        if let Some(columns) = columns {
            columns.fill(&mut manifest.books);
        }
        Self::new(Arc::new(Series { id, name, books, manifest, problems }), true)
    }
}

impl Columns {
    fn of(books: &[BookManifest]) -> Self {
        let words: BTreeSet<&String> = books.iter().flat_map(|book| &book.blanks).map(|blanks| &blanks.word).collect();
        let positions: BTreeMap<&String, u32> = words.iter().copied().zip(0..).collect();
        let mut columns = Self { words: words.into_iter().cloned().collect(), ..Self::default() };
        for book in books {
            columns.lengths.extend([book.chapters.len() as u32, book.blanks.len() as u32]);
            for chapter in &book.chapters {
                columns.titles.push(chapter.title.clone());
                columns.parts.push(chapter.part.clone());
                columns.passages.push(chapter.passages * 2 + u32::from(chapter.opening.is_some()));
            }
            let mut last = 0;
            for blanks in &book.blanks {
                let position = positions.get(&blanks.word).copied().unwrap_or_default();
                columns.steps.push(position.wrapping_sub(last));
                columns.counts.push(blanks.count);
                last = position;
            }
        }
        columns
    }

    fn fill(self, books: &mut [BookManifest]) {
        let Self { titles, parts, passages, words, steps, counts, lengths } = self;
        let mut chapters = titles.into_iter().zip(parts).zip(passages);
        let (mut blanks, mut lengths) = (steps.into_iter().zip(counts), lengths.into_iter());
        let mut next_length = || lengths.next().unwrap_or_default() as usize;
        for book in books {
            book.chapters.extend(chapters.by_ref().take(next_length()).map(|((title, part), number)| {
                ChapterManifest { title, part, opening: (number % 2 == 1).then(String::new), passages: number / 2 }
            }));
            let mut position = 0_u32;
            book.blanks.extend(blanks.by_ref().take(next_length()).map(|(step, count)| {
                position = position.wrapping_add(step);
                BlankCount { word: words.get(position as usize).cloned().unwrap_or_default(), count }
            }));
        }
    }
}
