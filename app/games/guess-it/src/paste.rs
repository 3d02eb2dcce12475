//! Reads pasted items: one a line, with an optional tip after a tab, as a spreadsheet pastes them. The text
//! of a CSV file works too.

use oracle_words::{Message, Worded, msg};

use super::{Item, ItemError, Kind};

const TEXT_HEADINGS: [&str; 10] =
    ["sentence", "sentences", "word", "words", "text", "answer", "phrase", "phrases", "mot", "mots"];
const TIP_HEADINGS: [&str; 8] = ["tip", "tips", "hint", "hints", "clue", "clues", "indice", "indices"];

/// How far down the row of headings may stand.
const HEADING_ROWS: usize = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    pub items: Vec<Item>,
    /// Lines that make no item, to be corrected and pasted again.
    pub bad_lines: Vec<BadLine>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct BadLine {
    pub line: String,
    /// A clause.
    pub cause: Message,
}

impl Worded for BadLine {
    fn message(&self) -> Message {
        msg!("gi-paste-bad-line", line = Item::new(&self.line, "").excerpt(), cause = &self.cause)
    }
}

/// What was [`Parsed`], with its causes worded.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    pub items: Vec<Item>,
    pub refused: Vec<Refused>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Refused {
    pub line: String,
    pub reason: String,
}

pub fn read(text: &str, kind: Kind) -> Pasted {
    let Parsed { items, bad_lines } = parse(text, kind);
    let refused = bad_lines.into_iter().map(|BadLine { line, cause }| Refused { line, reason: cause.to_string() });
    Pasted { items, refused: refused.collect() }
}

pub fn parse(text: &str, kind: Kind) -> Parsed {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace('\u{feff}', "");
    let mut rows = rows(&text, separator(&text));
    rows.retain(|row| row.first().is_some_and(|cell| !cell.starts_with("```")));
    unwrap_if_all_quoted(&mut rows);
    drop_headings(&mut rows);
    let numbered = rows.iter().all(|row| matches!(row.as_slice(), [first, _, ..] if is_list_marker(first)));

    let mut pasted = Parsed::default();
    for row in &rows {
        let item = match row.get(usize::from(numbered)..).unwrap_or_default() {
            [text] => Item::new(without_bullet(text), ""),
            [text, tip] => Item::new(without_bullet(text), tip),
            _ => {
                pasted.bad_lines.push(BadLine { line: row.join("\t"), cause: msg!("gi-cause-columns") });
                continue;
            }
        };
        match item.tidy(kind) {
            Ok(item) => pasted.items.push(item),
            Err(ItemError::Empty) if item.tip.is_empty() => {}
            Err(error) => {
                let line = format!("{}\t{}", item.text, item.tip).trim_end().to_owned();
                pasted.bad_lines.push(BadLine { line, cause: error.message() });
            }
        }
    }
    pasted
}

/// Sentences have commas and semicolons of their own, but with a space after them and not in every line.
fn separator(text: &str) -> char {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let divides = |&mark: &char| {
        let is_heading = |line: &&str| columns(&rows(line, mark).concat()).is_some();
        let is_tight = |line: &&&str| {
            line.split(mark).skip(1).any(|cell| cell.trim_start_matches('"').starts_with(char::is_alphabetic))
        };
        lines.iter().take(HEADING_ROWS).any(is_heading)
            || (lines.len() > 1
                && lines.iter().all(|line| line.contains(mark))
                && lines.iter().filter(is_tight).count() * 2 > lines.len())
    };
    [';', ','].into_iter().filter(|_| !text.contains('\t')).find(divides).unwrap_or('\t')
}

/// The cells of each row, trimmed, without the empty columns that all rows start with or that a row ends with.
fn rows(mut text: &str, separator: char) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut row: Vec<String> = Vec::new();
    while !text.is_empty() {
        let (cell, rest) = quoted_cell(text, separator, !row.is_empty()).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
            (cell.to_owned(), rest)
        });
        row.push(cell.split_whitespace().collect::<Vec<_>>().join(" "));
        text = rest.get(1..).unwrap_or_default();
        if !rest.starts_with(separator) || text.is_empty() {
            while row.pop_if(|cell| cell.is_empty()).is_some() {}
            rows.push(std::mem::take(&mut row));
        }
    }
    let margin = rows.iter().filter_map(|row| row.iter().position(|cell| !cell.is_empty())).min().unwrap_or(0);
    rows.into_iter().map(|row| row.into_iter().skip(margin).collect()).collect()
}

/// A cell that a spreadsheet wrapped in quotes, and what follows it. Between tabs it does so for a cell with quotes or
/// line breaks in it; any other quotes are the author's, as in a line of dialogue.
fn quoted_cell(text: &str, separator: char, has_cell_before: bool) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        rest = after;
        match rest.strip_prefix('"') {
            Some(after) => rest = after,
            None => break,
        }
        cell.push('"');
    }
    let ends_cell = rest.is_empty() || rest.starts_with([separator, '\n']);
    // A quotation may run over several lines of a poem. Only beside another cell is it surely one cell.
    let in_table = has_cell_before || rest.starts_with(separator);
    let wrapped = separator != '\t' || if cell.contains('\n') { in_table } else { cell.contains('"') };
    (ends_cell && wrapped && !cell.contains('\t')).then_some((cell, rest))
}

/// Some exports quote every cell of a table.
fn unwrap_if_all_quoted(rows: &mut [Vec<String>]) {
    let unwrapped = |cell: &str| Some(cell.strip_prefix('"')?.strip_suffix('"')?.to_owned());
    let is_quoted_row = |row: &Vec<String>| row.iter().all(|cell| cell.contains('"'));
    let has_quoted_tip = |row: &Vec<String>| row.get(1).is_some_and(|tip| unwrapped(tip).is_some());
    if rows.iter().all(is_quoted_row) && rows.iter().any(has_quoted_tip) {
        for cell in rows.iter_mut().flatten() {
            *cell = unwrapped(cell).unwrap_or_else(|| cell.clone());
        }
    }
}

/// Where the text and the tip stand, if this is a row of headings.
fn columns(row: &[String]) -> Option<[usize; 2]> {
    let column = |headings: &[&str]| row.iter().position(|cell| headings.contains(&cell.to_lowercase().as_str()));
    Some([column(&TEXT_HEADINGS)?, column(&TIP_HEADINGS)?])
}

/// Drops a row of headings and the sheet's title above it, and keeps the two columns that it names.
fn drop_headings(rows: &mut Vec<Vec<String>>) {
    let mut top = rows.iter().take(HEADING_ROWS).enumerate();
    let Some((at, width, columns)) = top.find_map(|(at, row)| Some((at, row.len(), columns(row)?))) else { return };
    rows.drain(..=at);
    // A wider row has slipped, and is left to be refused.
    for row in rows.iter_mut().filter(|row| row.len() <= width) {
        *row = columns.iter().map(|&column| row.get(column).cloned().unwrap_or_default()).collect();
    }
}

/// A word processor pastes a list as `1.`, a tab and the text.
fn is_list_marker(cell: &str) -> bool {
    let number = cell.trim_end_matches(['.', ')']);
    matches!(cell, "•" | "·" | "-" | "*")
        || ((1..=3).contains(&number.len()) && number.bytes().all(|b| b.is_ascii_digit()))
}

fn without_bullet(text: &str) -> &str {
    text.strip_prefix("• ").unwrap_or(text)
}
