//! All personal books and all progress in one file, which a book file can't hold. A copy of Slumper's browser storage
//! is read as a backup too, so that someone who moves over keeps what they have done.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::book::{Book, BookId, Kind, limits};
use super::file;
use super::progress::{Change, Progress};
use super::shelf::{Shelf, StoreError};
use super::task_set::TaskSet;
use crate::text_file;

pub const FILE_NAME: &str = "study-backup.json";
/// A browser stores about 5 million characters for a site.
pub const MAX_BYTES: usize = 16 << 20;
const FORMAT: &str = "chapter-oracle-study-backup";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u64,
    pub books: Vec<Book>,
    progress: Vec<(BookId, Progress)>,
    /// What was left out, for the reader to be told.
    #[serde(skip)]
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This is not a backup of Study. For the file of one book, use Import.")]
    NotABackup,
    #[error("This backup was made by a newer Chapter Oracle. Ask the host to update this site.")]
    Newer,
    #[error("This backup is damaged, so nothing was restored: {0}")]
    Damaged(String),
}

impl Backup {
    fn new(books: Vec<Book>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, books, progress: Vec::new(), notes: Vec::new() }
    }

    /// All that can be read. One damaged record must not keep the rest from being saved.
    pub fn of(shelf: &Shelf) -> Self {
        let mut backup = Self::new(shelf.books().unwrap_or_default());
        for id in shelf.books_with_progress() {
            backup.progress.extend(shelf.stored_progress(&id).ok().map(|progress| (id, progress)));
        }
        backup
    }

    pub fn write(&self) -> String {
        // Strings and numbers always serialise.
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::NotABackup);
        }
        let text = text_file::decode(bytes);
        let value: Value = serde_json::from_str(&text).map_err(|error| {
            let was_one = text.contains(FORMAT) || text.contains("personalLibrary");
            if was_one { damaged(error) } else { BackupError::NotABackup }
        })?;
        if value.get("personalLibrary").is_some() {
            return Self::from_slumper(&value);
        }
        if value["format"] != FORMAT {
            return Err(BackupError::NotABackup);
        }
        if value["version"].as_u64() > Some(VERSION) {
            return Err(BackupError::Newer);
        }
        let mut backup: Self = serde_json::from_str(&text).map_err(damaged)?;
        backup.books = backup.books.into_iter().map(Book::checked).collect::<Result<_, _>>().map_err(damaged)?;
        Ok(backup)
    }

    /// Adds the books, replacing those of the same names, and adds the progress to what is there. All or nothing.
    pub fn restore(&self, shelf: &Shelf) -> Result<(), StoreError> {
        shelf.all_or_nothing(|| {
            for book in &self.books {
                shelf.save(book, |replaced| book.origins_in(replaced))?;
            }
            for (id, restored) in &self.progress {
                let mut progress = shelf.stored_progress(id)?;
                match (id.kind, self.books.iter().find(|book| book.name == id.name)) {
                    (Kind::Personal, Some(book)) => progress.apply(&Change::Restore(restored.clone()), book),
                    (Kind::Personal, None) => continue,
                    // The outline is the server's, and the progress is fitted to it when it is opened.
                    (Kind::BuiltIn, _) => progress.restore(restored),
                }
                shelf.set_progress(id, &progress)?;
            }
            Ok(())
        })
    }

    /// Reads what `JSON.stringify(localStorage)` gives on Slumper's page (S42).
    fn from_slumper(storage: &Value) -> Result<Self, BackupError> {
        let mut backup = Self::new(Vec::new());
        for (number, book) in (1..).zip(stored_list(&storage["personalLibrary"])?) {
            let imported = file::read(book.to_string().as_bytes());
            let imported = imported.map_err(|error| damaged(format!("book {number}. {error}")))?;
            backup.notes.extend(imported.notes.iter().map(|note| format!("“{}”: {note}", imported.book.name)));
            backup.books.push(imported.book);
        }
        for spent in stored_list(&storage["spent"])? {
            let Ok(file::Imported { book, .. }) = file::read(spent.to_string().as_bytes()) else { continue };
            let is_personal = spent["custom"] == true || spent["name"].as_str().is_some_and(|n| n.starts_with("(+) "));
            if is_personal {
                let done = list(&spent["chapters"]).iter().map(spent_tasks).collect();
                backup.progress.push((BookId::personal(&book.name), Progress { done, ..Progress::default() }));
            } else if book.task_count() > 0 {
                backup.notes.push(format!("“{}” is built into Slumper, so it and its progress stay there.", book.name));
            }
        }
        Ok(backup)
    }
}

fn spent_tasks(chapter: &Value) -> TaskSet {
    let numbers = list(&chapter["tasks"]).iter().filter_map(|task| task["task"].as_u64());
    numbers.filter(|&number| number <= limits::TASKS_IN_CHAPTER.into()).map(|number| number as u32).collect()
}

/// A value in browser storage is JSON inside a string.
fn stored_list(value: &Value) -> Result<Vec<Value>, BackupError> {
    match value {
        Value::String(text) => serde_json::from_str(text).map_err(damaged),
        other => Ok(list(other).to_vec()),
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn damaged(cause: impl ToString) -> BackupError {
    BackupError::Damaged(cause.to_string())
}
