use std::{fs, path::Path};

use oracle_homework::{
    DAY, Millis, Register, Stage, Table, Task, Work,
    calls::{Draft, Wanted},
    stored::PrivateLink,
};
use oracle_quiz::engine::Token;
use oracle_store::{
    Homework,
    HomeworkLink::{Id, Secret},
    Store, StoreError, restore,
};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{copy_of, new_store};

const NOW: Millis = 1000 * DAY;
const NO_LIMIT: u64 = u64::MAX;

/// Its secret is its only pupil's name in capitals, and it expires `id` days from now.
fn add(store: &Store, id: u64, name: &str, budget: u64) -> bool {
    let task: Task = serde_json::from_value(json!({ "guess-it": { "items": [{ "text": "We sail." }] } })).unwrap();
    let (wanted, due) = (Wanted::HostedSet(String::new()), Some(NOW + id * DAY));
    let draft = Draft { wanted, title: String::new(), due, names: name.into(), offers_names: false };
    let register = Register::new(&draft, "Week 1", NOW, 0).unwrap();
    store.add_homework(Token(id), &name.to_uppercase(), &register, &task, budget).unwrap()
}

/// The pupil takes the seat and begins, and a recording is added.
fn begin(store: &Store, id: u64, name: &str) {
    let begun = store.change_homework(Id(Token(id)), NOW, |homework| {
        homework.register.seat(name, Token(7), false).unwrap();
        let mut work = Work::default();
        work.begin(NOW);
        homework.keep_work(0, &work)?;
        homework.add_audio("a.wav", 0, name.as_bytes(), NO_LIMIT)
    });
    assert_eq!(begun.unwrap(), Some(true));
}

fn table(homework: &Homework) -> Result<Table, StoreError> {
    let link = PrivateLink::new(homework.id, String::new(), &homework.register);
    Ok(Table::new(link, &homework.register, &homework.task, &homework.works()?))
}

fn is_on_disk(dir: &Path, text: &str) -> bool {
    let mut files = fs::read_dir(dir).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    files.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
}

#[test]
fn a_backup_has_homework_with_its_pupils_work_and_recordings() {
    let (dir, store) = new_store();
    add(&store, 1, "Wilhelmina", NO_LIMIT);
    begin(&store, 1, "Wilhelmina");
    let (file, other) = (dir.path().join("backup.db"), TempDir::new().unwrap());
    store.backup(&file).unwrap();
    restore(other.path(), &file).unwrap();

    let restored = Store::open(other.path()).unwrap();
    let row = restored.read_homework(Secret("WILHELMINA"), NOW, table).unwrap().unwrap().rows.remove(0);
    assert_eq!((row.name.as_str(), row.stage, row.browsers), ("Wilhelmina", Stage::Begun, 1));
    let audio = restored.read_homework(Id(Token(1)), NOW, |homework| homework.audio("a.wav", 0)).unwrap();
    assert_eq!(audio.flatten().unwrap(), b"Wilhelmina");
}

#[test]
fn the_pupils_link_does_not_stand_for_the_private_one() {
    let (_dir, store) = new_store();
    add(&store, 1, "Ann", NO_LIMIT);
    let id = Token(1).to_string();
    store.delete_homework(&id).unwrap();
    assert!(store.read_homework(Secret(&id), NOW, table).unwrap().is_none());
    assert!(store.read_homework(Id(Token(1)), NOW, table).unwrap().is_some());
}

#[test]
fn what_is_deleted_or_expires_leaves_no_name_on_the_disk() {
    let (dir, store) = new_store();
    let names = ["Wilhelmina", "Bartholomew", "Cornelia"];
    for (id, name) in (1..).zip(names) {
        add(&store, id, name, NO_LIMIT);
        begin(&store, id, name);
    }
    assert_eq!(store.delete_expired_homework(NOW + DAY - 1).unwrap(), 0);
    assert_eq!(names.map(|name| is_on_disk(dir.path(), name)), [true; 3]);

    assert!(store.read_homework(Id(Token(1)), NOW + DAY, table).unwrap().is_none());
    assert_eq!(store.delete_expired_homework(NOW + DAY).unwrap(), 1);
    store.delete_homework("BARTHOLOMEW").unwrap();
    assert_eq!(names.map(|name| is_on_disk(dir.path(), name)), [false, false, true]);
}

#[test]
fn homework_and_recordings_keep_within_the_budget_and_a_deletion_makes_room() {
    const ROOM_FOR_ONE: u64 = 200_000;
    let (_dir, store) = new_store();
    assert_eq!([add(&store, 1, "Ann", ROOM_FOR_ONE), add(&store, 2, "Bo", ROOM_FOR_ONE)], [true, false]);
    let record = |part: u32| {
        let bytes = vec![0; 20_000];
        store.change_homework(Secret("ANN"), NOW, |homework| homework.add_audio("a.wav", part, &bytes, ROOM_FOR_ONE))
    };
    assert_eq!([0, 1].map(|part| record(part).unwrap()), [Some(true), Some(false)]);
    store.delete_homework("ANN").unwrap();
    assert!(add(&store, 2, "Bo", ROOM_FOR_ONE));
}

#[test]
fn an_older_database_takes_homework() {
    let dir = copy_of("format-5.db");
    let store = Store::open(dir.path()).unwrap();
    assert!(add(&store, 1, "Ann", NO_LIMIT));
    assert_eq!(store.reports().unwrap().len(), 2);
}

/// Every release must read all of `format-6.db`: never write it anew.
#[test]
fn a_database_of_the_sixth_format_opens_whole() {
    let dir = copy_of("format-6.db");
    let store = Store::open(dir.path()).unwrap();

    let words = store.read_homework(Secret(&"a".repeat(32)), NOW, table).unwrap().unwrap();
    let rows: Vec<_> = words.rows.iter().map(|row| (row.name.as_str(), row.stage, row.points, row.is_late)).collect();
    assert_eq!(rows, [("Ann", Stage::NotBegun, 0, false), ("Zoë", Stage::Finished, 1, true)]);
    assert_eq!((words.questions[0].text.as_str(), words.is_closed), ("PLANT", true));
    assert_eq!(words.rows[1].earlier, [0]);
    let audio = store.read_homework(Id(Token(0xa)), NOW, |homework| homework.audio("tone.wav", 0)).unwrap();
    assert_eq!(audio.flatten().unwrap(), b"RIFF");

    let halfway = store.read_homework(Id(Token(0xb)), NOW, |homework| {
        let work = homework.work(homework.register.seat_of(Token(2)).unwrap())?;
        Ok(work.position(&homework.task, Token(2), None))
    });
    let run = halfway.unwrap().unwrap().run.unwrap();
    assert_eq!((run.number, run.score.halves()), (2, 200));
}
