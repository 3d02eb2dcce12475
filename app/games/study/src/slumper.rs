//! Reads what `JSON.stringify(localStorage)` gives on Slumper's page, so that someone who moves over keeps what
//! they have done. Slumper's own files carry no progress.

use oracle_common::{
    store::{self, Memory},
    text_file,
};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::book::{Book, BookId, limits};
use super::file;
use super::progress::Progress;
use super::shelf::{Shelf, StoreError};
use super::task_set::TaskSet;
use super::volume::Volume;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum StorageError {
    Damaged(String),
    Store(#[from] StoreError),
}

impl Worded for StorageError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged(detail) => msg!("slumper-damaged", detail),
            Self::Store(error) => error.message(),
        }
    }
}

/// Whether a file is a copy of Slumper's storage, and not one book.
pub fn is_storage(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Keys {
        personal_library: Option<IgnoredAny>,
        spent: Option<IgnoredAny>,
    }
    let text = text_file::decode(bytes);
    let keys = serde_json::from_str::<Keys>(&text).ok().filter(|_| text.trim_start().starts_with('{'));
    keys.is_some_and(|keys| keys.personal_library.is_some() || keys.spent.is_some())
}

/// Adds the books and progress in such a file to `shelf`, or nothing. Says what came, and what was left out.
pub fn import_storage(bytes: &[u8], shelf: &Shelf) -> Result<Vec<String>, StorageError> {
    let storage = serde_json::from_str(&text_file::decode(bytes))
        .map_err(|error| StorageError::Damaged(file::json_fault(&error.to_string()).to_string()))?;
    let memory = Memory::default();
    let theirs = Shelf(&memory);
    let left_out = read_storage(&storage, &theirs).map_err(StorageError::Damaged)?;
    let renamed = store::all_or_nothing(shelf.0, || shelf.merge(&theirs))?;
    let came = msg!("slumper-imported", books = theirs.books()?.len(), tasks = theirs.done_count());
    Ok([came.to_string()].into_iter().chain(left_out).chain(renamed).collect())
}

/// Reads Slumper's storage onto an empty shelf. Returns notes on what was left out, or what is wrong with it.
pub fn read_storage(storage: &Value, shelf: &Shelf) -> Result<Vec<String>, String> {
    let stored = |key: &str| match &storage[key] {
        // A value in browser storage is JSON inside a string.
        Value::String(text) => serde_json::from_str(text)
            .map_err(|error| msg!("slumper-bad-key", key, detail = file::json_fault(&error.to_string())).to_string()),
        other => Ok(other.clone()),
    };
    let read_book = |book: &Value| file::read(book.to_string().as_bytes());
    let (mut books, mut notes) = (Vec::<Book>::new(), Vec::new());
    for (number, book) in (1..).zip(list(&stored("personalLibrary")?)) {
        let imported =
            read_book(book).map_err(|error| msg!("slumper-bad-book", number, why = error.message()).to_string())?;
        notes.extend(
            imported.notes.iter().map(|note| msg!("slumper-note", book = &imported.book.name, note).to_string()),
        );
        books.retain(|book| book.name != imported.book.name);
        books.push(imported.book);
    }
    for spent in list(&stored("spent")?) {
        let Ok(file::Imported { book: done, .. }) = read_book(spent) else { continue };
        let is_personal = spent["custom"] == true || spent["name"].as_str().is_some_and(|n| n.starts_with("(+) "));
        if let Some(book) = books.iter().find(|book| is_personal && book.name == done.name) {
            let done = list(&spent["chapters"]).iter().map(spent_tasks).collect();
            let mut progress = Progress { done, ..Progress::default() };
            progress.fit(book);
            shelf.set_progress(&BookId::personal(&book.name), &progress).map_err(|error| error.to_string())?;
        } else if !is_personal && done.task_count() > 0 {
            notes.push(msg!("slumper-built-in", book = done.name).to_string());
        }
    }
    let (prior, volume) = (stored("prior").unwrap_or_default(), stored("volume").unwrap_or_default());
    let chosen = prior.as_str().and_then(|id| id.strip_suffix(":[P]").or(id.strip_suffix(":true")));
    let written = shelf.set_books(books).and_then(|()| {
        shelf.change_settings(|settings| {
            settings.chosen = chosen.map(BookId::personal);
            settings.volume = Volume::new((volume.as_f64().unwrap_or(1.0) * 100.0).round() as u8);
        })
    });
    written.map(|()| notes).map_err(|error| error.to_string())
}

fn spent_tasks(chapter: &Value) -> TaskSet {
    let numbers = list(&chapter["tasks"]).iter().filter_map(|task| task["task"].as_u64());
    numbers.filter(|&number| number <= limits::TASKS_IN_CHAPTER.into()).map(|number| number as u32).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
