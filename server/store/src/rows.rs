//! The queries that the rest of the crate is made of. Each runs inside its caller's transaction.

use oracle_quiz::{
    engine::Points,
    scores::{BoardId, Entry, KEPT_ENTRIES, Name, Replay, ReplayId, Score},
};
use rusqlite::{Connection, Error, OptionalExtension, Result, Row, params, types::Type};

/// The entry that a name has on a board.
pub(crate) struct Held {
    pub id: i64,
    pub points: Points,
    pub date: i64,
    pub has_replay: bool,
}

/// The first `limit` entries of a board, best first.
pub(crate) fn entries(db: &Connection, board: &BoardId, limit: u32) -> Result<Vec<Entry>> {
    let mut query = db.prepare_cached(
        "SELECT name, half_points, strftime('%Y-%m-%dT%H:%M:%SZ', date, 'unixepoch'), books, replays.id,
                checked_questions
         FROM entries LEFT JOIN replays ON replays.entry = entries.id
         WHERE series = ?1 AND mode = ?2
         ORDER BY half_points DESC, arrival, entries.id LIMIT ?3",
    )?;
    let mut rank = 0;
    let entries = query.query_map(params![board.series_id(), board.mode_id(), limit], |row| {
        rank += 1;
        let questions: Option<u32> = row.get(5)?;
        Ok(Entry {
            rank,
            name: row.get(0)?,
            score: Points::from_halves(row.get(1)?),
            date: row.get(2)?,
            books: row.get(3)?,
            replay: row.get::<_, Option<String>>(4)?.as_deref().and_then(ReplayId::parse),
            checked: questions.is_some(),
            questions,
        })
    })?;
    entries.collect()
}

/// Reads a board's id from a row that starts with `series, mode`.
pub(crate) fn board_id(row: &Row) -> Result<BoardId> {
    let board = BoardId::from_ids(&row.get::<_, String>(0)?, &row.get::<_, String>(1)?);
    board.ok_or(Error::InvalidColumnType(1, "mode".into(), Type::Text))
}

pub(crate) fn held(db: &Connection, board: &BoardId, name: &Name) -> Result<Option<Held>> {
    db.prepare_cached(
        "SELECT id, half_points, date, EXISTS (SELECT 1 FROM replays WHERE entry = entries.id)
         FROM entries WHERE series = ?1 AND mode = ?2 AND name_key = ?3",
    )?
    .query_one(params![board.series_id(), board.mode_id(), name.key()], |row| {
        Ok(Held {
            id: row.get(0)?,
            points: Points::from_halves(row.get(1)?),
            date: row.get(2)?,
            has_replay: row.get(3)?,
        })
    })
    .optional()
}

/// The rank that an entry has, or that one of these points would get if it arrived at `arrival`.
pub(crate) fn rank(db: &Connection, board: &BoardId, points: Points, arrival: i64, id: i64) -> Result<u32> {
    db.prepare_cached(
        "SELECT 1 + count(*) FROM entries
         WHERE series = ?1 AND mode = ?2 AND (-half_points, arrival, id) < (-?3, ?4, ?5)",
    )?
    .query_one(params![board.series_id(), board.mode_id(), points.halves(), arrival, id], |row| row.get(0))
}

pub(crate) fn rank_of(db: &Connection, board: &BoardId, held: &Held) -> Result<u32> {
    let arrival =
        db.prepare_cached("SELECT arrival FROM entries WHERE id = ?1")?.query_one([held.id], |row| row.get(0))?;
    rank(db, board, held.points, arrival, held.id)
}

/// Enters a score in place of its name's entry, and gives the new entry's id. `None` if the name has as good an entry
/// already, or the board as many better ones as it keeps. The board may be left too long: see [`trim`].
pub(crate) fn enter(db: &Connection, score: &Score, date: i64, arrival: i64) -> Result<Option<i64>> {
    let Score { board, name, points, books, checked_questions, .. } = score;
    let held = held(db, board, name)?;
    if held.as_ref().is_some_and(|held| held.points >= *points)
        || rank(db, board, *points, arrival, i64::MAX)? > KEPT_ENTRIES
    {
        return Ok(None);
    }
    if let Some(held) = held {
        remove(db, held.id)?;
    }
    let (series, mode) = (board.series_id(), board.mode_id());
    db.prepare_cached(
        "INSERT INTO entries (series, mode, name, name_key, half_points, date, arrival, books, checked_questions)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
    )?
    .insert(params![series, mode, name.as_str(), name.key(), points.halves(), date, arrival, books, checked_questions])
    .map(Some)
}

/// Deletes an entry from its board. The entry's replay is deleted with it.
pub(crate) fn remove(db: &Connection, entry: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM entries WHERE id = ?1")?.execute([entry]).map(drop)
}

/// Removes the entries below those that a board keeps, and says how many there were.
pub(crate) fn trim(db: &Connection, board: &BoardId) -> Result<usize> {
    db.prepare_cached(
        "DELETE FROM entries WHERE id IN (
             SELECT id FROM entries WHERE series = ?1 AND mode = ?2
             ORDER BY half_points DESC, arrival, id LIMIT -1 OFFSET ?3)",
    )?
    .execute(params![board.series_id(), board.mode_id(), KEPT_ENTRIES])
}

/// Gives an entry its replay, unless that would pass the budget. It gets a new id if `id` is missing or taken.
pub(crate) fn attach(db: &Connection, entry: i64, id: Option<&ReplayId>, replay: &Replay, budget: u64) -> Result<bool> {
    let json = serde_json::to_string(replay).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
    let added = db
        .prepare_cached(
            "INSERT INTO replays (id, entry, bytes, json)
             SELECT iif(?1 IS NULL OR ?1 IN (SELECT id FROM replays), lower(hex(randomblob(8))), ?1), ?2, ?3, ?4
             WHERE ?3 + (SELECT coalesce(sum(bytes), 0) FROM replays) <= ?5",
        )?
        .execute(params![
            id.map(ReplayId::as_str),
            entry,
            json.len() as i64,
            json,
            budget.min(i64::MAX as u64) as i64
        ])?;
    Ok(added == 1)
}

pub(crate) fn replay(db: &Connection, id: &ReplayId) -> Result<Option<(BoardId, Replay)>> {
    db.prepare_cached(
        "SELECT series, mode, json FROM replays JOIN entries ON entries.id = entry WHERE replays.id = ?1",
    )?
    .query_one([id.as_str()], |row| {
        let replay = serde_json::from_str(&row.get::<_, String>(2)?);
        Ok((board_id(row)?, replay.map_err(|error| Error::FromSqlConversionFailure(2, Type::Text, error.into()))?))
    })
    .optional()
}

/// Zero for a board that has never had an entry.
pub(crate) fn revision(db: &Connection, board: &BoardId) -> Result<i64> {
    db.prepare_cached("SELECT coalesce(max(revision), 0) FROM revisions WHERE series = ?1 AND mode = ?2")?
        .query_one(params![board.series_id(), board.mode_id()], |row| row.get(0))
}
