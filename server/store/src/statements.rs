//! The queue of xAPI statements on their way to a learning record store.

use rusqlite::OptionalExtension;

use crate::{Store, StoreError};

/// How many refused statements are kept for the host to look into.
const KEPT_ASIDE: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueuedStatement {
    number: i64,
    pub json: String,
}

impl Store {
    /// Adds a statement, unless `limit` are waiting already. Says whether it did.
    pub fn queue_statement(&self, json: &str, limit: u32) -> Result<bool, StoreError> {
        const INSERT: &str = "INSERT INTO statements (json)
            SELECT ?1 WHERE (SELECT count(*) FROM statements WHERE refusal IS NULL) < ?2";
        self.write(|db| Ok(db.execute(INSERT, (json, limit))? == 1))
    }

    /// The next statement to send: the oldest of those tried least, so that one that always fails blocks no other.
    pub fn next_statement(&self) -> Result<Option<QueuedStatement>, StoreError> {
        const SELECT: &str =
            "SELECT number, json FROM statements WHERE refusal IS NULL ORDER BY attempts, number LIMIT 1";
        let statement = |row: &rusqlite::Row| Ok(QueuedStatement { number: row.get(0)?, json: row.get(1)? });
        self.read(|db| Ok(db.query_one(SELECT, [], statement).optional()?))
    }

    pub fn statement_delivered(&self, statement: &QueuedStatement) -> Result<(), StoreError> {
        self.write(|db| Ok(db.execute("DELETE FROM statements WHERE number = ?1", [statement.number]).map(drop)?))
    }

    pub fn statement_failed(&self, statement: &QueuedStatement) -> Result<(), StoreError> {
        const UPDATE: &str = "UPDATE statements SET attempts = attempts + 1 WHERE number = ?1";
        self.write(|db| Ok(db.execute(UPDATE, [statement.number]).map(drop)?))
    }

    pub fn set_statement_aside(&self, statement: &QueuedStatement, refusal: &str) -> Result<(), StoreError> {
        self.write(|db| {
            db.execute("UPDATE statements SET refusal = ?2 WHERE number = ?1", (statement.number, refusal))?;
            db.execute(
                "DELETE FROM statements WHERE number IN
                 (SELECT number FROM statements WHERE refusal IS NOT NULL ORDER BY number DESC LIMIT -1 OFFSET ?1)",
                [KEPT_ASIDE],
            )?;
            Ok(())
        })
    }
}
