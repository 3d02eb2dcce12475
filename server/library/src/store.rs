//! The index on disk: `data/index.sqlite`. All of it can be made again, so any doubt about it throws it away.
//!
//! SQLite doesn't notice a changed byte inside a value, so each value is sealed with a checksum.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use oracle_games::quiz::{BookSummary, ENGINE_VERSION, Token};
use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

use crate::lock;
use crate::packing::{Packed, Part};
use crate::reading::{Reading, Record};
use crate::tree::{LibraryPath, Tree};

const FILE_NAME: &str = "index.sqlite";

/// Goes up whenever the tables, or any type that is stored in them, change.
const FORMAT_VERSION: u32 = 5;

/// How long the index remembers a file that is gone, in case it comes back.
const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The index stops growing when its disk has no more than this left, since scores can't be made again and it can.
pub(crate) const KEPT_FREE: u64 = 64_000_000;

/// How much packed text is held in memory, of the books that the index couldn't take.
const HELD_BYTES: usize = 16 << 20;

const SCHEMA: &str = "
    CREATE TABLE about (version TEXT NOT NULL);
    CREATE TABLE tree (books BLOB PRIMARY KEY, tree BLOB NOT NULL);
    CREATE TABLE files (path BLOB PRIMARY KEY, missing_since INTEGER, record BLOB NOT NULL);
    CREATE TABLE volumes (
        path BLOB NOT NULL REFERENCES files ON DELETE CASCADE,
        text INTEGER NOT NULL,
        summary BLOB NOT NULL
    );
    CREATE INDEX volumes_by_path ON volumes (path, text);
    CREATE INDEX volumes_by_text ON volumes (text);
    CREATE TABLE texts (text INTEGER NOT NULL, part INTEGER NOT NULL, packed BLOB NOT NULL);
    CREATE UNIQUE INDEX texts_by_part ON texts (text, part);
";

#[derive(Debug, thiserror::Error)]
enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Encoding(#[from] postcard::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("another version wrote it")]
    OtherVersion,
    #[error("a value in it is damaged, and will be made again from the books")]
    Damaged,
}

/// Every failure is logged here and shows to callers as a miss, which they mend by reading the book again.
pub(crate) struct Store {
    path: Option<PathBuf>,
    connection: Mutex<Option<Connection>>,
    kept_free: AtomicU64,
    /// The oldest first.
    held: Mutex<VecDeque<Packed>>,
}

impl Store {
    /// Without a usable data folder, the index lives in a temporary file.
    pub fn open(data: Option<&Path>) -> Self {
        let path = data.map(|data| data.join(FILE_NAME));
        let connection = Mutex::new(open_or_replace(path.as_deref()));
        Self { connection, path, kept_free: AtomicU64::new(KEPT_FREE), held: Mutex::default() }
    }

    #[cfg(test)]
    pub fn keep_free(&self, bytes: u64) {
        self.kept_free.store(bytes, Ordering::Relaxed);
    }

    pub fn tree(&self, books: &Path) -> Option<Tree> {
        self.with("read", |db| blob(db, "SELECT tree FROM tree WHERE books = ?", [key_of(books)], 0))?
    }

    pub fn save_tree(&self, books: &Path, tree: &Tree) {
        self.write(|db| {
            db.execute("DELETE FROM tree", [])?;
            Ok(db.execute("INSERT INTO tree VALUES (?, ?)", params![key_of(books), encode(tree, 0)?])?)
        });
    }

    pub fn records(&self) -> Vec<Record> {
        let records = self.with("read", |db| {
            let mut query = db.prepare("SELECT record FROM files")?;
            let rows = query.query_map([], |row| row.get::<_, Vec<u8>>(0))?;
            let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
            // A file whose record is damaged counts as unread.
            Ok(rows.into_iter().filter_map(|bytes| decode(bytes, 0).ok()).collect())
        });
        records.unwrap_or_default()
    }

    /// Says whether it worked.
    pub fn save(&self, reading: &Reading) -> bool {
        let path = reading.record.path.as_bytes();
        let saved = self.write(|db| {
            let transaction = db.transaction()?;
            transaction.execute("DELETE FROM files WHERE path = ?", [path])?;
            transaction.execute("INSERT INTO files VALUES (?, NULL, ?)", params![path, encode(&reading.record, 0)?])?;
            for summary in &reading.summaries {
                let row = params![path, text_key(summary.text_hash), encode(summary, summary.text_hash.0)?];
                transaction.execute("INSERT INTO volumes VALUES (?, ?, ?)", row)?;
            }
            for &Packed { text, part, ref bytes } in &reading.parts {
                let mut insert = transaction.prepare_cached("INSERT OR REPLACE INTO texts VALUES (?, ?, ?)")?;
                insert.execute(params![text_key(text), part_key(part), seal(bytes.clone(), part_seed(text, part))])?;
            }
            Ok(transaction.commit()?)
        });
        saved.is_some()
    }

    /// Keeps text that couldn't be saved at hand, until that of other books has pushed it out.
    pub fn hold(&self, parts: Vec<Packed>) {
        let room = HELD_BYTES.max(parts.iter().map(|packed| packed.bytes.len()).sum());
        let mut held = lock(&self.held);
        held.extend(parts);
        let mut bytes: usize = held.iter().map(|packed| packed.bytes.len()).sum();
        while bytes > room
            && let Some(oldest) = held.pop_front()
        {
            bytes -= oldest.bytes.len();
        }
    }

    pub fn summary(&self, path: &LibraryPath, text: Token) -> Option<BookSummary> {
        let sql = "SELECT summary FROM volumes WHERE path = ? AND text = ?";
        self.with("read", |db| blob(db, sql, params![path.as_bytes(), text_key(text)], text.0))?
    }

    pub fn part(&self, text: Token, part: Part) -> Option<Vec<u8>> {
        if let Some(held) = lock(&self.held).iter().find(|held| held.text == text && held.part == part) {
            return Some(held.bytes.clone());
        }
        self.with("read", |db| {
            let mut query = db.prepare_cached("SELECT packed FROM texts WHERE text = ? AND part = ?")?;
            let sealed = query.query_row([text_key(text), part_key(part)], |row| row.get(0)).optional()?;
            sealed.map(|sealed| unseal(sealed, part_seed(text, part))).transpose()
        })?
    }

    /// Forgets the files that have long been gone, and the text that no file has any more. Gives their room back.
    pub fn tidy(&self, present: &HashSet<&[u8]>, now: SystemTime) {
        let seconds = |time: SystemTime| time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed();
        self.with("tidy", |db| {
            let transaction = db.transaction()?;
            let files: Vec<(Vec<u8>, Option<i64>)> = (transaction.prepare("SELECT path, missing_since FROM files")?)
                .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect::<Result<_, _>>()?;
            for (path, missing_since) in files {
                let is_missing = !present.contains(path.as_slice());
                if is_missing != missing_since.is_some() {
                    let row = params![is_missing.then_some(seconds(now)), path];
                    transaction.execute("UPDATE files SET missing_since = ? WHERE path = ?", row)?;
                }
            }
            transaction.execute("DELETE FROM files WHERE missing_since < ?", [seconds(now - GRACE)])?;
            transaction.execute("DELETE FROM texts WHERE text NOT IN (SELECT text FROM volumes)", [])?;
            transaction.commit()?;
            Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
        });
    }

    /// Writes nothing while the disk is nearly full. A disk whose free space can't be told counts as having room.
    fn write<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T, StoreError>) -> Option<T> {
        self.with("write", |db| {
            let free = db.path().and_then(|file| fs4::available_space(Path::new(file).parent()?).ok());
            if free.is_some_and(|free| free < self.kept_free.load(Ordering::Relaxed)) {
                return Ok(None);
            }
            work(db).map(Some)
        })?
    }

    fn with<T>(&self, verb: &str, work: impl FnOnce(&mut Connection) -> Result<T, StoreError>) -> Option<T> {
        let mut connection = lock(&self.connection);
        let error = match work(connection.as_mut()?) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        tracing::warn!("Could not {verb} the library index: {error}");
        if error.is_corruption() {
            *connection = None;
            self.path.iter().for_each(|path| remove(path));
            *connection = open_or_replace(self.path.as_deref());
        }
        None
    }
}

impl StoreError {
    fn is_corruption(&self) -> bool {
        match self {
            Self::Sqlite(error) => {
                matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
            }
            Self::Encoding(_) => true,
            Self::Io(_) | Self::OtherVersion | Self::Damaged => false,
        }
    }
}

fn open_or_replace(path: Option<&Path>) -> Option<Connection> {
    let lasting = path.and_then(|path| {
        let opened = open(path).or_else(|_| {
            remove(path);
            open(path)
        });
        let warn = |error: &StoreError| {
            tracing::warn!(
                "Could not write {}: {error}. The books will be read again at each start. Make the data folder \
                 writable, or name another with --data.",
                path.display()
            );
        };
        opened.inspect_err(warn).ok()
    });
    // To SQLite, the empty name means a temporary file.
    lasting.or_else(|| open(Path::new("")).ok())
}

fn open(path: &Path) -> Result<Connection, StoreError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut db = Connection::open(path)?;
    db.execute_batch("PRAGMA auto_vacuum = FULL")?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
    let reader = oracle_epub::READER_VERSION;
    let version = format!("{FORMAT_VERSION} {reader} {ENGINE_VERSION} {}", env!("CARGO_PKG_VERSION"));
    let transaction = db.transaction()?;
    if !transaction.table_exists(None, "about")? {
        transaction.execute_batch(SCHEMA)?;
        transaction.execute("INSERT INTO about VALUES (?)", [&version])?;
    }
    // An update, so that a file that can only be read fails here.
    if transaction.execute("UPDATE about SET version = ?1 WHERE version = ?1", [&version])? == 0 {
        return Err(StoreError::OtherVersion);
    }
    transaction.commit()?;
    Ok(db)
}

fn remove(path: &Path) {
    for extension in ["sqlite", "sqlite-wal", "sqlite-shm"] {
        // If a file stays, opening it fails next, and that is reported.
        let _ = fs::remove_file(path.with_extension(extension));
    }
}

fn blob<T: DeserializeOwned>(
    db: &Connection,
    sql: &str,
    key: impl rusqlite::Params,
    seed: u64,
) -> Result<Option<T>, StoreError> {
    let sealed = db.prepare_cached(sql)?.query_row(key, |row| row.get(0)).optional()?;
    sealed.map(|sealed| decode(sealed, seed)).transpose()
}

fn encode(value: &impl Serialize, seed: u64) -> postcard::Result<Vec<u8>> {
    Ok(seal(postcard::to_stdvec(value)?, seed))
}

fn decode<T: DeserializeOwned>(sealed: Vec<u8>, seed: u64) -> Result<T, StoreError> {
    Ok(postcard::from_bytes(&unseal(sealed, seed)?)?)
}

/// Appends a checksum. With the row's key as `seed`, it also shows when a damaged key has led to another row.
fn seal(mut bytes: Vec<u8>, seed: u64) -> Vec<u8> {
    bytes.extend(xxh64(&bytes, seed).to_le_bytes());
    bytes
}

fn unseal(mut sealed: Vec<u8>, seed: u64) -> Result<Vec<u8>, StoreError> {
    let checksum = sealed.split_off(sealed.len().saturating_sub(size_of::<u64>()));
    if checksum == xxh64(&sealed, seed).to_le_bytes() { Ok(sealed) } else { Err(StoreError::Damaged) }
}

fn part_seed(text: Token, part: Part) -> u64 {
    xxh64(&part_key(part).to_le_bytes(), text.0)
}

fn part_key(part: Part) -> i64 {
    match part {
        Part::Guide => -3,
        Part::Passages => -2,
        Part::Blanks => -1,
        Part::Chunk(number) => number.into(),
    }
}

fn key_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

fn text_key(text: Token) -> i64 {
    text.0.cast_signed()
}
