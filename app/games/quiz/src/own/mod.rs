//! A series that a player makes of books on their own device.

mod picked;
#[cfg(test)]
mod tests;
mod traces;

use oracle_common::{
    file_names::{file_title, stem},
    order::{Natural, Position, loose},
    titles::short_titles,
};
use oracle_epub::{BookCopy, Metadata, Selection};
use oracle_words::{Message, Worded, msg};
pub use picked::{Batch, is_epub, sort_out};
use serde::{Deserialize, Serialize};
pub use traces::{LastChange, SeriesTrace, Traces};

use crate::{
    catalog::{BookFile, Problem, Series, SeriesBook, SeriesCard, agreed},
    engine::{BookSummary, Manifest, Token},
};

const VERSION: u32 = 1;

/// All of a series' books are open at once, in a phone's memory.
pub const MAX_BOOKS: usize = 100;
pub const MAX_NAME_CHARS: usize = 80;

/// What is stored beside the books' files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSeries {
    version: u32,
    id: String,
    /// From the player, or from the folder that the books came in.
    given_name: Option<String>,
    /// In reading order.
    books: Vec<OwnBook>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnBook {
    /// The hash that its text had when it was added.
    pub key: Token,
    pub file_name: String,
    /// The book's metadata, which names a cover only if the cover could be read.
    pub metadata: Metadata,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NotAdded {
    Repeat(String),
    TooMany,
}

impl Worded for NotAdded {
    fn message(&self) -> Message {
        match self {
            Self::Repeat(title) => msg!("own-repeat", title),
            Self::TooMany => msg!("own-too-many", most = MAX_BOOKS),
        }
    }
}

impl OwnSeries {
    pub fn new(id: String) -> Self {
        Self { version: VERSION, id, given_name: None, books: Vec::new() }
    }

    /// `None` if the text is damaged, or from a later version.
    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|series: &Self| series.version == VERSION)
    }

    pub fn to_json(&self) -> String {
        // Nothing in it can fail to be written.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn books(&self) -> &[OwnBook] {
        &self.books
    }

    pub fn add(&mut self, book: OwnBook) -> Result<(), NotAdded> {
        if let Some((_, title)) = self.titles().into_iter().find(|(key, _)| *key == book.key) {
            return Err(NotAdded::Repeat(title));
        }
        if self.books.len() >= MAX_BOOKS {
            return Err(NotAdded::TooMany);
        }
        self.books.push(book);
        self.sort();
        Ok(())
    }

    /// One book in two formats counts once. This refuses `book` if a better copy is here, and otherwise takes out a
    /// worse one and gives its key. `book` has `passages`, and the books here have `others`, in their order.
    pub fn make_way_for(
        &mut self,
        book: &OwnBook,
        passages: usize,
        others: &[usize],
    ) -> Result<Option<Token>, NotAdded> {
        let new = book.copy(passages);
        let here = || self.books.iter().zip(others).map(|(old, &passages)| old.copy(passages)).zip(self.titles());
        if let Some((_, (_, title))) = here().find(|(old, _)| old.replaces(new)) {
            return Err(NotAdded::Repeat(title));
        }
        let replaced = here().find(|(old, _)| new.replaces(*old)).map(|(_, (key, _))| key);
        replaced.iter().for_each(|&key| self.remove(key));
        Ok(replaced)
    }

    pub fn remove(&mut self, key: Token) {
        self.books.retain(|book| book.key != key);
        self.sort();
    }

    fn has(&self, book: &OwnBook) -> bool {
        self.books.iter().any(|other| other.key == book.key)
    }

    /// Makes the changes that led from `read` to this series again, on what another tab has `stored` since. `None`
    /// stands for no series, as when that tab has removed it.
    pub fn redone_on(&self, read: Option<&Self>, stored: Option<&Self>) -> Option<Self> {
        let was_read = |book: &OwnBook| read.is_some_and(|read| read.has(book));
        let mut series = stored.cloned().unwrap_or_else(|| Self { books: Vec::new(), ..self.clone() });
        series.books.retain(|book| self.has(book) || !was_read(book));
        let added: Vec<_> = self.books.iter().filter(|book| !was_read(book) && !series.has(book)).cloned().collect();
        series.books.extend(added);
        series.sort();
        if read.and_then(Self::given_name) != self.given_name() {
            series.given_name.clone_from(&self.given_name);
        }
        (stored.is_some() || !series.books.is_empty()).then_some(series)
    }

    /// Undoes the removal of `book` or, with `None`, of all the books. `now` is what is left of the series.
    pub fn restored(&self, book: Option<Token>, now: Option<&Self>) -> Result<Self, NotAdded> {
        let mut series = now.cloned().unwrap_or_else(|| Self { books: Vec::new(), ..self.clone() });
        for removed in self.books.iter().filter(|it| book.is_none_or(|key| key == it.key)) {
            if !series.has(removed) {
                series.add(removed.clone())?;
            }
        }
        Ok(series)
    }

    /// The name from the player or from a folder, if it has one.
    pub fn given_name(&self) -> Option<&str> {
        self.given_name.as_deref()
    }

    /// With a blank name, the series is named after its books again.
    pub fn rename(&mut self, name: &str) {
        let name: String = name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_NAME_CHARS).collect();
        self.given_name = Some(name).filter(|name| !name.is_empty());
    }

    pub fn name(&self) -> String {
        let from_books = || match self.books.as_slice() {
            [only] => Some(only.title()),
            _ => self.tagged_series().or_else(|| self.author()),
        };
        self.given_name.clone().or_else(from_books).unwrap_or_else(|| msg!("own-unnamed-series").to_string())
    }

    /// Each book's key, and a title that no other has.
    pub fn titles(&self) -> Vec<(Token, String)> {
        let is_shared = |titles: &[String], title: &String| titles.iter().filter(|other| *other == title).count() > 1;
        let claimed: Vec<String> = self.books.iter().map(OwnBook::title).collect();
        let by_file = |(book, title): (&OwnBook, &String)| {
            if is_shared(&claimed, title) { file_title(&book.file_name) } else { title.clone() }
        };
        let titles: Vec<String> = self.books.iter().zip(&claimed).map(by_file).collect();
        let numbered = (1..).zip(&titles).map(|(number, title)| {
            if is_shared(&titles, title) { format!("{title} ({number})") } else { title.clone() }
        });
        self.books.iter().map(|book| book.key).zip(numbered).collect()
    }

    pub fn card(&self) -> SeriesCard {
        SeriesCard {
            id: self.id.clone(),
            name: self.name(),
            author: self.author(),
            book_count: self.books.len() as u32,
            problem_count: 0,
            covers: self.books.iter().filter(|book| book.metadata.cover.is_some()).map(OwnBook::file).collect(),
        }
    }

    /// The series to play. `readings` has, for each book, its summary or why it can't be used any more.
    pub fn series(&self, readings: &[Result<BookSummary, String>]) -> Series {
        let (mut usable, mut problems) = (Vec::new(), Vec::new());
        for ((book, (_, title)), reading) in self.books.iter().zip(self.titles()).zip(readings) {
            match reading {
                Ok(_) => usable.push((book, title)),
                Err(message) => problems.push(Problem { file: book.file_name.clone(), message: message.clone() }),
            }
        }
        let short_titles = short_titles(&usable.iter().map(|(_, title)| title.as_str()).collect::<Vec<_>>());
        let books = usable.into_iter().zip(short_titles).map(|((book, title), short_title)| SeriesBook {
            key: book.key.to_string(),
            file: book.file(),
            selection: Selection::default(),
            title,
            short_title,
            author: book.metadata.author.clone(),
            language: book.metadata.language.clone(),
            has_cover: book.metadata.cover.is_some(),
        });
        let manifest = Manifest::new(readings.iter().flatten());
        Series { id: self.id.clone(), name: self.name(), books: books.collect(), manifest, problems }
    }

    fn author(&self) -> Option<String> {
        agreed(self.books.iter().filter_map(|book| book.metadata.author.as_ref())).cloned()
    }

    /// The series that every book says it belongs to.
    fn tagged_series(&self) -> Option<String> {
        agreed(self.books.iter().map(|book| book.metadata.series.as_ref().map(|tag| loose(&tag.name))))??;
        Some(self.books.first()?.metadata.series.as_ref()?.name.clone())
    }

    /// Sorts the books by their positions if they all name the same series, and otherwise by file name.
    fn sort(&mut self) {
        let by_position = self.tagged_series().is_some();
        self.books.sort_by_cached_key(|book| {
            let tag = book.metadata.series.as_ref().filter(|_| by_position);
            let position = tag.and_then(|tag| Position::parse(tag.position.as_deref()?));
            (position.is_none(), position, Natural::new(stem(&book.file_name)))
        });
    }
}

impl OwnBook {
    fn copy(&self, passages: usize) -> BookCopy<'_> {
        BookCopy { file_name: &self.file_name, metadata: &self.metadata, passages: Some(passages) }
    }

    fn title(&self) -> String {
        self.metadata.title.clone().unwrap_or_else(|| file_title(&self.file_name))
    }

    fn file(&self) -> BookFile {
        BookFile { name: self.key.to_string(), version: String::new() }
    }
}
