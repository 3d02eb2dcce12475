//! Takes in the PHP site's data folder, in one transaction.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use oracle_common::text_file;
use oracle_quiz::{
    engine::Points,
    scores::{BoardId, KEPT_ENTRIES, Replay, ReplayId, Score},
};
use rusqlite::Connection;
use serde_json::Value;

use super::{BOARDS_FILE, replay_file};
use crate::{Store, StoreError, rows};

/// The boards of a data folder, read before the store is touched.
#[derive(Debug)]
pub struct PhpData {
    dir: PathBuf,
    /// Series, mode and entries, as the file has them.
    boards: Vec<(String, String, Vec<Value>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub entries: u32,
    pub replays: u32,
    /// Entries whose name already had that score or a better one.
    pub already_there: u32,
    /// Entries of the store that the new ones pushed off their board.
    pub pushed_off: u32,
    /// Each entry or replay that was left out, and why. Text from the file is quoted and escaped.
    pub skipped: Vec<String>,
}

impl PhpData {
    /// `path` is the folder, or the list of boards in it.
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let (dir, file) = match path.parent().filter(|_| path.is_file()) {
            Some(dir) => (dir, path.to_owned()),
            None => (path, path.join(BOARDS_FILE)),
        };
        let bytes = fs::read(&file).map_err(StoreError::file("read", &file))?;
        let refuse = |fault: String| StoreError::NotPhpData { path: file.clone(), fault };
        let mut root: Value =
            serde_json::from_str(&text_file::decode(&bytes)).map_err(|error| refuse(error.to_string()))?;
        let all = root.get_mut("boards").map(Value::take).and_then(php_map);
        let mut boards = Vec::new();
        for (series, modes) in all.ok_or_else(|| refuse("it has no \"boards\"".into()))? {
            for (mode, entries) in php_map(modes).ok_or_else(|| refuse(format!("{series:?} holds no modes")))? {
                let Value::Array(entries) = entries else {
                    return Err(refuse(format!("the board {series:?}, {mode:?} isn't a list")));
                };
                boards.push((series.clone(), mode, entries));
            }
        }
        Ok(Self { dir: dir.into(), boards })
    }
}

/// PHP writes a map as a list when it is empty, or when its keys are 0, 1, 2 and so on.
fn php_map(value: Value) -> Option<Vec<(String, Value)>> {
    match value {
        Value::Object(map) => Some(map.into_iter().collect()),
        Value::Array(list) => Some(list.into_iter().enumerate().map(|(key, value)| (key.to_string(), value)).collect()),
        _ => None,
    }
}

impl Store {
    /// Merges the data into the boards by the usual rules, so importing it again changes nothing.
    pub fn import(&self, data: &PhpData) -> Result<Imported, StoreError> {
        self.write(|db| {
            let mut import = Import { db, dir: &data.dir, budget: self.replay_budget, report: Imported::default() };
            for (series, mode, entries) in &data.boards {
                match BoardId::from_ids(series, mode) {
                    Some(board) => import.board(&board, entries)?,
                    None => {
                        import.report.skipped.push(format!("The board {series:?}, {mode:?}: there is no such mode."))
                    }
                }
            }
            Ok(import.report)
        })
    }
}

struct Import<'a> {
    db: &'a Connection,
    dir: &'a Path,
    budget: u64,
    report: Imported,
}

impl Import<'_> {
    fn board(&mut self, board: &BoardId, entries: &[Value]) -> Result<(), StoreError> {
        let mut above: Option<(Points, i64)> = None;
        for (number, fields) in (1_u64..).zip(entries) {
            let name = fields["name"].as_str().unwrap_or_default();
            let label = format!("{:?}, {}, entry {number} ({name:?})", board.series_id(), board.mode_id());
            let (score, date) = match (Score::from_fields(board.clone(), fields), self.date(&fields["date"])?) {
                (Ok(score), Some(date)) => (Score { checked_questions: checked_questions(fields), ..score }, date),
                (Err(fault), _) => {
                    self.report.skipped.push(format!("{label}: {fault}"));
                    continue;
                }
                (_, None) => {
                    self.report.skipped.push(format!("{label}: The date must be written like 2026-10-15T09:30:00Z."));
                    continue;
                }
            };
            // The file's order settles its ties, whatever their dates.
            let arrival = above.filter(|&(points, _)| points == score.points).map_or(date, |(_, last)| last.max(date));
            above = Some((score.points, arrival));

            if let Some(entry) = self.entry(&score, date, arrival, &label)?
                && !fields["replay"].is_null()
                && let Err(fault) = self.replay(entry, &score, &fields["replay"])?
            {
                self.report.skipped.push(format!("The replay of {label}: {fault}. The score is kept."));
            }
        }
        Ok(())
    }

    /// Enters a score, and gives the entry if it is still without a replay.
    fn entry(&mut self, score: &Score, date: i64, arrival: i64, label: &str) -> Result<Option<i64>, StoreError> {
        if let Some(entry) = rows::enter(self.db, score, date, arrival)? {
            self.report.entries += 1;
            self.report.pushed_off += rows::trim(self.db, &score.board)? as u32;
            return Ok(Some(entry));
        }
        let Some(held) = rows::held(self.db, &score.board, &score.name)?.filter(|held| held.points >= score.points)
        else {
            self.report.skipped.push(format!("{label}: The board has {KEPT_ENTRIES} better entries."));
            return Ok(None);
        };
        self.report.already_there += 1;
        // An earlier import may have gone without the replay.
        Ok((held.points == score.points && held.date == date && !held.has_replay).then_some(held.id))
    }

    /// The inner error is a reason to go on without the replay.
    fn replay(&mut self, entry: i64, score: &Score, id: &Value) -> Result<Result<(), String>, StoreError> {
        let Some(id) = id.as_str().and_then(ReplayId::parse) else {
            return Ok(Err("its id isn't 16 hex digits".into()));
        };
        let file = replay_file(self.dir, &id);
        let bytes = match fs::read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Err(format!("{id}.json is missing"))),
            read => read.map_err(StoreError::file("read", file))?,
        };
        let replay = serde_json::from_str::<Replay>(&text_file::decode(&bytes))
            .map_err(|fault| format!("{id}.json is malformed ({})", fault.to_string().escape_debug()))
            .and_then(|replay| replay.validate(score.board.mode, score.points).map_err(|fault| fault.to_string()));
        match replay {
            Ok(replay) if rows::attach(self.db, entry, Some(&id), &replay, self.budget)? => self.report.replays += 1,
            Ok(_) => return Ok(Err("the replay budget is used up (see --replay-budget)".into())),
            Err(fault) => return Ok(Err(fault)),
        }
        Ok(Ok(()))
    }

    /// Seconds since 1970 for a date in ISO 8601. One without an offset is in UTC.
    fn date(&self, date: &Value) -> Result<Option<i64>, StoreError> {
        // SQLite would also take "now", a bare number, or the 31st of February.
        let mut query =
            self.db.prepare_cached("SELECT unixepoch(?1) WHERE date(substr(?1, 1, 10)) = substr(?1, 1, 10)")?;
        Ok(query.query_map([date.as_str()], |row| row.get(0))?.next().transpose()?.flatten())
    }
}

/// The number of questions in a checked run. Only this server's exports have these fields, not the PHP site's.
fn checked_questions(fields: &Value) -> Option<u32> {
    fields["questions"].as_u64().filter(|_| fields["checked"] == true)?.try_into().ok()
}
