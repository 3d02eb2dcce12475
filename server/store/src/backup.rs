//! A backup is one SQLite file that holds the store as it was at one moment.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
};
use tempfile::NamedTempFile;

use crate::{DATABASE_FILE, Store, StoreError, files, schema, store::open_database};

#[derive(Debug, PartialEq, Eq)]
pub struct Restored {
    pub entries: u32,
    /// Where the database that was replaced now is, if there was one.
    pub replaced: Option<PathBuf>,
}

impl Store {
    /// Writes a backup and says how many entries it has. An earlier backup is replaced, but no other file, and
    /// never by a copy of a store that is damaged or was lost.
    pub fn backup(&self, target: &Path) -> Result<u32, StoreError> {
        // Compared first: to open and close the live file here would drop SQLite's locks on it.
        let is_live = fs::canonicalize(target).ok() == fs::canonicalize(self.path()).ok();
        if target.exists() && (is_live || !has_our_header(target).unwrap_or(false)) {
            return Err(StoreError::InTheWay(target.into()));
        }
        let draft = files::draft_of(target)?;
        let mut copy = open_database(draft.path())?;
        self.read(|db| {
            // A read first fixes a snapshot, so that one step copies everything, however much is written meanwhile.
            count_entries(db)?;
            while Backup::new(db, &mut copy)?.step(-1)? != StepResult::Done {}
            Ok(())
        })?;
        // Without a log it is one file, which can be read from a read-only disk.
        copy.execute_batch("PRAGMA journal_mode = DELETE")?;
        // A backup copies database pages without checking them, so look for damage in the copy.
        if let Some(fault) = fault_in(&copy)? {
            return Err(StoreError::damaged("back up", self.path(), format!("it is damaged ({fault})")));
        }
        if never_had_entries(&copy)? && target.exists() && has_entries(target) {
            let cause = "it holds scores, and this store has never had any, as if its database was lost";
            return Err(StoreError::file("replace", target)(io::Error::new(io::ErrorKind::AlreadyExists, cause)));
        }
        let entries = count_entries(&copy)?;
        drop(copy);
        files::publish(draft, target)?;
        Ok(entries)
    }
}

/// Checks a backup and makes it the store of `dir`. The database that was there is kept beside it, however damaged.
pub fn restore(dir: &Path, backup: &Path) -> Result<Restored, StoreError> {
    if !has_our_header(backup).map_err(StoreError::file("read", backup))? {
        return Err(StoreError::Foreign(backup.into()));
    }
    files::create_folder(dir)?;
    let _lock = files::lock(dir)?;
    let live = dir.join(DATABASE_FILE);

    let scratch =
        tempfile::Builder::new().prefix(".restore-").tempdir_in(dir).map_err(StoreError::file("write to", dir))?;
    let candidate = scratch.path().join(DATABASE_FILE);
    copy_database(backup, &candidate)?;
    let entries = check(&candidate, backup).map_err(|error| match error {
        StoreError::Database(fault) if !is_disk_trouble(&fault) => damaged(backup, fault.to_string()),
        other => other,
    })?;
    let draft = draft_copy(&candidate, &live)?;
    files::give_to_folder_owner(draft.path());

    let replaced = live.exists().then(|| keep(&live)).transpose()?;
    // A log that is left over would be played into the new file.
    for side_file in ["-wal", "-shm"].map(|suffix| files::companion(&live, suffix)) {
        if side_file.exists() {
            fs::remove_file(&side_file).map_err(StoreError::file("remove", side_file))?;
        }
    }
    files::publish(draft, &live)?;
    Ok(Restored { entries, replaced })
}

/// Brings a copy of `backup` up to date, proves it whole, and counts its entries.
fn check(copy: &Path, backup: &Path) -> Result<u32, StoreError> {
    let mut db = open_database(copy)?;
    schema::format(&db, backup)?;
    if let Some(fault) = fault_in(&db)? {
        return Err(damaged(backup, fault));
    }
    db.execute_batch("PRAGMA journal_mode = DELETE")?;
    schema::migrate(&mut db, backup)?;
    // SQLite checks its own structure, not what the rows hold.
    let mut replays = db.prepare("SELECT json FROM replays")?;
    for json in replays.query_map([], |row| row.get::<_, String>(0))? {
        serde_json::from_str::<oracle_quiz::scores::Replay>(&json?)
            .map_err(|fault| damaged(backup, format!("a replay can't be read: {fault}")))?;
    }
    Ok(crate::admin::summaries(&db)?.iter().map(|board| board.entries).sum())
}

fn fault_in(db: &Connection) -> rusqlite::Result<Option<String>> {
    let verdict: String = db.query_one("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    Ok((verdict != "ok").then(|| on_one_line(&verdict)))
}

/// A board's revision outlives its entries, so this is false of a store whose host has removed them all.
fn never_had_entries(db: &Connection) -> rusqlite::Result<bool> {
    db.query_one("SELECT NOT EXISTS (SELECT 1 FROM revisions)", [], |row| row.get(0))
}

fn has_entries(backup: &Path) -> bool {
    open_database(backup).is_ok_and(|db| count_entries(&db).is_ok_and(|entries| entries > 0))
}

fn damaged(backup: &Path, fault: String) -> StoreError {
    StoreError::DamagedBackup { path: backup.into(), fault: on_one_line(&fault) }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_disk_trouble(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(rusqlite::ErrorCode::DiskFull | rusqlite::ErrorCode::SystemIoFailure))
}

/// Copies the live database to the first free name of `scores-replaced-1.db` and so on.
fn keep(live: &Path) -> Result<PathBuf, StoreError> {
    let mut names = (1..u32::MAX).map(|number| live.with_file_name(format!("scores-replaced-{number}.db")));
    let kept = names.find(|name| !name.exists()).ok_or_else(|| StoreError::InTheWay(live.into()))?;
    copy_database(live, &kept)?;
    Ok(kept)
}

/// Copies a database with its log, which holds the latest scores of a server that was killed.
fn copy_database(from: &Path, to: &Path) -> Result<(), StoreError> {
    let (log, copied_log) = (files::companion(from, "-wal"), files::companion(to, "-wal"));
    if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
        files::publish(draft_copy(&log, &copied_log)?, &copied_log)?;
    }
    files::publish(draft_copy(from, to)?, to)
}

/// Copies the bytes alone: a backup may well be read-only, and its copy must not be.
fn draft_copy(from: &Path, to: &Path) -> Result<NamedTempFile, StoreError> {
    let mut source = File::open(from).map_err(StoreError::file("read", from))?;
    let mut draft = files::draft_of(to)?;
    io::copy(&mut source, draft.as_file_mut()).map_err(StoreError::file("write", to))?;
    Ok(draft)
}

fn has_our_header(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(72).read_to_end(&mut header)?;
    Ok(header.starts_with(b"SQLite format 3\0") && header.get(68..) == Some(&schema::APPLICATION_ID.to_be_bytes()))
}

fn count_entries(db: &Connection) -> rusqlite::Result<u32> {
    db.query_one("SELECT count(*) FROM entries", [], |row| row.get(0))
}
