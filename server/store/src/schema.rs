//! The database's formats. Its `user_version` is the number of migrations that it has been through.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior, config::DbConfig};

use crate::{StoreError, files};

/// To change the format, add a file at the end. Never edit one that has been released.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/0001_scores.sql"),
    include_str!("../migrations/0002_statements.sql"),
    include_str!("../migrations/0003_rounds.sql"),
    include_str!("../migrations/0004_reports.sql"),
    include_str!("../migrations/0005_tickets.sql"),
    include_str!("../migrations/0006_homework.sql"),
];

/// "ChOr", in the file's header.
pub(crate) const APPLICATION_ID: i32 = 0x4368_4f72;

/// The file's format, or zero if it is blank. Only reads.
pub(crate) fn format(db: &Connection, path: &Path) -> Result<u32, StoreError> {
    format_among(db, path, MIGRATIONS)
}

/// Refuses a file that isn't ours to change, and sees to it that closing `db` won't fold a log into that file.
pub(crate) fn recognise(db: &Connection, path: &Path) -> Result<(), StoreError> {
    let has_log = files::companion(path, "-wal").exists();
    if let Err(refusal) = format(db, path) {
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        return Err(refusal);
    }
    Ok(())
}

fn format_among(db: &Connection, path: &Path, migrations: &[&str]) -> Result<u32, StoreError> {
    let known = migrations.len() as u32;
    let header = db.query_one(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| Ok((row.get::<_, i32>(0)?, row.get::<_, i32>(1)?.cast_unsigned(), row.get::<_, u32>(2)?)),
    )?;
    match header {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, found, _) if found > known => Err(StoreError::Newer { path: path.into(), found, known }),
        (APPLICATION_ID, found, _) => Ok(found),
        _ => Err(StoreError::Foreign(path.into())),
    }
}

pub(crate) fn migrate(db: &mut Connection, path: &Path) -> Result<(), StoreError> {
    migrate_through(db, path, MIGRATIONS)
}

fn migrate_through(db: &mut Connection, path: &Path, migrations: &[&str]) -> Result<(), StoreError> {
    while (format_among(db, path, migrations)? as usize) < migrations.len() {
        let step = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Asked again, since another process may have taken this step meanwhile.
        let done = format_among(&step, path, migrations)?;
        if let Some(migration) = migrations.get(done as usize) {
            step.execute_batch(migration)?;
            step.pragma_update(None, "application_id", APPLICATION_ID)?;
            step.pragma_update(None, "user_version", done + 1)?;
        }
        step.commit()?;
        // Out of the log and into the file's header, by which `restore` knows a copy of it.
        db.execute_batch("PRAGMA wal_checkpoint")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_that_fails_leaves_the_format_before_it() {
        let (mut db, path) = (Connection::open_in_memory().unwrap(), Path::new("scores.db"));
        let mut migrations = ["CREATE TABLE one (n)", "CREATE TABLE two (n); INSERT INTO nowhere VALUES (1)"];

        assert!(migrate_through(&mut db, path, &migrations).is_err());
        assert_eq!(format_among(&db, path, &migrations).unwrap(), 1);

        migrations[1] = "CREATE TABLE two (n)";
        migrate_through(&mut db, path, &migrations).unwrap();
        assert_eq!(format_among(&db, path, &migrations).unwrap(), 2);
    }
}
