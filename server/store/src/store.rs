//! The connections to the database. They are opened when needed and dropped after a failure, so a store that was full
//! or read-only works again as soon as the host has mended it.

use std::{
    collections::HashMap,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use oracle_quiz::scores::BoardId;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use crate::{Board, StoreError, files, schema};

pub const DATABASE_FILE: &str = "scores.db";
pub const DEFAULT_REPLAY_BUDGET: u64 = 256_000_000;

/// How long a write waits for one in another process.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Store {
    pub(crate) dir: PathBuf,
    /// The bytes that all replays may take together.
    pub(crate) replay_budget: u64,
    writer: Slot,
    reader: Slot,
    /// A connection that is used only to read a board's revision, so that it never keeps a caller waiting.
    watcher: Slot,
    pub(crate) boards: Mutex<HashMap<BoardId, Arc<Board>>>,
    /// Last, so that it is held until the connections are closed.
    lock: Mutex<Lock>,
}

type Slot = Mutex<Option<Link>>;

struct Link {
    db: Connection,
    file: (u64, u64),
}

enum Lock {
    NotNeeded,
    Wanted,
    Held { _file: File },
}

impl Store {
    /// The store of a server, which has the folder's lock. Nothing is touched until [`Self::ready`] or the first use.
    pub fn for_server(dir: &Path) -> Self {
        Self::new(dir, Lock::Wanted)
    }

    /// Opens the store for a command, whether or not a server is using it.
    pub fn open(dir: &Path) -> Result<Self, StoreError> {
        let path = dir.join(DATABASE_FILE);
        if !path.try_exists().map_err(StoreError::file("read", path))? {
            return Err(StoreError::Missing(dir.into()));
        }
        Self::open_or_create(dir)
    }

    pub fn open_or_create(dir: &Path) -> Result<Self, StoreError> {
        let store = Self::new(dir, Lock::NotNeeded);
        store.ready()?;
        Ok(store)
    }

    fn new(dir: &Path, lock: Lock) -> Self {
        Self {
            dir: dir.into(),
            replay_budget: DEFAULT_REPLAY_BUDGET,
            writer: Slot::default(),
            reader: Slot::default(),
            watcher: Slot::default(),
            boards: Mutex::default(),
            lock: Mutex::new(lock),
        }
    }

    pub fn with_replay_budget(self, bytes: u64) -> Self {
        Self { replay_budget: bytes, ..self }
    }

    /// Creates the database or brings it up to date, and says what is wrong if it can't be used.
    pub fn ready(&self) -> Result<(), StoreError> {
        self.using(&self.writer, |_| Ok(()))
    }

    /// Runs `work` in a transaction, so that either all of its writes happen or none do.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T, StoreError>) -> Result<T, StoreError> {
        // SQLite would go on writing to a file that was deleted or replaced, and those scores would be lost.
        let now = fs::metadata(self.path()).ok().filter(|file| !file.permissions().readonly());
        let opened = hold(&self.writer).as_ref().map(|link| link.file);
        if opened.is_some() && opened != now.as_ref().map(files::identity) {
            self.disconnect();
        }
        self.using(&self.writer, |db| {
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&transaction)?;
            transaction.commit()?;
            Ok(done)
        })
    }

    /// Lets `work` read the database as it is at one moment. It doesn't wait for writes.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Transaction) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.using(&self.reader, |db| work(&db.transaction()?))
    }

    pub(crate) fn watch<T>(&self, look: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.using(&self.watcher, |db| {
            db.busy_timeout(BUSY_TIMEOUT)?;
            let seen = look(db)?;
            db.busy_timeout(Duration::ZERO)?;
            Ok(seen)
        })
    }

    /// Like [`Self::watch`], but gives up rather than wait for anything.
    pub(crate) fn glance<T>(&self, look: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        look(&self.watcher.try_lock().ok()?.as_ref()?.db).ok()
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.dir.join(DATABASE_FILE)
    }

    fn using<T>(
        &self,
        slot: &Slot,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = match &mut *hold(slot) {
            Some(link) => work(&mut link.db),
            empty => self.connect().and_then(|link| work(&mut empty.insert(link).db)),
        };
        if let Err(StoreError::Database(error)) = &result
            && needs_new_connection(error)
        {
            self.disconnect();
        }
        result
    }

    /// Closes all connections, since those of one process share what SQLite has found out about the files.
    fn disconnect(&self) {
        let mut slots = [&self.writer, &self.reader, &self.watcher].map(hold);
        slots.iter_mut().for_each(|slot| **slot = None);
        hold(&self.boards).clear();
    }

    fn connect(&self) -> Result<Link, StoreError> {
        files::create_folder(&self.dir)?;
        let mut lock = hold(&self.lock);
        if matches!(*lock, Lock::Wanted) {
            *lock = Lock::Held { _file: files::lock(&self.dir)? };
        }
        let path = self.path();
        let found = fs::metadata(&path).ok();
        // Refused before SQLite makes its side files, which would be read-only too and stay so.
        if found.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return Err(StoreError::ReadOnly(path));
        }
        let db = prepare_database(&path, found.is_none()).inspect_err(|_| {
            // What a first start on a full disk leaves must not pass for damage at the second.
            if found.is_none() && is_empty(&path) {
                let _ = fs::remove_file(&path);
            }
        })?;
        let file = fs::metadata(&path).map_err(StoreError::file("read", &path))?;
        Ok(Link { db, file: files::identity(&file) })
    }
}

fn prepare_database(path: &Path, is_new: bool) -> Result<Connection, StoreError> {
    refuse_empty(path)?;
    let mut db = open_database(path)?;
    if is_new {
        files::give_to_folder_owner(path);
    }
    if db.is_readonly(MAIN_DB)? {
        return Err(StoreError::ReadOnly(path.into()));
    }
    schema::recognise(&db, path)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON;
         PRAGMA journal_size_limit = 8000000;",
    )?;
    schema::migrate(&mut db, path)?;
    Ok(db)
}

/// SQLite would take a file that was cut to nothing for a new database, and delete its log.
pub(crate) fn refuse_empty(path: &Path) -> Result<(), StoreError> {
    if is_empty(path) { Err(StoreError::damaged("use", path, "it is damaged, and now empty".into())) } else { Ok(()) }
}

/// To SQLite, a file of one byte is empty too.
fn is_empty(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= 1)
}

pub(crate) fn open_database(path: &Path) -> Result<Connection, StoreError> {
    // Absolute, or SQLite would take a folder named `file:…` for a URI.
    let path = std::path::absolute(path).map_err(StoreError::file("find", path))?;
    let db = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(db)
}

/// A connection gets over a busy or full disk by itself, and boards can still be read through it meanwhile.
fn needs_new_connection(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{CannotOpen, DatabaseCorrupt, NotADatabase, PermissionDenied, ReadOnly};
    matches!(error.sqlite_error_code(), Some(CannotOpen | DatabaseCorrupt | NotADatabase | PermissionDenied | ReadOnly))
}

/// A panic rolls its transaction back, so what a poisoned lock guards is still sound.
pub(crate) fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
