//! Finds a table's row of headings.

use super::cells::Row;
use crate::{Kind, wordle};

const TEXT: [&str; 10] =
    ["sentence", "sentences", "word", "words", "text", "answer", "phrase", "phrases", "mot", "mots"];
const TIP: [&str; 8] = ["tip", "tips", "hint", "hints", "clue", "clues", "indice", "indices"];

/// How far down the row of headings may stand.
pub const MAX_ROWS: usize = 4;

/// What was taken off a table.
#[derive(Default)]
pub struct Removed {
    /// The headings, and the sheet's title above them.
    pub lines: Vec<String>,
    /// The headings of the columns that hold neither text nor tip.
    pub columns: Vec<String>,
}

/// Where the text and the tip stand, if this is a row of headings.
pub fn columns(row: &[String]) -> Option<[usize; 2]> {
    Some([column(row, &TEXT)?, column(row, &TIP)?])
}

fn column(row: &[String], headings: &[&str]) -> Option<usize> {
    row.iter().position(|cell| headings.contains(&cell.trim_end_matches([':', ' ']).to_lowercase().as_str()))
}

/// Takes off the headings and what stands above them, and keeps the columns that they name.
pub fn remove(rows: &mut Vec<Row>, kind: Kind) -> Removed {
    let Some(at) = find(rows, kind) else { return Removed::default() };
    let top: Vec<Row> = rows.drain(..=at).collect();
    let mut removed = Removed { lines: top.iter().map(|row| row.join("\t")).collect(), columns: Vec::new() };
    if let Some((headings, kept)) = top.last().and_then(|row| Some((row, columns(row)?))) {
        let others = headings.iter().enumerate().filter(|(column, _)| !kept.contains(column));
        removed.columns = others.map(|(_, heading)| heading.clone()).collect();
        // A wider row has slipped, and is left to be refused.
        for row in rows.iter_mut().filter(|row| row.len() <= headings.len()) {
            *row = kept.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect();
        }
    }
    removed
}

/// Below an item, "word" and "clue" are an item too.
fn find(rows: &[Row], kind: Kind) -> Option<usize> {
    let titles = rows.iter().take(MAX_ROWS - 1).take_while(|row| row.len() == 1).count();
    // A title may be one word, but then the headings have capitals.
    let follows_a_word =
        kind == Kind::Wordle && rows.iter().take(titles).flatten().any(|cell| wordle::word(cell).is_some());
    let is_headings =
        |row: &Row| columns(row).is_some() && (!follows_a_word || row.concat().contains(char::is_uppercase));
    let is_lone_heading = |row: &Row| row.len() == 1 && column(row, &TEXT).is_some();
    let table = rows.get(titles).is_some_and(is_headings).then_some(titles);
    table.or_else(|| (rows.len() > 1 && rows.first().is_some_and(is_lone_heading)).then_some(0))
}
