//! Players' reports of faulty questions, counted for each question and reason.

use std::path::Path;

use oracle_quiz::{
    engine::{PlaceKind, Token},
    question_reports::{Complaint, Counted, Reason},
};
use rusqlite::{Connection, Row};

use crate::{DATABASE_FILE, Store, StoreError, schema, store::open_database};

/// How many different complaints are kept. Past that, the oldest of the least reported gives way to a new one.
pub const KEPT_REPORTS: u32 = 1000;

impl Store {
    pub fn add_report(&self, complaint: &Complaint) -> Result<(), StoreError> {
        const COUNT: &str = "UPDATE reports SET count = min(count + 1, 1000000)
            WHERE (series, file, is_blank, text, reason, chapter) = (?1, ?2, ?3, ?4, ?5, ?6)";
        const MAKE_ROOM: &str = "DELETE FROM reports
            WHERE number IN (SELECT number FROM reports ORDER BY count DESC, number DESC LIMIT -1 OFFSET ?1)";
        const INSERT: &str = "INSERT INTO reports VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, 1)";
        let Complaint { series, file, kind, text, reason, chapter } = complaint;
        let row = (series, file, *kind == PlaceKind::Blank, text.to_string(), reason.id(), chapter);
        self.write(|db| {
            if db.execute(COUNT, row.clone())? == 0 {
                db.execute(MAKE_ROOM, [KEPT_REPORTS - 1])?;
                db.execute(INSERT, row)?;
            }
            Ok(())
        })
    }

    /// The most reported comes first.
    pub fn reports(&self) -> Result<Vec<Counted>, StoreError> {
        self.read(|db| Ok(reports(db)?))
    }

    /// Forgets the reports with these numbers, or all of them, and says how many went.
    pub fn dismiss_reports(&self, numbers: Option<&[u32]>) -> Result<u32, StoreError> {
        const DELETE: &str = "DELETE FROM reports WHERE ?1 IS NULL OR number IN (SELECT value FROM json_each(?1))";
        let numbers = numbers.as_ref().map(crate::json::write).transpose()?;
        self.write(|db| Ok(db.execute(DELETE, [numbers])? as u32))
    }
}

/// Like [`Store::reports`], but neither makes a database nor brings one up to date.
pub fn peek_at_reports(dir: &Path) -> Result<Vec<Counted>, StoreError> {
    let path = dir.join(DATABASE_FILE);
    if !path.try_exists().map_err(StoreError::file("read", &path))? {
        return Ok(Vec::new());
    }
    crate::store::refuse_empty(&path)?;
    let db = open_database(&path)?;
    schema::recognise(&db, &path)?;
    Ok(if db.table_exists(None, "reports")? { reports(&db)? } else { Vec::new() })
}

fn reports(db: &Connection) -> rusqlite::Result<Vec<Counted>> {
    const ALL: &str = "SELECT number, count, series, file, is_blank, text, reason, chapter FROM reports
        ORDER BY count DESC, number";
    db.prepare(ALL)?.query_map([], counted)?.filter_map(Result::transpose).collect()
}

fn counted(row: &Row) -> rusqlite::Result<Option<Counted>> {
    let (text, reason) = (Token::try_from(row.get::<_, String>(5)?), row.get::<_, String>(6)?);
    let (Ok(text), Some(reason)) = (text, Reason::ALL.into_iter().find(|known| known.id() == reason)) else {
        return Ok(None);
    };
    let kind = if row.get(4)? { PlaceKind::Blank } else { PlaceKind::Passage };
    let complaint = Complaint { series: row.get(2)?, file: row.get(3)?, kind, text, reason, chapter: row.get(7)? };
    Ok(Some(Counted { number: row.get(0)?, count: row.get(1)?, complaint }))
}
