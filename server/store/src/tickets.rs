//! The tickets of results that were taken. A browser that got no reply sends its result again with the same ticket.

use crate::{Store, StoreError};

const KEPT_TICKETS: u32 = 100_000;

impl Store {
    pub fn has_ticket(&self, ticket: &str) -> Result<bool, StoreError> {
        self.read(|db| Ok(db.prepare("SELECT 1 FROM tickets WHERE ticket = ?1")?.exists([ticket])?))
    }

    pub fn keep_ticket(&self, ticket: &str) -> Result<(), StoreError> {
        const FORGET: &str = "DELETE FROM tickets WHERE number <= (SELECT max(number) FROM tickets) - ?1";
        self.write(|db| {
            db.execute("INSERT INTO tickets (ticket) VALUES (?1) ON CONFLICT DO NOTHING", [ticket])?;
            Ok(db.execute(FORGET, [KEPT_TICKETS]).map(drop)?)
        })
    }
}
