use serde_json::json;

use super::*;
use crate::study::backup::{Backup, BackupError};

const VERSION_1: &str = include_str!("samples/backup-1.json");

#[test]
fn version_1_of_the_backup_is_written_and_restored_on_top_of_later_work() {
    let memory = Memory::default();
    memory.add(&kitchen());
    memory.open(Kind::Personal, &kitchen()).mark(&["3.1"]);
    memory.open(Kind::BuiltIn, &kitchen()).mark(&["1.1"]);
    memory.set("study.progress.built-in.Damaged", "?").unwrap();
    assert_eq!(Backup::of(&memory.shelf()).write(), VERSION_1.trim_end());

    let elsewhere = Memory::default();
    elsewhere.add(&kitchen());
    elsewhere.open(Kind::Personal, &kitchen()).mark(&["3.2"]);
    Backup::read(VERSION_1.as_bytes()).unwrap().restore(&elsewhere.shelf()).unwrap();
    assert_eq!(elsewhere.done("Kitchen"), ["3.1", "3.2"]);
    assert_eq!(elsewhere.open(Kind::BuiltIn, &kitchen()).done(), ["1.1"]);
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let memory = Memory::default();
    memory.add(&book("Mine", &[1]));
    let before = memory.snapshot();
    memory.capacity.set(Some(memory.size() + 150));
    assert_eq!(Backup::read(VERSION_1.as_bytes()).unwrap().restore(&memory.shelf()), Err(StoreError::Full));
    assert_eq!(memory.snapshot(), before);
}

#[test]
fn other_files_are_refused() {
    let read = |text: &str| Backup::read(text.as_bytes()).unwrap_err();
    for text in ["", "[]", "7", include_str!("samples/book-1.0.6.json")] {
        assert_eq!(read(text), BackupError::NotABackup);
    }
    assert_eq!(read(&VERSION_1.replace("\"version\": 1", "\"version\": 2")), BackupError::Newer);
    assert!(matches!(read(&VERSION_1[..100]), BackupError::Damaged(_)));
    assert!(matches!(read(&VERSION_1.replace("\"B\"", "\"\"")), BackupError::Damaged(_)));
}

// S42
#[test]
fn slumper_storage_brings_books_and_their_progress() {
    let spent = |name, custom| {
        let tasks = [json!([]), json!([]), json!([{"task": 3}, {"task": 1}, {"task": 4_000_000_000_u64}])];
        json!({"name": name, "custom": custom, "chapters": tasks.map(|tasks| json!({"fullname": "T", "tasks": tasks}))})
    };
    let storage = json!({
        "personalLibrary": format!("[{}]", file::write(&kitchen(), Kind::Personal)),
        "spent": json!([spent("Kitchen", true), spent("Removed", true), spent("Theirs", false)]).to_string(),
        "prior": "\"Kitchen:[P]\"",
        "volume": "0.4",
    });
    let backup = Backup::read(storage.to_string().as_bytes()).unwrap();
    let memory = Memory::default();
    backup.restore(&memory.shelf()).unwrap();
    assert_eq!(memory.done("Kitchen"), ["3.1", "3.3"]);
    assert_eq!(memory.keys(), ["study.books", "study.progress.personal.Kitchen"]);
    assert!(matches!(&backup.notes[..], [note] if note.contains("Theirs")));
}
