//! Reads each Guess It or Study file once per version.

use std::collections::HashMap;
use std::io;
use std::sync::Mutex;

use oracle_words::{Message, Worded};

use super::files::FILE_PATIENCE;
use super::{ActivityFile, Library};
use crate::{Unavailable, cannot_read, lock};

/// What each file held when it was last read.
pub(super) type Readings<T> = Mutex<HashMap<ActivityFile, T>>;

impl Library {
    /// What `read` makes of each file, or why the file can't be read just now.
    pub(super) fn read_activities<T: Clone + Send + 'static>(
        &self,
        known: &Readings<T>,
        read: fn(&ActivityFile) -> io::Result<T>,
    ) -> Vec<(ActivityFile, Result<T, Message>)> {
        let files = self.activity_files();
        // Held throughout, so that a class which arrives at once has a package unpacked once.
        let mut known = lock(known);
        known.retain(|file, _| files.contains(file));
        let mut failures = HashMap::new();
        for file in &files {
            if known.contains_key(file) {
                continue;
            }
            let errand = file.clone();
            // A read error is never remembered as damage, and a folder that hangs is waited for once.
            match self.errands.run(FILE_PATIENCE, move || read(&errand)) {
                Ok(Ok(reading)) => drop(known.insert(file.clone(), reading)),
                Ok(Err(error)) => drop(failures.insert(file, cannot_read(&error))),
                Err(_) => break,
            }
        }
        let failure = |file| failures.get(file).cloned().unwrap_or_else(|| Unavailable::no_answer().message());
        files.iter().map(|file| (file.clone(), known.get(file).cloned().ok_or_else(|| failure(file)))).collect()
    }
}
