//! What players ask of the store: saving a score, and reading boards and replays.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use oracle_quiz::scores::{BoardId, Entry, KEPT_ENTRIES, Placing, ReplayId, SHOWN_ENTRIES, Score, Showing};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;

use crate::{Store, StoreError, rows, store::hold};

/// The cache starts afresh at this many boards, which come to about 15 MB when full.
const CACHED_BOARDS: usize = 1000;

/// The shown part of a board.
#[derive(Debug, Serialize)]
pub struct Board {
    pub entries: Vec<Entry>,
    /// `{"entries": […]}`, written once for all readers.
    #[serde(skip)]
    pub json: Arc<[u8]>,
    #[serde(skip)]
    revision: i64,
}

impl Store {
    /// Saves a score that arrived at `now`, if it is its name's best and makes the board.
    pub fn save(&self, score: &Score, now: SystemTime) -> Result<Placing, StoreError> {
        let date = now.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64);
        let (placing, revision) = self.write(|db| {
            let improved = !is_repeat(db, score)? && self.enter(db, score, date)?;
            let held = rows::held(db, &score.board, &score.name)?;
            let placing = Placing {
                entries: rows::entries(db, &score.board, SHOWN_ENTRIES)?,
                rank: held.as_ref().map(|held| rows::rank_of(db, &score.board, held)).transpose()?,
                best: held.map(|held| held.points),
                improved,
            };
            Ok((placing, rows::revision(db, &score.board)?))
        })?;
        // Otherwise every reader who came next would fetch these entries again.
        self.remember(&score.board, placing.entries.clone(), revision);
        Ok(placing)
    }

    fn enter(&self, db: &Connection, score: &Score, date: i64) -> Result<bool, StoreError> {
        let (series, mode) = (score.board.series_id(), score.board.mode_id());
        let last_tie: Option<i64> = db
            .prepare_cached("SELECT max(arrival) FROM entries WHERE series = ?1 AND mode = ?2 AND half_points = ?3")?
            .query_one(params![series, mode, score.points.halves()], |row| row.get(0))?;
        let Some(entry) = rows::enter(db, score, date, date.max(last_tie.unwrap_or(date)))? else { return Ok(false) };
        rows::trim(db, &score.board)?;
        if let Some(replay) = &score.replay {
            rows::attach(db, entry, None, replay, self.replay_budget)?;
        }
        if let Some(seed) = score.seed {
            db.prepare_cached("INSERT INTO spent_seeds (series, mode, seed, name_key) VALUES (?1, ?2, ?3, ?4)")?
                .execute(params![series, mode, seed.to_string(), score.name.key()])?;
        }
        Ok(true)
    }

    pub fn board(&self, id: &BoardId) -> Result<Arc<Board>, StoreError> {
        if let Some(board) = self.cached(id, self.watch(|db| rows::revision(db, id))?) {
            return Ok(board);
        }
        self.read(|db| Ok(self.remember(id, rows::entries(db, id, SHOWN_ENTRIES)?, rows::revision(db, id)?)))
    }

    fn remember(&self, id: &BoardId, entries: Vec<Entry>, revision: i64) -> Arc<Board> {
        let mut board = Board { entries, json: Arc::default(), revision };
        board.json = serde_json::to_vec(&board).unwrap_or_default().into();
        let board = Arc::new(board);
        let mut cache = hold(&self.boards);
        if cache.len() >= CACHED_BOARDS {
            cache.clear();
        }
        cache.insert(id.clone(), Arc::clone(&board));
        board
    }

    /// The board, if it hasn't changed since it was last read. This never waits, so async code may call it.
    pub fn board_at_once(&self, id: &BoardId) -> Option<Arc<Board>> {
        self.cached(id, self.glance(|db| rows::revision(db, id))?)
    }

    fn cached(&self, id: &BoardId, revision: i64) -> Option<Arc<Board>> {
        hold(&self.boards).get(id).filter(|board| board.revision == revision).cloned()
    }

    pub fn replay(&self, id: &ReplayId) -> Result<Option<Showing>, StoreError> {
        self.read(|db| {
            let Some((board, replay)) = rows::replay(db, id)? else { return Ok(None) };
            let mut entries = rows::entries(db, &board, KEPT_ENTRIES)?.into_iter();
            Ok(entries.find(|entry| entry.replay.as_ref() == Some(id)).map(|entry| Showing { board, entry, replay }))
        })
    }
}

/// Whether this name has sent the seed before. That is no fault: the first reply may never have arrived.
fn is_repeat(db: &Connection, score: &Score) -> Result<bool, StoreError> {
    let Some(seed) = score.seed else { return Ok(false) };
    let spender: Option<String> = db
        .prepare_cached("SELECT name_key FROM spent_seeds WHERE series = ?1 AND mode = ?2 AND seed = ?3")?
        .query_one(params![score.board.series_id(), score.board.mode_id(), seed.to_string()], |row| row.get(0))
        .optional()?;
    match spender {
        Some(spender) if spender != score.name.key() => Err(StoreError::SeedSpent),
        spender => Ok(spender.is_some()),
    }
}
