//! Guess It's own database. Sets and recordings are too large for `localStorage`.

use wasm_bindgen::JsValue;

pub use crate::browser::database::Change;
use crate::browser::database::{self, Database};

const SETS: Database = Database("chapter-oracle-guess-it");

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    #[error("This browser’s storage is full, so nothing was saved. Export and delete a set that you no longer need.")]
    Full,
    #[error("This browser won’t keep sets for this site. Allow site data, or leave private browsing.")]
    Blocked,
}

impl From<database::DatabaseError> for DatabaseError {
    fn from(error: database::DatabaseError) -> Self {
        match error {
            database::DatabaseError::Full => Self::Full,
            database::DatabaseError::Blocked => Self::Blocked,
        }
    }
}

pub async fn get(key: &str) -> Result<Option<JsValue>, DatabaseError> {
    Ok(SETS.get(key).await?)
}

/// In order.
pub async fn keys() -> Result<Vec<String>, DatabaseError> {
    Ok(SETS.keys("").await?)
}

/// Makes all of the changes or none.
pub async fn apply(changes: Vec<Change>) -> Result<(), DatabaseError> {
    Ok(SETS.apply(&changes).await?)
}
