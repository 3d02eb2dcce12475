use std::{fs, thread};

use oracle_store::{DATABASE_FILE, Restored, Store, StoreError, restore};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_backup_made_during_writes_holds_one_moment() {
    let (dir, server) = new_store();
    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.path().join("nightly.db");
    let command = Store::open(dir.path()).unwrap();
    thread::scope(|scope| {
        let writer =
            scope.spawn(|| (1..=40).for_each(|n| drop(save(&server, with_replay(score(&format!("p{n}"), n), "Text")))));
        let mut finished = false;
        while !finished {
            finished = writer.is_finished();
            let entries = command.backup(&file).unwrap();
            assert!(!finished || entries == 40);

            let other = TempDir::new().unwrap();
            assert_eq!(restore(other.path(), &file).unwrap(), Restored { entries, replaced: None });
            let restored = Store::open(other.path()).unwrap().kept_entries(&oz()).unwrap();
            let expected: Vec<_> = (1..=entries).rev().map(|n| (format!("p{n}"), true)).collect();
            assert_eq!(
                restored.into_iter().map(|entry| (entry.name, entry.replay.is_some())).collect::<Vec<_>>(),
                expected
            );
        }
    });
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 1, "a backup is one file");
}

#[test]
fn a_backup_replaces_no_file_but_an_earlier_backup() {
    let (dir, store) = new_store();
    let notes = dir.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();

    assert!(matches!(store.backup(&notes), Err(StoreError::InTheWay(_))));
    assert!(matches!(store.backup(&dir.path().join(".").join(DATABASE_FILE)), Err(StoreError::InTheWay(_))));
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn a_restore_keeps_what_it_replaces_with_the_log_of_a_killed_server() {
    let (dir, store) = new_store();
    let file = dir.path().join("backup.db");
    save(&store, score("Ada", 3));
    store.backup(&file).unwrap();
    save(&store, score("Bo", 5));
    let killed = TempDir::new().unwrap();
    for name in ["scores.db", "scores.db-wal", "scores.db-shm"] {
        fs::copy(dir.path().join(name), killed.path().join(name)).unwrap();
    }
    let board = || lines(&Store::open(killed.path()).unwrap(), &oz());

    let replaced = restore(killed.path(), &file).unwrap().replaced.unwrap();
    assert_eq!(board(), ["Ada 3"]);

    assert_ne!(restore(killed.path(), &replaced).unwrap().replaced.unwrap(), replaced);
    assert_eq!(board(), ["Bo 5", "Ada 3"]);
}

#[test]
fn a_restore_mends_a_damaged_store() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join(DATABASE_FILE), "rubbish").unwrap();

    let restored = restore(dir.path(), &sample("format-1.db")).unwrap();

    assert_eq!(fs::read_to_string(restored.replaced.unwrap()).unwrap(), "rubbish");
    assert_eq!(lines(&Store::open(dir.path()).unwrap(), &oz()).len(), 3);
}

#[test]
fn a_restore_is_refused_under_a_running_server() {
    let (dir, _server) = new_store();
    assert!(matches!(restore(dir.path(), &sample("format-1.db")), Err(StoreError::Locked(_))));
}

#[test]
fn a_bad_backup_is_refused_and_changes_nothing() {
    let (dir, store) = new_store();
    save(&store, score("Ada", 3));
    drop(store);
    let listing = || fs::read_dir(dir.path()).unwrap().count();
    let files_before = listing();
    let good = fs::read(sample("format-1.db")).unwrap();
    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.path().join("backup.db");
    let refusal = |bytes: &[u8], sql: &str| {
        fs::write(&file, bytes).unwrap();
        if !sql.is_empty() {
            Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        }
        restore(dir.path(), &file).unwrap_err()
    };
    let mut holed = good.clone();
    holed[8192..12288].fill(0);

    assert!(matches!(refusal(b"", ""), StoreError::Foreign(_)));
    assert!(matches!(refusal(b"{\"boards\": []}", ""), StoreError::Foreign(_)));
    assert!(matches!(refusal(&good[..good.len() / 2], ""), StoreError::DamagedBackup { .. }));
    assert!(matches!(refusal(&holed, ""), StoreError::DamagedBackup { .. }));
    assert!(matches!(refusal(&good, "UPDATE replays SET json = '{'"), StoreError::DamagedBackup { .. }));
    assert!(matches!(refusal(&good, "PRAGMA user_version = 999"), StoreError::Newer { .. }));

    assert_eq!(listing(), files_before);
    assert_eq!(lines(&Store::open(dir.path()).unwrap(), &oz()), ["Ada 3"]);
}

/// A stopped store with one score, its backup, and that file's bytes.
fn backed_up_store() -> (TempDir, std::path::PathBuf, Vec<u8>) {
    let (dir, store) = new_store();
    save(&store, with_replay(score("Ada", 3), "Text"));
    let file = dir.path().join("nightly.db");
    store.backup(&file).unwrap();
    let bytes = fs::read(&file).unwrap();
    (dir, file, bytes)
}

#[test]
fn a_store_that_was_cut_to_nothing_counts_as_damaged_until_it_is_restored() {
    let (dir, file, _) = backed_up_store();
    let live = dir.path().join(DATABASE_FILE);
    for left in ["", "S"] {
        fs::write(&live, left).unwrap();
        let error = Store::for_server(dir.path()).ready().unwrap_err();
        assert!(!error.stops_server() && error.to_string().contains("chapter-oracle restore"), "{error}");
        assert!(Store::open(dir.path()).is_err(), "so no backup can be made of it");
        assert_eq!(fs::read_to_string(&live).unwrap(), left);
    }
    restore(dir.path(), &file).unwrap();
    assert_eq!(lines(&Store::open(dir.path()).unwrap(), &oz()), ["Ada 3"]);
}

#[test]
fn a_damaged_store_does_not_replace_a_backup() {
    let (dir, file, good) = backed_up_store();
    let place = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'replays'";
    let start: u32 = Connection::open(&file).unwrap().query_one(place, [], |row| row.get(0)).unwrap();
    let mut holed = good.clone();
    holed[start as usize..][..512].fill(0);
    fs::write(dir.path().join(DATABASE_FILE), holed).unwrap();

    let error = Store::open(dir.path()).unwrap().backup(&file).unwrap_err();

    assert!(error.to_string().contains("damaged"), "{error}");
    assert!(fs::read(&file).unwrap() == good);
}

#[test]
fn a_store_that_was_lost_does_not_replace_a_backup_but_one_that_was_cleared_does() {
    let (dir, file, good) = backed_up_store();
    let (_elsewhere, blank) = new_store();
    assert!(blank.backup(&file).unwrap_err().to_string().contains("holds scores"));
    assert!(fs::read(&file).unwrap() == good);

    let cleared = Store::open(dir.path()).unwrap();
    cleared.remove(&score("Ada", 1).name, |_| true).unwrap();
    assert_eq!(cleared.backup(&file).unwrap(), 0);
}
