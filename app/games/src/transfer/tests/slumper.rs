use super::*;
use crate::study::{Book, BookId, Chapter, Kind, Session, Settings, Shelf, Task, Volume};

#[test]
fn slumper_storage_brings_books_progress_and_settings() {
    let chapters = [("A", 1), ("B", 0), ("C", 3)].map(|(title, tasks)| Chapter { title: title.into(), tasks });
    let kitchen = Book { name: "Kitchen".into(), cover: None, source: None, chapters: chapters.into() };
    let spent = |name, custom| {
        let tasks = [json!([]), json!([]), json!([{"task": 3}, {"task": 1}, {"task": 4_000_000_000_u64}])];
        json!({"name": name, "custom": custom, "chapters": tasks.map(|tasks| json!({"fullname": "T", "tasks": tasks}))})
    };
    let storage = json!({
        "personalLibrary": format!("[{}]", crate::study::file::write(&kitchen, Kind::Personal)),
        "spent": json!([spent("Kitchen", true), spent("Removed", true), spent("Theirs", false)]).to_string(),
        "prior": "\"Kitchen:[P]\"",
        "volume": "0.29",
    });
    let (holdings, notes) = file::read(storage.to_string().as_bytes()).unwrap();
    let memory = Memory::from(holdings.records);
    let shelf = Shelf(&memory);
    let session = Session::open(Kind::Personal, shelf.book("Kitchen").unwrap().unwrap(), &shelf, 7);
    let tasks =
        (kitchen.numbered()).flat_map(|(chapter, it)| (1..=it.tasks).map(move |number| Task { chapter, number }));
    let done: Vec<_> = tasks.filter(|&task| session.progress().is_done(task)).map(|task| kitchen.label(task)).collect();
    assert_eq!(done, ["3.1", "3.3"]);
    assert_eq!(memory.keys(), ["study.books", "study.progress.personal.Kitchen", "study.settings"]);
    assert_eq!(shelf.settings(), Settings { chosen: Some(BookId::personal("Kitchen")), volume: Volume::new(29) });
    assert!(matches!(&notes[..], [note] if note.contains("Theirs")));
}
