//! Guess It's own database. Sets and recordings are too large for `localStorage`.

use oracle_guess_it::stored::DATABASE;
use oracle_words::{Message, Worded, msg};
use wasm_bindgen::JsValue;

pub use crate::browser::database::Change;
use crate::browser::database::{self, Database};

const SETS: Database = Database(DATABASE);

/// What went wrong, worded for someone who is working on sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct DatabaseError(pub database::DatabaseError);

impl Worded for DatabaseError {
    fn message(&self) -> Message {
        match self.0 {
            database::DatabaseError::Full => msg!("storage-sets-full"),
            database::DatabaseError::Blocked => msg!("storage-sets-blocked"),
        }
    }
}

pub async fn get(key: &str) -> Result<Option<JsValue>, DatabaseError> {
    SETS.get(key).await.map_err(DatabaseError)
}

/// In order.
pub async fn keys() -> Result<Vec<String>, DatabaseError> {
    SETS.keys("").await.map_err(DatabaseError)
}

/// Makes all of the changes or none.
pub async fn apply(changes: Vec<Change>) -> Result<(), DatabaseError> {
    SETS.apply(&changes).await.map_err(DatabaseError)
}
