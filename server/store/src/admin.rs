//! What a host does to boards: list them, remove an entry, and move them to a series' new id.

use oracle_quiz::scores::{BoardId, Entry, KEPT_ENTRIES, Name};
use rusqlite::Connection;

use crate::{Store, StoreError, rows};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSummary {
    pub board: BoardId,
    pub entries: u32,
    pub replays: u32,
    pub replay_bytes: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moved {
    /// The entries that the old id had.
    pub entries: u32,
    /// Entries of either id that gave way where two boards were merged.
    pub dropped: u32,
    /// Dailies and challenges. A day for which the new id has a daily of its own stays behind.
    pub rounds: u32,
}

impl Store {
    /// Every board that has an entry, whether or not its series is still in the library.
    pub fn summaries(&self) -> Result<Vec<BoardSummary>, StoreError> {
        self.read(|db| Ok(summaries(db)?))
    }

    /// All that a board keeps, which is more than it shows.
    pub fn kept_entries(&self, board: &BoardId) -> Result<Vec<Entry>, StoreError> {
        self.read(|db| Ok(rows::entries(db, board, KEPT_ENTRIES)?))
    }

    /// Removes a name, in any letter case, from the boards that `chosen` picks. Gives the entries that went.
    pub fn remove(&self, name: &Name, chosen: impl Fn(&BoardId) -> bool) -> Result<Vec<(BoardId, Entry)>, StoreError> {
        self.write(|db| {
            let mut removed = Vec::new();
            for board in summaries(db)?.into_iter().map(|summary| summary.board).filter(&chosen) {
                let Some(held) = rows::held(db, &board, name)? else { continue };
                let entry = rows::entries(db, &board, rows::rank_of(db, &board, &held)?)?.pop();
                rows::remove(db, held.id)?;
                removed.extend(entry.map(|entry| (board, entry)));
            }
            Ok(removed)
        })
    }

    /// Removes a name from the dailies' boards, and makes its runs in challenges nameless. Counts both together.
    pub fn remove_from_rounds(&self, name: &Name, series: Option<&str>) -> Result<u32, StoreError> {
        const DAILIES: &str = "DELETE FROM daily_entries WHERE name_key = ?1 AND series = coalesce(?2, series)";
        const CHALLENGES: &str = "UPDATE challenge_attempts SET name = NULL, name_key = NULL
            WHERE name_key = ?1 AND challenge IN (SELECT id FROM challenges WHERE series = coalesce(?2, series))";
        let key = name.key();
        self.write(|db| Ok((db.execute(DAILIES, (&key, series))? + db.execute(CHALLENGES, (&key, series))?) as u32))
    }

    /// Moves a series' boards to another id. Boards that the new id already has are merged by the usual rules.
    pub fn move_series(&self, old: &str, new: &str) -> Result<Moved, StoreError> {
        if old == new {
            return Ok(Moved::default());
        }
        self.write(|db| {
            let entries = db.query_one("SELECT count(*) FROM entries WHERE series = ?1", [old], |row| row.get(0))?;
            let mut dropped = db.execute(
                "DELETE FROM entries WHERE series IN (?1, ?2) AND EXISTS (
                     SELECT 1 FROM entries AS better
                     WHERE better.series IN (?1, ?2) AND better.mode = entries.mode
                       AND better.name_key = entries.name_key
                       AND (-better.half_points, better.arrival, better.id)
                           < (-entries.half_points, entries.arrival, entries.id))",
                [old, new],
            )?;
            db.execute("UPDATE entries SET series = ?2 WHERE series = ?1", [old, new])?;
            db.execute("UPDATE OR REPLACE spent_seeds SET series = ?2 WHERE series = ?1", [old, new])?;
            db.execute("UPDATE OR IGNORE reports SET series = ?2 WHERE series = ?1", [old, new])?;
            for board in BoardId::all_of(new) {
                dropped += rows::trim(db, &board)?;
            }
            let rounds = db.execute("UPDATE OR IGNORE dailies SET series = ?2 WHERE series = ?1", [old, new])?
                + db.execute("UPDATE challenges SET series = ?2 WHERE series = ?1", [old, new])?;
            Ok(Moved { entries, dropped: dropped as u32, rounds: rounds as u32 })
        })
    }
}

pub(crate) fn summaries(db: &Connection) -> rusqlite::Result<Vec<BoardSummary>> {
    let mut query = db.prepare(
        "SELECT series, mode, count(*), count(replays.id), coalesce(sum(bytes), 0)
         FROM entries LEFT JOIN replays ON replays.entry = entries.id GROUP BY series, mode",
    )?;
    let summaries = query.query_map([], |row| {
        let replay_bytes = row.get::<_, i64>(4)?.unsigned_abs();
        Ok(BoardSummary { board: rows::board_id(row)?, entries: row.get(2)?, replays: row.get(3)?, replay_bytes })
    })?;
    let mut summaries = summaries.collect::<rusqlite::Result<Vec<_>>>()?;
    summaries.sort_by(|a, b| a.board.cmp(&b.board));
    Ok(summaries)
}
