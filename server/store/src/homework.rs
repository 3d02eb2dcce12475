//! Homework, with its pupils' names and work. What is deleted is wiped from the file and from its log.

use std::collections::BTreeMap;

use oracle_homework::{Millis, Register, Task, Work, limits};
use oracle_quiz::engine::Token;
use rusqlite::{OptionalExtension, Transaction};

use crate::{Store, StoreError, json};

/// The most that a pupil's name and keys take, and each of their answers.
const SEAT_BYTES: u64 = 700;
const ANSWER_BYTES: u64 = 160;

/// One homework, within a transaction.
pub struct Homework<'a> {
    db: &'a Transaction<'a>,
    pub id: Token,
    pub register: Register,
    pub task: Task,
}

/// How a homework is named: by the pupils' link, or by the private one.
#[derive(Clone, Copy)]
pub enum HomeworkLink<'a> {
    Id(Token),
    Secret(&'a str),
}

impl Store {
    /// Adds homework, unless all of it would then take more than `budget` bytes. Says whether it did.
    pub fn add_homework(
        &self,
        id: Token,
        secret: &str,
        register: &Register,
        task: &Task,
        budget: u64,
    ) -> Result<bool, StoreError> {
        let (id, text) = (id.to_string(), json::write(task)?);
        let bytes = text.len() as u64 + limits::PUPILS as u64 * (SEAT_BYTES + ANSWER_BYTES * u64::from(task.length()));
        self.write_wiping(|db| {
            if taken(db)? + bytes > budget {
                return Ok(false);
            }
            let row = (&id, secret, register.expires.cast_signed(), bytes.cast_signed());
            db.execute("INSERT INTO homework VALUES (?1, ?2, ?3, ?4)", row)?;
            db.execute("INSERT INTO homework_tasks VALUES (?1, ?2)", (&id, &text))?;
            db.execute(
                "INSERT INTO homework_registers SELECT ?1, zeroblob(page_size), ?2 FROM pragma_page_size",
                (&id, json::write(register)?),
            )?;
            Ok(true)
        })
    }

    /// `None` if there is no such homework, or if its time is up.
    pub fn read_homework<T>(
        &self,
        link: HomeworkLink,
        now: Millis,
        look: impl FnOnce(&Homework) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        self.read(|db| Homework::find(db, link, now)?.as_ref().map(look).transpose())
    }

    /// Like [`Self::read_homework`]. A change to the register is kept.
    pub fn change_homework<T>(
        &self,
        link: HomeworkLink,
        now: Millis,
        change: impl FnOnce(&mut Homework) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        self.write_wiping(|db| {
            let Some(mut homework) = Homework::find(db, link, now)? else { return Ok(None) };
            let before = homework.register.clone();
            let done = change(&mut homework)?;
            if homework.register != before {
                let row = (homework.id.to_string(), json::write(&homework.register)?);
                db.execute("UPDATE homework_registers SET register = ?2 WHERE homework = ?1", row)?;
            }
            Ok(Some(done))
        })
    }

    pub fn delete_homework(&self, secret: &str) -> Result<(), StoreError> {
        self.write_wiping(|db| Ok(db.execute("DELETE FROM homework WHERE secret = ?1", [secret])?))?;
        self.empty_log()
    }

    /// Gives how many there were.
    pub fn delete_expired_homework(&self, now: Millis) -> Result<usize, StoreError> {
        let now = now.cast_signed();
        if !self.read(|db| Ok(db.prepare("SELECT 1 FROM homework WHERE expires <= ?1")?.exists([now])?))? {
            return Ok(0);
        }
        let deleted = self.write_wiping(|db| Ok(db.execute("DELETE FROM homework WHERE expires <= ?1", [now])?))?;
        self.empty_log().map(|()| deleted)
    }

    fn write_wiping<T>(&self, work: impl FnOnce(&Transaction) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.write(|db| {
            db.execute_batch("PRAGMA secure_delete = ON")?;
            work(db)
        })
    }

    /// The log has earlier versions of the pages that were wiped.
    fn empty_log(&self) -> Result<(), StoreError> {
        self.watch(|db| db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"))
    }
}

fn taken(db: &Transaction) -> rusqlite::Result<u64> {
    db.query_one("SELECT coalesce(sum(bytes), 0) FROM homework", [], |row| row.get(0).map(i64::cast_unsigned))
}

impl<'a> Homework<'a> {
    fn find(db: &'a Transaction<'a>, link: HomeworkLink, now: Millis) -> rusqlite::Result<Option<Self>> {
        let (column, value) = match link {
            HomeworkLink::Id(id) => ("id", id.to_string()),
            HomeworkLink::Secret(secret) => ("secret", secret.to_owned()),
        };
        let select = format!(
            "SELECT json_quote(id), register, task FROM homework
             JOIN homework_registers AS r ON r.homework = id JOIN homework_tasks AS t ON t.homework = id
             WHERE {column} = ?1 AND expires > ?2"
        );
        let found = db.query_one(&select, (value, now.cast_signed()), |row| {
            Ok(Self { db, id: json::read(row, 0)?, register: json::read(row, 1)?, task: json::read(row, 2)? })
        });
        found.optional()
    }

    pub fn work(&self, seat: u32) -> Result<Work, StoreError> {
        const SELECT: &str = "SELECT work FROM homework_work WHERE homework = ?1 AND seat = ?2";
        let work = self.db.query_one(SELECT, (self.id.to_string(), seat), |row| json::read(row, 0));
        Ok(work.optional()?.unwrap_or_default())
    }

    pub fn works(&self) -> Result<BTreeMap<u32, Work>, StoreError> {
        let mut select = self.db.prepare("SELECT seat, work FROM homework_work WHERE homework = ?1")?;
        let works = select.query_map([self.id.to_string()], |row| Ok((row.get(0)?, json::read(row, 1)?)))?;
        Ok(works.collect::<Result<_, _>>()?)
    }

    pub fn keep_work(&mut self, seat: u32, work: &Work) -> Result<(), StoreError> {
        let row = (self.id.to_string(), seat, json::write(work)?);
        Ok(self.db.execute("INSERT OR REPLACE INTO homework_work VALUES (?1, ?2, ?3)", row).map(drop)?)
    }

    pub fn audio(&self, name: &str, part: u32) -> Result<Option<Vec<u8>>, StoreError> {
        const SELECT: &str = "SELECT bytes FROM homework_audio WHERE homework = ?1 AND name = ?2 AND part = ?3";
        Ok(self.db.query_one(SELECT, (self.id.to_string(), name, part), |row| row.get(0)).optional()?)
    }

    pub fn audio_bytes(&self) -> Result<usize, StoreError> {
        const SELECT: &str = "SELECT coalesce(sum(length(bytes)), 0) FROM homework_audio WHERE homework = ?1";
        Ok(self.db.query_one(SELECT, [self.id.to_string()], |row| row.get::<_, u32>(0))? as usize)
    }

    /// Adds a part of a recording, unless all homework would then take more than `budget` bytes. Says whether it did.
    pub fn add_audio(&mut self, name: &str, part: u32, bytes: &[u8], budget: u64) -> Result<bool, StoreError> {
        if taken(self.db)? + bytes.len() as u64 > budget {
            return Ok(false);
        }
        let id = self.id.to_string();
        if self.db.execute("INSERT OR IGNORE INTO homework_audio VALUES (?1, ?2, ?3, ?4)", (&id, name, part, bytes))?
            > 0
        {
            self.db.execute("UPDATE homework SET bytes = bytes + ?2 WHERE id = ?1", (&id, bytes.len() as i64))?;
        }
        Ok(true)
    }
}
