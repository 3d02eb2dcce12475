//! What a press of Complete costs in a book of 200 chapters of 500 tasks, half of them done. The baseline keeps
//! progress as Slumper does: as a copy of the book that lists the completed tasks, read and written at each press.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use oracle_common::store::{Memory, Store};
use oracle_study::{Action, Book, Chapter, Kind, Session, Shelf, file};
use serde_json::{Value, json};

const CHAPTERS: usize = 200;
const TASKS: u32 = 500;
const PRESSES: u32 = 50;
const PROGRESS_KEY: &str = "study.progress.built-in.Huge";

fn book(tasks: u32) -> Book {
    let chapters = (1..=CHAPTERS).map(|number| Chapter { title: format!("Chapter {number}"), tasks }).collect();
    Book { name: "Huge".to_owned(), cover: None, source: None, chapters }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Study: Complete among 100,000 tasks | Time | Stored progress |\n|---|--:|--:|");
    let report = |name: &str, start: Instant, stored: &str| {
        let millis = start.elapsed().as_secs_f64() * 1000.0 / f64::from(PRESSES);
        println!("| {name} | {millis:.2} ms | {} kB |", stored.len() / 1000);
    };

    let memory = Memory::default();
    let every_other = vec!["5".repeat(TASKS as usize / 4); CHAPTERS];
    let half_done = json!({"version": 1, "data": {"done": every_other, "unticked": []}}).to_string();
    memory.set(PROGRESS_KEY, &half_done).map_err(|_| "the store is full")?;
    let mut session = Session::open(Kind::BuiltIn, book(TASKS), &Shelf(&memory), 1);
    let start = Instant::now();
    (0..PRESSES).for_each(|_| session.act(Action::Complete, &Shelf(&memory)));
    report("A bit for each task", start, &memory.get(PROGRESS_KEY).unwrap_or_default());
    assert_eq!(session.progress().done_count(), 50_000 + PRESSES);

    let mut stored = serde_json::from_str::<Value>(&file::write(&book(TASKS / 2), Kind::BuiltIn))?.to_string();
    let start = Instant::now();
    for press in 0..PRESSES as usize {
        let mut spent: Value = serde_json::from_str(black_box(&stored))?;
        spent["chapters"][press]["tasks"].as_array_mut().ok_or("no tasks")?.push(json!({"task": TASKS}));
        stored = spent.to_string();
    }
    report("Baseline: a copy of the book", start, &stored);
    Ok(())
}
