//! Finds the books in a folder, sorts them into series, and keeps an index so that each file is parsed once.
//!
//! The work flows one way. `scan` walks the folder into a `tree`; `shelf` sorts the tree's files into series;
//! `indexer` reads each file (`reading`) into the `store`; `lineup` joins a shelf with what was read. [`Library`]
//! answers from those. Scanning and reading have a thread each, so callers can stop waiting for a folder that hangs.

mod copies;
mod deadline;
mod indexer;
mod library;
mod lineup;
mod loans;
mod notices;
mod packing;
mod reading;
mod scan;
mod series_toml;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod tree;
mod waits;
mod watcher;

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use library::{ActivityFile, BookSource, Census, Library, ListedSeries, Unmended};
pub use oracle_epub::Cover;
use oracle_words::{Message, Worded, msg};

/// The books can't be read just now, and may well be later. In HTTP this is a 503.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(Message);

impl Unavailable {
    fn no_answer() -> Self {
        Self(msg!("library-no-answer"))
    }

    /// `cause` is the reader's English for what the system said.
    fn unreadable(cause: &str) -> Self {
        Self(Message::verbatim(cause))
    }
}

impl Worded for Unavailable {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

fn cannot_read(error: &io::Error) -> Message {
    let cause = error.to_string();
    // ENFILE and EMFILE, which have no kind.
    if cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24)) {
        return msg!("library-too-many-open-files", cause);
    }
    msg!("library-file-unreadable", cause)
}

/// All that is guarded here can be made again, so a thread that panicked is no reason to stop.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
