//! Challenges, each kept whole with its attempts.

use oracle_quiz::{
    challenge::{Attempt, Challenge, MAX_ATTEMPTS},
    engine::Token,
    scores::Name,
};
use rusqlite::{Connection, OptionalExtension, Row};

use crate::{Store, StoreError, json};

/// A challenge is removed to make room for a new one only after nobody has played it for this many days.
pub const CHALLENGE_SAFE_DAYS: i64 = 90;

/// The room that all challenges have together, and the time, which says which of them may give way.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub bytes: u64,
    /// Seconds since 1970.
    pub now: i64,
}

impl Store {
    pub fn challenge(&self, id: Token) -> Result<Option<Challenge>, StoreError> {
        const PUZZLE: &str = "SELECT series, puzzle FROM challenges WHERE id = ?1";
        const ATTEMPTS: &str = "SELECT player, name, marks FROM challenge_attempts WHERE challenge = ?1 ORDER BY id";
        self.read(|db| {
            let Some(puzzle) = db.query_one(PUZZLE, [id.to_string()], json::puzzle).optional()? else {
                return Ok(None);
            };
            let attempts = db.prepare(ATTEMPTS)?.query_map([id.to_string()], attempt)?.collect::<Result<_, _>>()?;
            Ok(Some(Challenge { puzzle, attempts }))
        })
    }

    /// Stores a challenge. Storing the same challenge again changes only its sender's name.
    pub fn keep_challenge(&self, challenge: &Challenge, room: Room) -> Result<(), StoreError> {
        const INSERT: &str = "INSERT INTO challenges VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING";
        const RENAME: &str =
            "UPDATE challenge_attempts SET name = ?3, name_key = ?4 WHERE challenge = ?1 AND player = ?2";
        let (id, puzzle) = (challenge.puzzle.id(), json::write_puzzle(&challenge.puzzle)?);
        self.write(|db| {
            let row = (id.to_string(), &challenge.puzzle.series.id, room.now, puzzle.len() as i64, &puzzle);
            if db.execute(INSERT, row)? == 1 {
                challenge.attempts.iter().try_for_each(|attempt| add_attempt(db, id, attempt, room))?;
            } else if let Some(sender) = challenge.attempts.first() {
                let name = sender.name.as_ref();
                db.execute(
                    RENAME,
                    (id.to_string(), sender.player.to_string(), name.map(Name::as_str), name.map(Name::key)),
                )?;
            }
            Ok(())
        })
    }

    /// A player's first attempt stands. Past [`MAX_ATTEMPTS`], none is added.
    pub fn add_attempt(&self, id: Token, attempt: &Attempt, room: Room) -> Result<(), StoreError> {
        self.write(|db| add_attempt(db, id, attempt, room))
    }
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let player = Token::try_from(row.get::<_, String>(0)?).unwrap_or_default();
    let name = row.get::<_, Option<String>>(1)?.and_then(|name| Name::new(&name).ok());
    Ok(Attempt { player, name, marks: json::read(row, 2)? })
}

fn add_attempt(db: &Connection, id: Token, attempt: &Attempt, room: Room) -> Result<(), StoreError> {
    const INSERT: &str = "INSERT INTO challenge_attempts (challenge, player, name, name_key, marks)
        SELECT ?1, ?2, ?3, ?4, ?5 WHERE (SELECT count(*) FROM challenge_attempts WHERE challenge = ?1) < ?6
        ON CONFLICT DO NOTHING";
    let (id, marks, name) = (id.to_string(), json::write(&attempt.marks)?, attempt.name.as_ref());
    let row = (&id, attempt.player.to_string(), name.map(Name::as_str), name.map(Name::key), &marks, MAX_ATTEMPTS);
    if db.execute(INSERT, row)? == 0 {
        return Ok(());
    }
    const GROW: &str = "UPDATE challenges SET played = max(played, ?2), bytes = bytes + ?3 WHERE id = ?1";
    db.execute(GROW, (&id, room.now, marks.len() as i64))?;
    make_room(db, room)
}

/// Its error undoes the whole transaction, so nothing gives way in vain.
fn make_room(db: &Connection, room: Room) -> Result<(), StoreError> {
    const EVICT: &str = "DELETE FROM challenges
        WHERE rowid = (SELECT rowid FROM challenges WHERE played < ?1 ORDER BY played, rowid LIMIT 1) RETURNING bytes";
    let size = |row: &Row| row.get(0).map(i64::unsigned_abs);
    let mut used = db.query_one("SELECT coalesce(sum(bytes), 0) FROM challenges", [], size)?;
    while used > room.bytes {
        let freed = db.query_one(EVICT, [room.now - CHALLENGE_SAFE_DAYS * 24 * 60 * 60], size).optional()?;
        used = used.saturating_sub(freed.ok_or(StoreError::NoRoomForChallenge)?);
    }
    Ok(())
}
