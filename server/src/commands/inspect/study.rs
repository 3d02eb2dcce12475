//! A Study book's chapters and their tasks.

use std::path::Path;

use oracle_games::study::{
    Chapter,
    file::{self, FileError, Imported},
};
use serde_json::json;

use super::{Findings, Refusal, read_if};

/// Takes every `.json` file that is no Guess It set.
pub fn inspect(path: &Path) -> Option<Result<Findings, Refusal>> {
    let read = |bytes: Vec<u8>| {
        file::read(&bytes).map_err(|error| match error {
            FileError::NotAnObject | FileError::Book(_) if !file::is_study_file(&bytes) => Refusal::new(
                error.kind(),
                "This JSON file is neither a Study book, which has \"chapters\", nor a Guess It set, which has \
                 \"format\": \"guess-it\". Export the book or the set again.",
            ),
            error => Refusal::new(error.kind(), error),
        })
    };
    Some(read_if(path, "json", file::MAX_BYTES)?.and_then(read).map(findings))
}

fn findings(Imported { book, notes }: Imported) -> Findings {
    let chapter = |chapter: &Chapter| json!({ "title": chapter.title, "tasks": chapter.tasks });
    let json = json!({
        "title": book.name,
        "cover": book.cover,
        "source": book.source,
        "chapters": Vec::from_iter(book.chapters.iter().map(chapter)),
        "warnings": notes,
    });

    let mut lines = vec![book.name.clone(), String::new(), "    No.  Tasks  Chapter".into()];
    lines.extend(
        book.numbered().map(|(number, chapter)| format!("{number:>7}  {:>5}  {}", chapter.tasks, chapter.title)),
    );
    lines.push(String::new());
    lines.extend(notes.iter().map(|note| format!("Warning: {note}")));
    lines.push(format!("Study book: {}.", book.summary()));
    Findings { json, lines }
}
