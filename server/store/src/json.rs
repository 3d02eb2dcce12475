//! Values that are kept as JSON in a column.

use std::sync::Arc;

use oracle_quiz::engine::Puzzle;
use rusqlite::{Error, Row, types::Type};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn write(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|fault| Error::ToSqlConversionFailure(fault.into()))
}

pub(crate) fn read<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|fault| Error::FromSqlConversionFailure(column, Type::Text, fault.into()))
}

/// Reads the columns `series, puzzle`. The first has the series' id as it is now, after any move.
pub(crate) fn puzzle(row: &Row) -> rusqlite::Result<Puzzle> {
    let mut puzzle: Puzzle = read(row, 1)?;
    Arc::make_mut(&mut puzzle.series).id = row.get(0)?;
    Ok(puzzle)
}
