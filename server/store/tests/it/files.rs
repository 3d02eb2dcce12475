use std::fs;

use oracle_quiz::{
    engine::{Mode, Token},
    scores::{BoardId, Score},
};
use oracle_store::{DATABASE_FILE, Store, StoreError};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{php::read_folder, support::*};

/// `format-1.db` holds `php-data` and one checked run. Every release must read all of it: never write it anew.
#[test]
fn a_database_of_the_first_format_opens_whole() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join(DATABASE_FILE), fs::read(sample("format-1.db")).unwrap()).unwrap();
    let store = Store::open(dir.path()).unwrap();

    let board = BoardId::new("Fireside Tales", Mode::Normal);
    let entry = store.board(&board).unwrap().entries[0].clone();
    assert_eq!((entry.name.as_str(), entry.date.as_str()), ("Weiß", "2026-10-15T09:30:00Z"));
    assert_eq!((entry.score.halves(), entry.checked, entry.questions), (6, true, Some(4)));
    assert_eq!(store.replay(&entry.replay.unwrap()).unwrap().unwrap().replay.questions[0].passage, "A passage.");
    let copied = Score { board: board.clone(), seed: Some(Token(0xfeed)), ..score("Copycat", 3) };
    assert!(matches!(store.save(&copied, at(1)), Err(StoreError::SeedSpent)));
    assert!(!save(&store, Score { board, ..score("WEISS", 3) }).improved);

    store.remove(&score("Weiß", 1).name, |_| true).unwrap();
    store.export(&dir.path().join("out")).unwrap();
    assert_eq!(read_folder(&dir.path().join("out")), read_folder(&sample("php-data")));
}

#[test]
fn a_database_from_a_newer_release_is_refused_and_untouched() {
    let (dir, store) = new_store();
    save(&store, score("Ada", 3));
    let path = dir.path().join(DATABASE_FILE);
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    // As a newer server leaves it when it is killed: the latest changes are only in the log.
    let killed = TempDir::new().unwrap();
    let names = ["scores.db", "scores.db-wal"];
    for name in names {
        fs::copy(dir.path().join(name), killed.path().join(name)).unwrap();
    }
    let bytes = || names.map(|name| fs::read(killed.path().join(name)).unwrap());
    let before = bytes();

    let error = Store::for_server(killed.path()).ready().unwrap_err();

    assert!(matches!(error, StoreError::Newer { found: 999, .. }) && error.stops_server(), "{error}");
    assert!(before == bytes());
}

#[test]
fn another_programs_database_is_refused_and_untouched() {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join(DATABASE_FILE);
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    let before = fs::read(&path).unwrap();

    assert!(matches!(Store::open(dir.path()), Err(StoreError::Foreign(_))));
    assert!(before == fs::read(&path).unwrap());
}

#[test]
fn a_damaged_database_is_left_for_the_host_and_does_not_stop_the_server() {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join(DATABASE_FILE);
    fs::write(&path, "rubbish ".repeat(1000)).unwrap();

    let error = Store::for_server(dir.path()).ready().unwrap_err();
    assert!(!error.stops_server() && error.to_string().contains("restore"), "{error}");
    assert_eq!(fs::read_to_string(path).unwrap(), "rubbish ".repeat(1000));
}

#[test]
fn one_server_at_a_time_holds_the_folder() {
    let (dir, first) = new_store();
    let second = Store::for_server(dir.path());
    assert!(matches!(second.ready(), Err(StoreError::Locked(_))));
    drop(first);
    second.ready().unwrap();
}

#[test]
fn a_command_does_not_make_a_store_in_a_mistyped_folder() {
    let dir = TempDir::new().unwrap();
    assert!(matches!(Store::open(&dir.path().join("dtaa")), Err(StoreError::Missing(_))));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}

#[test]
fn a_read_only_store_refuses_scores_until_it_is_writable_again() {
    let (dir, store) = new_store();
    save(&store, score("Ada", 3));
    let path = dir.path().join(DATABASE_FILE);
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);

    fs::set_permissions(&path, read_only).unwrap();
    assert!(matches!(store.save(&score("Bo", 2), at(1)), Err(StoreError::ReadOnly(_))));

    fs::set_permissions(&path, writable).unwrap();
    save(&store, score("Cy", 1));
    assert_eq!(lines(&store, &oz()), ["Ada 3", "Cy 1"]);
}

#[cfg(unix)]
#[test]
fn no_score_goes_into_a_database_that_was_deleted() {
    let (dir, store) = new_store();
    save(&store, score("Ada", 3));
    store.board(&oz()).unwrap();
    fs::remove_dir_all(dir.path()).unwrap();

    save(&store, score("Bo", 2));

    assert_eq!(store.board(&oz()).unwrap().entries[0].name, "Bo");
    assert_eq!(lines(&Store::open(dir.path()).unwrap(), &oz()), ["Bo 2"]);
}
