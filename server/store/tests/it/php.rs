use std::{collections::BTreeMap, ffi::OsString, fs, path::Path};

use oracle_quiz::{
    engine::Mode,
    scores::{BoardId, Score},
};
use oracle_store::{Exported, Imported, PhpData, Store, StoreError};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

const DATE: &str = "2026-01-02T03:04:05Z";

/// The boards of a data folder, and its replays by file name.
pub fn read_folder(dir: &Path) -> (Value, BTreeMap<OsString, Value>) {
    let read = |file: &Path| serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap();
    let replays = fs::read_dir(dir.join("replays")).unwrap().map(Result::unwrap);
    (
        read(&dir.join("leaderboards.json"))["boards"].take(),
        replays.map(|file| (file.file_name(), read(&file.path()))).collect(),
    )
}

fn folder_with(boards: Value) -> TempDir {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("replays")).unwrap();
    fs::write(dir.path().join("leaderboards.json"), json!({ "boards": boards }).to_string()).unwrap();
    dir
}

fn import(store: &Store, dir: &Path) -> Result<Imported, StoreError> {
    store.import(&PhpData::read(dir)?)
}

#[test]
fn the_php_sites_data_goes_in_and_comes_out_equal() {
    let (dir, store) = new_store();
    let out = dir.path().join("out");

    assert_eq!(
        import(&store, &sample("php-data")).unwrap(),
        Imported { entries: 7, replays: 3, ..Imported::default() }
    );
    assert_eq!(import(&store, &sample("php-data")).unwrap(), Imported { already_there: 7, ..Imported::default() });
    assert_eq!(store.export(&out).unwrap(), Exported { boards: 5, entries: 7, replays: 3 });

    assert_eq!(read_folder(&out), read_folder(&sample("php-data")));
    assert!(matches!(store.export(&out), Err(StoreError::InTheWay(_))));
}

#[test]
fn a_checked_entry_stays_checked_through_export_and_import() {
    let ((dir, old), (_new_dir, new)) = (new_store(), new_store());
    save(&old, Score { checked_questions: Some(4), ..with_replay(score("Ada", 3), "Text") });
    old.export(&dir.path().join("out")).unwrap();
    import(&new, &dir.path().join("out/leaderboards.json")).unwrap();
    assert_eq!(new.kept_entries(&oz()).unwrap(), old.kept_entries(&oz()).unwrap());
}

#[test]
fn imported_entries_merge_by_score_then_date() {
    let (_dir, store) = new_store();
    for live in [score("Now", 2), score("Ada", 9), score("Bo", 1)] {
        save(&store, live);
    }
    let entry = |name, score, date| json!({ "name": name, "score": score, "date": date });
    let normal = [
        entry("ADA", 5, DATE),
        entry("bo", 4, DATE),
        entry("First", 2, DATE),
        entry("Second", 2, "2020-01-01T01:00:00+01:00"),
    ];

    let report = import(&store, folder_with(json!({ "Oz": { "normal": normal } })).path()).unwrap();

    assert_eq!(report, Imported { entries: 3, already_there: 1, ..Imported::default() });
    assert_eq!(lines(&store, &oz()), ["Ada 9", "bo 4", "First 2", "Second 2", "Now 2"]);
    assert_eq!(store.kept_entries(&oz()).unwrap()[3].date, "2020-01-01T00:00:00Z");
}

#[test]
fn php_writes_some_maps_as_lists() {
    let (_dir, store) = new_store();
    for empty in [json!([]), json!({ "Oz": [] })] {
        assert_eq!(import(&store, folder_with(empty).path()).unwrap(), Imported::default());
    }
    import(&store, folder_with(json!([{ "normal": [{ "name": "Ada", "score": 1, "date": DATE }] }])).path()).unwrap();
    assert_eq!(lines(&store, &BoardId::new("0", Mode::Normal)), ["Ada 1"]);
}

#[test]
fn what_cannot_be_taken_is_reported_without_terminal_escapes() {
    let (_dir, store) = new_store();
    let folder = folder_with(json!({ "Oz": {
        "zen\u{1b}[2J": [],
        "normal": [
            { "name": "\u{1b}[31mRed", "score": 9, "date": DATE },
            { "name": "Half", "score": 8.5, "date": DATE },
            { "name": "Now", "score": 8, "date": "now" },
            { "name": "Leap", "score": 8, "date": "2026-02-31T00:00:00Z" },
            7,
            { "name": "Path", "score": 3, "date": DATE, "replay": "../leaderboards" },
            { "name": "Gone", "score": 2, "date": DATE, "replay": "0000000000000000" },
            { "name": "Odd", "score": 1, "date": DATE, "replay": "1111111111111111" },
        ],
    }}));
    fs::write(folder.path().join("replays/1111111111111111.json"), r#"{"end": "\u001b[2J"}"#).unwrap();

    let report = import(&store, folder.path()).unwrap();

    assert_eq!(lines(&store, &oz()), ["Path 3", "Gone 2", "Odd 1"]);
    let causes =
        ["control", "whole number", "date", "date", "name is empty", "16 hex", "missing", "malformed", "no such mode"];
    assert_eq!(report.skipped.len(), causes.len(), "{report:#?}");
    for (line, cause) in report.skipped.iter().zip(causes) {
        assert!(line.contains(cause) && !line.contains('\u{1b}'), "{line}");
    }
}

#[test]
fn an_import_that_fails_part_way_takes_nothing() {
    let (_dir, store) = new_store();
    let folder = folder_with(json!({ "Oz": { "normal": [
        { "name": "Ada", "score": 2, "date": DATE },
        { "name": "Bo", "score": 1, "date": DATE, "replay": "0000000000000000" },
    ]}}));
    fs::create_dir(folder.path().join("replays/0000000000000000.json")).unwrap();

    assert!(matches!(import(&store, folder.path()), Err(StoreError::File { .. })));
    assert_eq!(store.summaries().unwrap(), []);
}

#[test]
fn a_list_of_boards_that_was_cut_short_is_refused() {
    let folder = folder_with(json!({}));
    let whole = fs::read(sample("php-data/leaderboards.json")).unwrap();
    for bytes in [&whole[..300], b"", b"[]", br#"{"boards": {"Oz": 1}}"#] {
        fs::write(folder.path().join("leaderboards.json"), bytes).unwrap();
        assert!(matches!(PhpData::read(folder.path()), Err(StoreError::NotPhpData { .. })));
    }
}

#[test]
fn importing_again_brings_the_replays_that_had_no_room() {
    let (_dir, store) = new_store();
    let store = store.with_replay_budget(0);
    assert_eq!(import(&store, &sample("php-data")).unwrap().skipped.len(), 3);
    assert_eq!(store.board(&oz()).unwrap().entries[0].replay, None);

    let store = store.with_replay_budget(10_000);
    assert_eq!(
        import(&store, &sample("php-data")).unwrap(),
        Imported { already_there: 7, replays: 3, ..Imported::default() }
    );
    assert_eq!(store.board(&oz()).unwrap().entries[0].replay.as_ref().unwrap().as_str(), "3792075491af7815");
}

#[test]
fn a_replay_whose_id_is_taken_gets_another() {
    let (_dir, store) = new_store();
    import(&store, &sample("php-data")).unwrap();
    store.move_series("Oz", "Land of Oz").unwrap();
    assert_eq!(import(&store, &sample("php-data")).unwrap().replays, 2);

    let id = store.board(&oz()).unwrap().entries[0].replay.clone().unwrap();
    assert_eq!(store.replay(&id).unwrap().unwrap().board, oz());
}
