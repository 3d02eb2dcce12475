use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use oracle_quiz::{
    engine::{Mode, Points},
    scores::{BoardId, Name, Placing, Score},
};
use oracle_store::{DATABASE_FILE, Store};
use serde_json::json;
use tempfile::TempDir;

pub fn new_store() -> (TempDir, Store) {
    let dir = TempDir::new().unwrap();
    let store = Store::for_server(dir.path());
    store.ready().unwrap();
    (dir, store)
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// A data folder whose database is this sample.
pub fn copy_of(name: &str) -> TempDir {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join(DATABASE_FILE), fs::read(sample(name)).unwrap()).unwrap();
    dir
}

pub fn oz() -> BoardId {
    BoardId::new("Oz", Mode::Normal)
}

pub fn at(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds)
}

pub fn score(name: &str, points: u32) -> Score {
    Score::new(oz(), Name::new(name).unwrap(), Points::whole(points), None).unwrap()
}

pub fn with_replay(score: Score, passage: &str) -> Score {
    let question =
        json!({ "passage": passage, "book": 0, "chapter": "I", "result": "correct", "points": score.points });
    let replay = json!({ "end": "complete", "books": [{ "index": 0, "title": "One" }], "questions": [question] });
    score.with_replay(Some(serde_json::from_value(replay).unwrap()))
}

pub fn save(store: &Store, score: Score) -> Placing {
    store.save(&score, at(1_792_056_600)).unwrap()
}

/// A board as `name score` lines, all that it keeps.
pub fn lines(store: &Store, board: &BoardId) -> Vec<String> {
    store.kept_entries(board).unwrap().iter().map(|entry| format!("{} {}", entry.name, entry.score)).collect()
}
