//! The Study books in the books folder, which are built in for every visitor.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use oracle_games::findings::{ActivityFindings, Fault, Findings};
use oracle_games::study::file::{self, Opened};
use oracle_games::study::{self, Book};
use oracle_words::{Message, msg};

use super::{ActivityFile, Library};

/// `None` for a file that is not meant for Study.
pub(super) type Reading = Option<Result<Arc<Opened>, Message>>;

impl Library {
    /// The host's books or, while there are none, the examples.
    pub fn study_books(&self) -> Vec<Book> {
        let books: Vec<_> = self.study_files().into_iter().filter_map(|(_, it)| Some(it.ok()?.book.clone())).collect();
        if books.is_empty() { study::examples() } else { books }
    }

    pub(super) fn report_study_books(&self, report: &mut Findings) {
        for (file, reading) in self.study_files() {
            let problem = |message| Fault::new(file.clone(), message);
            match reading {
                Ok(imported) => {
                    let summary = msg!("check-study-book", summary = imported.book.extent());
                    let title = imported.book.name.clone();
                    report.activities.push(ActivityFindings { file: file.clone(), title, summary });
                    report.problems.extend(imported.notes.iter().cloned().map(problem));
                }
                Err(message) => report.problems.push(problem(message)),
            }
        }
    }

    /// Visitors' progress goes by a book's name, so only the first file of a name is used.
    fn study_files(&self) -> Vec<(String, Result<Arc<Opened>, Message>)> {
        let mut first_with_name = HashMap::new();
        let mut files = Vec::new();
        // A file that can't be read at all is reported with the Guess It sets.
        for (ActivityFile { relative_path: path, .. }, reading) in self.read_activities(&self.study_files, read) {
            let Ok(Some(reading)) = reading else { continue };
            let reading = reading.and_then(|imported| {
                let name = &imported.book.name;
                match first_with_name.entry(name.clone()).or_insert_with(|| path.clone()) {
                    first if *first == path => Ok(imported),
                    first => Err(msg!("check-study-name-taken", file = first.as_str(), name)),
                }
            });
            files.push((path, reading));
        }
        files
    }
}

fn read(file: &ActivityFile) -> io::Result<Reading> {
    if !file.relative_path.to_lowercase().ends_with(".json") {
        return Ok(None);
    }
    // Read one byte more than the limit, which is enough to have a file that is too large refused.
    let mut bytes = Vec::new();
    File::open(&file.path)?.take(file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(match file::open(&bytes) {
        Ok(imported) => Some(Ok(Arc::new(imported))),
        Err(error) => file::is_study_file(&bytes).then(|| Err(error.for_a_host())),
    })
}
