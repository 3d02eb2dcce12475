//! Study's books, progress and settings in a store. Every change reads what is stored just before it writes.

use oracle_common::store::Store;
use oracle_common::stored::{Key, Stored, Unreadable, encode};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::book::{Book, BookId, name_order};
use super::examples::examples;
use super::progress::Progress;
use super::stored::{self, BookProgress, BuiltInBooks, Library, PersonalBooks, StudySettings};
use super::volume::Volume;

const MAX_BUILT_IN_BYTES: usize = 250_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum StoreError {
    Full,
    Damaged { key: String },
    Newer { key: String },
}

impl Worded for StoreError {
    fn message(&self) -> Message {
        match self {
            Self::Full => msg!("study-store-full"),
            Self::Damaged { key } => match BookProgress::book(key) {
                Some(id) => msg!("study-progress-damaged", book = id.name),
                None => msg!("study-library-damaged"),
            },
            Self::Newer { key } => match BookProgress::book(key) {
                Some(id) => msg!("study-progress-newer", book = id.name),
                None => msg!("study-library-newer"),
            },
        }
    }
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub chosen: Option<BookId>,
    pub volume: Volume,
}

#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a dyn Store);

impl Shelf<'_> {
    /// The personal books, by name.
    pub fn books(&self) -> Result<Vec<Book>, StoreError> {
        Ok(checked(self.read(&PersonalBooks::key())?.data))
    }

    pub fn book(&self, name: &str) -> Result<Option<Book>, StoreError> {
        Ok(self.books()?.into_iter().find(|book| book.name == name))
    }

    /// The built-in books to offer: those just fetched, or else the server's last answer, or else the examples.
    pub fn built_in(&self, fetched: Option<Vec<Book>>) -> Vec<Book> {
        self.follow_hosts_edits(fetched.as_deref().unwrap_or_default());
        let books =
            fetched.inspect(|books| self.remember_built_in(books)).unwrap_or_else(|| self.remembered_built_in());
        if books.is_empty() { examples() } else { books }
    }

    /// Where the host has moved a built-in book's chapters since the last visit, progress moves with them.
    fn follow_hosts_edits(&self, books: &[Book]) {
        for old in self.remembered_built_in() {
            let Some(new) = books.iter().find(|new| new.name == old.name && new.titles() != old.titles()) else {
                continue;
            };
            let id = BookId::built_in(&old.name);
            // A fault of the store is reported when the book is opened.
            if let Ok(progress) = self.progress(&id, &old) {
                self.set_progress(&id, &progress.carried(&old, new, &new.origins_in(&old))).ok();
            }
        }
    }

    /// The built-in books as they were at the last visit.
    pub fn remembered_built_in(&self) -> Vec<Book> {
        checked(self.read(&BuiltInBooks::key()).unwrap_or_default().data)
    }

    /// Saves a copy of the built-in books. That is only a convenience, so a full storage is not reported.
    pub fn remember_built_in(&self, books: &[Book]) {
        let text = encode::<BuiltInBooks>(&Library { books: books.to_vec() }.into());
        if !text.is_some_and(|text| text.len() <= MAX_BUILT_IN_BYTES && self.0.set(BuiltInBooks::KEY, &text).is_ok()) {
            self.0.remove(BuiltInBooks::KEY);
        }
    }

    /// Adds a personal book, or replaces the one of its name. `origins` is given the book that is replaced, and
    /// answers with the old index of each new chapter, for progress to follow. If this fails, nothing has changed.
    pub fn save(&self, book: &Book, origins: impl FnOnce(&Book) -> Vec<Option<usize>>) -> Result<(), StoreError> {
        self.replace(&book.name, book, origins).map(drop)
    }

    /// Whether saving `book` would replace a different personal book of its name.
    pub fn would_replace(&self, book: &Book) -> bool {
        self.book(&book.name).is_ok_and(|stored| stored.is_some_and(|stored| stored != *book))
    }

    /// Saves a book that came in a link, and chooses it. Progress follows the chapters' titles.
    pub fn add_shared(&self, book: &Book) -> Result<(), StoreError> {
        self.save(book, |replaced| book.origins_in(replaced))?;
        self.choose(&BookId::personal(&book.name));
        Ok(())
    }

    /// Makes this the book that the drawing page opens with.
    pub fn choose(&self, id: &BookId) {
        // A full store is reported when there is work to lose.
        self.change_settings(|settings| settings.chosen = Some(id.clone())).ok();
    }

    pub(super) fn set_books(&self, mut books: Vec<Book>) -> Result<(), StoreError> {
        books.sort_by_cached_key(|book| name_order(&book.name));
        self.write(&PersonalBooks::key(), &Library { books }.into())
    }

    /// Removes personal books with their progress.
    pub fn remove(&self, names: &[String]) -> Result<(), StoreError> {
        let mut books = self.books()?;
        books.retain(|book| !names.contains(&book.name));
        self.set_books(books)?;
        names.iter().for_each(|name| self.0.remove(BookProgress::of(&BookId::personal(name)).as_str()));
        Ok(())
    }

    pub fn progress(&self, id: &BookId, book: &Book) -> Result<Progress, StoreError> {
        let mut progress = self.stored_progress(id)?;
        progress.fit(book);
        Ok(progress)
    }

    pub(super) fn stored_progress(&self, id: &BookId) -> Result<Progress, StoreError> {
        Ok(self.read(&BookProgress::of(id))?.data)
    }

    pub(super) fn set_progress(&self, id: &BookId, progress: &Progress) -> Result<(), StoreError> {
        if *progress == Progress::default() {
            self.0.remove(BookProgress::of(id).as_str());
            return Ok(());
        }
        self.write(&BookProgress::of(id), &progress.clone().into())
    }

    pub(super) fn books_with_progress(&self) -> Vec<BookId> {
        Key::<BookProgress>::all_in(self.0).iter().filter_map(|key| BookProgress::book(key.as_str())).collect()
    }

    /// The completed tasks of all books.
    pub fn done_count(&self) -> usize {
        let progress = self.books_with_progress().into_iter().filter_map(|id| self.stored_progress(&id).ok());
        progress.map(|progress| progress.done_count() as usize).sum()
    }

    /// Whether nothing was done in any book yet.
    pub fn is_untouched(&self) -> bool {
        self.books_with_progress().is_empty()
    }

    /// Whether clearing the browser's data would lose anything.
    pub fn holds_work(&self) -> bool {
        !self.books_with_progress().is_empty() || self.books().is_ok_and(|books| !books.is_empty())
    }

    /// Settings are not worth an alarm: unreadable ones are the defaults.
    pub fn settings(&self) -> Settings {
        self.read(&StudySettings::key()).unwrap_or_default().data
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(&StudySettings::key(), &settings.into())
    }

    /// Drops the record that can't be read or, when the store is full, all that Study has stored.
    pub fn start_afresh(&self, fault: &StoreError) {
        match fault.key() {
            Some(key) => self.0.remove(key),
            None => {
                let is_of_study = |key: &&String| stored::ALL.iter().any(|entry| entry.has(key));
                self.0.keys().iter().filter(is_of_study).for_each(|key| self.0.remove(key));
            }
        }
    }

    /// What can't be read stays in its place: the page offers a copy of it, and the learner decides.
    pub(super) fn read<S: Stored<Value: Default>>(&self, key: &Key<S>) -> Result<S::Value, StoreError> {
        let named = || key.as_str().to_owned();
        key.read(self.0).map(Option::unwrap_or_default).map_err(|fault| match fault {
            Unreadable::Damaged => StoreError::Damaged { key: named() },
            Unreadable::Newer => StoreError::Newer { key: named() },
        })
    }

    pub(super) fn write<S: Stored>(&self, key: &Key<S>, value: &S::Value) -> Result<(), StoreError> {
        let key = key.as_str();
        let text = encode::<S>(value).ok_or_else(|| StoreError::Damaged { key: key.to_owned() })?;
        self.0.set(key, &text).or_else(|_| {
            // The learner's own work comes before a copy of what the server has.
            self.0.remove(BuiltInBooks::KEY);
            self.0.set(key, &text).map_err(|_| StoreError::Full)
        })
    }
}

fn checked(library: Library) -> Vec<Book> {
    library.books.into_iter().filter_map(|book| book.checked().ok()).collect()
}
