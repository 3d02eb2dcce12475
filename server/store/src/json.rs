//! Values that are kept as JSON in a column.

use std::{
    io::{self, Read},
    sync::Arc,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use oracle_quiz::engine::Puzzle;
use rusqlite::{Error, Row, types::Type};
use serde::{Serialize, de::DeserializeOwned};

/// Starts a puzzle whose JSON is compressed, and then written in Base64 since its column takes only text.
const PACKED: &str = "packed-1:";

pub(crate) fn write(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|fault| Error::ToSqlConversionFailure(fault.into()))
}

pub(crate) fn read<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|fault| Error::FromSqlConversionFailure(column, Type::Text, fault.into()))
}

/// A puzzle lists every book of its series, so that of a large series is packed.
pub(crate) fn write_puzzle(puzzle: &Puzzle) -> rusqlite::Result<String> {
    let json = write(puzzle)?;
    if !puzzle.series.manifest.is_large() {
        return Ok(json);
    }
    let mut packed = Vec::new();
    let encoded = ZlibEncoder::new(json.as_bytes(), Compression::default()).read_to_end(&mut packed);
    encoded.map_err(|fault| Error::ToSqlConversionFailure(fault.into()))?;
    Ok(format!("{PACKED}{}", STANDARD.encode(packed)))
}

fn read_puzzle(stored: &str) -> io::Result<Puzzle> {
    let Some(digits) = stored.strip_prefix(PACKED) else { return Ok(serde_json::from_str(stored)?) };
    let packed = STANDARD.decode(digits).map_err(io::Error::other)?;
    Ok(serde_json::from_str(&io::read_to_string(ZlibDecoder::new(packed.as_slice()))?)?)
}

/// Reads the columns `series, puzzle`. The first has the series' id as it is now, after any move.
pub(crate) fn puzzle(row: &Row) -> rusqlite::Result<Puzzle> {
    let mut puzzle = read_puzzle(&row.get::<_, String>(1)?)
        .map_err(|fault| Error::FromSqlConversionFailure(1, Type::Text, fault.into()))?;
    Arc::make_mut(&mut puzzle.series).id = row.get(0)?;
    Ok(puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Puzzle {
        read_puzzle(include_str!("../tests/samples/puzzle-packed-1.txt").trim_end()).unwrap()
    }

    #[test]
    fn a_puzzle_that_was_packed_in_format_1_opens() {
        assert_eq!(sample().series.id, "Shelf");
        assert!(sample().begin().is_ok());
    }

    #[test]
    fn the_puzzle_of_a_large_series_takes_a_quarter_of_its_json_at_most_and_comes_back_whole() {
        let mut puzzle = sample();
        let series = Arc::make_mut(&mut puzzle.series);
        let (mut book, mut manifest) = (series.books[0].clone(), series.manifest.books[0].clone());
        manifest.chapters.clear();
        for number in 0..2000_u64 {
            manifest.text_hash.0 = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            book.title = format!("Novel {number}");
            series.books.push(book.clone());
            series.manifest.books.push(manifest.clone());
        }
        let stored = write_puzzle(&puzzle).unwrap();
        assert!(stored.len() * 4 <= write(&puzzle).unwrap().len());
        assert_eq!(read_puzzle(&stored).unwrap(), puzzle);
    }
}
