//! Each series' daily puzzles, and their boards.

use oracle_quiz::{
    daily::{Board, Day, Entry, MAX_ENTRIES, SHOWN_ENTRIES},
    engine::{Points, Puzzle},
    scores::Name,
};
use rusqlite::{Connection, OptionalExtension};

use crate::{Store, StoreError, json};

impl Store {
    pub fn daily(&self, series: &str, day: Day) -> Result<Option<Puzzle>, StoreError> {
        self.read(|db| Ok(daily(db, series, day).optional()?))
    }

    /// Gives the day's puzzle, which is this one only if the day had none.
    pub fn keep_daily(&self, day: Day, puzzle: &Puzzle) -> Result<Puzzle, StoreError> {
        let series = &puzzle.series.id;
        self.write(|db| {
            let row = (series, day.to_string(), json::write_puzzle(puzzle)?);
            db.execute("INSERT INTO dailies VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING", row)?;
            Ok(daily(db, series, day)?)
        })
    }

    /// The earliest day that has a puzzle.
    pub fn first_daily(&self, series: &str) -> Result<Option<Day>, StoreError> {
        const SELECT: &str = "SELECT min(day) FROM dailies WHERE series = ?1";
        let day: Option<String> = self.read(|db| Ok(db.query_one(SELECT, [series], |row| row.get(0))?))?;
        Ok(day.as_deref().and_then(Day::parse))
    }

    /// Adds a result, unless the name has one for the day or the board is full.
    pub fn enter_daily(&self, series: &str, day: Day, name: &Name, points: &[Points]) -> Result<(), StoreError> {
        const INSERT: &str = "INSERT INTO daily_entries (series, day, name, name_key, half_points, points)
            SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE (SELECT count(*) FROM daily_entries WHERE series = ?1 AND day = ?2) < ?7
            ON CONFLICT DO NOTHING";
        let total = points.iter().copied().sum::<Points>().halves();
        let row = (series, day.to_string(), name.as_str(), name.key(), total, json::write(&points)?, MAX_ENTRIES);
        self.write(|db| Ok(db.execute(INSERT, row).map(drop)?))
    }

    /// The best of a day, and the entry of `own` wherever it stands.
    pub fn daily_board(&self, series: &str, day: Day, own: Option<&Name>) -> Result<Board, StoreError> {
        const SELECT: &str = "SELECT * FROM (
                SELECT rank() OVER (ORDER BY half_points DESC), name, points, name_key IS ?3 AS own, count(*) OVER (),
                       row_number() OVER (ORDER BY half_points DESC, id) AS line
                FROM daily_entries WHERE series = ?1 AND day = ?2)
            WHERE line <= ?4 OR own ORDER BY line";
        self.read(|db| {
            let mut board = Board::default();
            let mut query = db.prepare(SELECT)?;
            let mut rows = query.query((series, day.to_string(), own.map(Name::key), SHOWN_ENTRIES))?;
            while let Some(row) = rows.next()? {
                let (rank, name, points, is_own) = (row.get(0)?, row.get(1)?, json::read(row, 2)?, row.get(3)?);
                board.entries.push(Entry { rank, name, points, is_own });
                board.players = row.get(4)?;
            }
            Ok(board)
        })
    }
}

fn daily(db: &Connection, series: &str, day: Day) -> rusqlite::Result<Puzzle> {
    const SELECT: &str = "SELECT series, puzzle FROM dailies WHERE series = ?1 AND day = ?2";
    db.query_one(SELECT, (series, day.to_string()), json::puzzle)
}
