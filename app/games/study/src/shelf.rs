//! What Study keeps between visits, and in which format. Every change reads what is stored just before it writes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::book::{Book, BookId, Kind, name_order};
use super::progress::Progress;
use super::volume::Volume;
use oracle_common::store::{self, Memory, Records, Store};

const VERSION: u32 = 1;
const PREFIX: &str = "study.";
const BOOKS: &str = "study.books";
/// A copy of the server's books, for when it can't be reached.
pub const BUILT_IN: &str = "study.built-in";
const MAX_BUILT_IN_BYTES: usize = 250_000;
const SETTINGS: &str = "study.settings";
const BUILT_IN_PROGRESS: &str = "study.progress.built-in.";
const PERSONAL_PROGRESS: &str = "study.progress.personal.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("This browser's storage is full, so the last change was not stored. Remove a book that you don't need.")]
    Full,
    #[error("{} can't be read, because the stored data is damaged. Start afresh to store it again.", describe(key))]
    Damaged { key: String },
    #[error("{} can't be read, because a newer version of this site stored it. Try reloading the page.", describe(key))]
    Newer { key: String },
}

impl StoreError {
    /// The key of the record that can't be read.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Damaged { key } | Self::Newer { key } => Some(key),
            Self::Full => None,
        }
    }
}

fn describe(key: &str) -> String {
    match progress_id(key) {
        Some(id) => format!("Your progress in “{}”", id.name),
        None => "Your personal library".to_owned(),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub chosen: Option<BookId>,
    pub volume: Volume,
}

#[derive(Default, Serialize, Deserialize)]
struct Library {
    books: Vec<Book>,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: u32,
    data: T,
}

#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a dyn Store);

impl Shelf<'_> {
    /// The personal books, by name.
    pub fn books(&self) -> Result<Vec<Book>, StoreError> {
        let books = self.read::<Library>(BOOKS)?.books.into_iter().map(Book::checked);
        books.collect::<Result<_, _>>().map_err(|_| StoreError::Damaged { key: BOOKS.to_owned() })
    }

    pub fn book(&self, name: &str) -> Result<Option<Book>, StoreError> {
        Ok(self.books()?.into_iter().find(|book| book.name == name))
    }

    /// The built-in books as they were at the last visit.
    pub fn remembered_built_in(&self) -> Vec<Book> {
        let books = self.read::<Library>(BUILT_IN).unwrap_or_default().books;
        books.into_iter().filter_map(|book| book.checked().ok()).collect()
    }

    /// Only a convenience, so it gives up quietly where there is no room.
    pub fn remember_built_in(&self, books: &[Book]) {
        let text = serde_json::to_string(&Record { version: VERSION, data: Library { books: books.to_vec() } });
        if !text.is_ok_and(|text| text.len() <= MAX_BUILT_IN_BYTES && self.0.set(BUILT_IN, &text).is_ok()) {
            self.0.remove(BUILT_IN);
        }
    }

    /// Adds a personal book, or replaces the one of its name. `origins` is given the book that is replaced, and
    /// answers with the old index of each new chapter, for progress to follow. If this fails, nothing has changed.
    pub fn save(&self, book: &Book, origins: impl FnOnce(&Book) -> Vec<Option<usize>>) -> Result<(), StoreError> {
        let id = BookId::personal(&book.name);
        let mut books = self.books()?;
        let replaced = books.iter().position(|other| other.name == book.name).map(|at| books.remove(at));
        let progress = match replaced {
            Some(old) => self.progress(&id, &old)?.carried_to(book, &origins(&old)),
            None => Progress::default(),
        };
        books.push(book.clone());
        store::all_or_nothing(self.0, || {
            self.set_books(books)?;
            self.set_progress(&id, &progress)
        })
    }

    pub(super) fn set_books(&self, mut books: Vec<Book>) -> Result<(), StoreError> {
        books.sort_by_cached_key(|book| name_order(&book.name));
        self.write(BOOKS, &Library { books })
    }

    /// Removes personal books with their progress.
    pub fn remove(&self, names: &[String]) -> Result<(), StoreError> {
        let mut books = self.books()?;
        books.retain(|book| !names.contains(&book.name));
        self.set_books(books)?;
        names.iter().for_each(|name| self.0.remove(&progress_key(&BookId::personal(name))));
        Ok(())
    }

    pub fn progress(&self, id: &BookId, book: &Book) -> Result<Progress, StoreError> {
        let mut progress = self.stored_progress(id)?;
        progress.fit(book);
        Ok(progress)
    }

    pub(super) fn stored_progress(&self, id: &BookId) -> Result<Progress, StoreError> {
        self.read(&progress_key(id))
    }

    pub(super) fn set_progress(&self, id: &BookId, progress: &Progress) -> Result<(), StoreError> {
        if *progress == Progress::default() {
            self.0.remove(&progress_key(id));
            return Ok(());
        }
        self.write(&progress_key(id), progress)
    }

    pub(super) fn books_with_progress(&self) -> Vec<BookId> {
        let mut keys = self.0.keys();
        keys.sort();
        keys.iter().filter_map(|key| progress_id(key)).collect()
    }

    /// The completed tasks of all books.
    pub fn done_count(&self) -> usize {
        let progress = self.books_with_progress().into_iter().filter_map(|id| self.stored_progress(&id).ok());
        progress.map(|progress| progress.done_count() as usize).sum()
    }

    /// Whether clearing the browser's data would lose anything.
    pub fn holds_work(&self) -> bool {
        !self.books_with_progress().is_empty() || self.books().is_ok_and(|books| !books.is_empty())
    }

    /// Settings are not worth an alarm: unreadable ones are the defaults.
    pub fn settings(&self) -> Settings {
        self.read(SETTINGS).unwrap_or_default()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(SETTINGS, &settings)
    }

    /// Drops the record that can't be read or, when the store is full, all that Study has stored.
    pub fn start_afresh(&self, fault: &StoreError) {
        match fault.key() {
            Some(key) => self.0.remove(key),
            None => self.0.keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| self.0.remove(key)),
        }
    }

    fn read<T: DeserializeOwned + Default>(&self, key: &str) -> Result<T, StoreError> {
        let Some(text) = self.0.get(key) else { return Ok(T::default()) };
        let damaged = |_| StoreError::Damaged { key: key.to_owned() };
        if serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
            return Err(StoreError::Newer { key: key.to_owned() });
        }
        Ok(serde_json::from_str::<Record<T>>(&text).map_err(damaged)?.data)
    }

    fn write(&self, key: &str, data: &impl Serialize) -> Result<(), StoreError> {
        let text = serde_json::to_string(&Record { version: VERSION, data });
        let text = text.map_err(|_| StoreError::Damaged { key: key.to_owned() })?;
        self.0.set(key, &text).or_else(|_| {
            // The learner's own work comes before a copy of what the server has.
            self.0.remove(BUILT_IN);
            self.0.set(key, &text).map_err(|_| StoreError::Full)
        })
    }
}

/// Whether a key holds books or progress, which [`Shelf::merge`] sees to.
pub fn is_work(key: &str) -> bool {
    key == BOOKS || progress_id(key).is_some()
}

/// False for a record of Study's that is damaged or too new.
pub fn is_readable(key: &str, text: &str) -> bool {
    let memory = Memory::from(Records::from([(key.to_owned(), text.to_owned())]));
    let shelf = Shelf(&memory);
    shelf.books().is_ok()
        && shelf.read::<Settings>(SETTINGS).is_ok()
        && progress_id(key).is_none_or(|id| shelf.stored_progress(&id).is_ok())
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn progress_key(id: &BookId) -> String {
    match id.kind {
        Kind::BuiltIn => format!("{BUILT_IN_PROGRESS}{}", id.name),
        Kind::Personal => format!("{PERSONAL_PROGRESS}{}", id.name),
    }
}

fn progress_id(key: &str) -> Option<BookId> {
    let built_in = key.strip_prefix(BUILT_IN_PROGRESS).map(BookId::built_in);
    built_in.or_else(|| key.strip_prefix(PERSONAL_PROGRESS).map(BookId::personal))
}
