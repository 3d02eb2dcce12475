//! Cuts pasted text into rows and cells.

use super::{Separator, headings};
use crate::Kind;

pub type Row = Vec<String>;

const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// Headings and tabs are sure signs of columns. Sentences have commas and semicolons of their own, but with a space after them.
pub fn guess_separator(text: &str, kind: Kind) -> Separator {
    let marks = [(Separator::Semicolon, ';'), (Separator::Comma, ',')];
    if let Some((separator, _)) = marks.into_iter().find(|&(_, mark)| has_headings(text, mark)) {
        return separator;
    }
    if text.contains('\t') {
        return Separator::Tab;
    }
    let divides = |mark: char| {
        let marked = text.lines().filter(|line| line.contains(mark));
        let tight = marked.clone().filter(|line| has_tight(line, mark)).count();
        tight > 0 && tight * 2 >= marked.count()
    };
    let sure = marks.into_iter().find(|&(_, mark)| divides(mark)).map(|(separator, _)| separator);
    // A single word contains no separator, so the first separator in a line is where the word ends.
    let after_word = |line: &str| {
        let found = marks.map(|(separator, mark)| (line.find(mark), separator));
        let found = found.into_iter().chain([(find_dash(line).map(|(at, _)| at), Separator::Dash)]);
        found.filter_map(|(at, separator)| Some((at?, separator))).min_by_key(|&(at, _)| at).map(|first| first.1)
    };
    sure.or_else(|| text.lines().filter(|_| kind == Kind::Wordle).find_map(after_word)).unwrap_or(Separator::Tab)
}

/// The cells of each row that has any. With `spares_prose`, a comma or semicolon that a space follows divides
/// nothing, unless a row of headings shows the text to be a table.
pub fn rows(text: &str, separator: Separator, spares_prose: bool) -> Vec<Row> {
    let mut rows = match separator {
        Separator::Tab => split(text, '\t', false),
        Separator::Comma => split(text, ',', spares_prose && !has_headings(text, ',')),
        Separator::Semicolon => split(text, ';', spares_prose && !has_headings(text, ';')),
        Separator::Dash => split(&text.lines().map(dash_to_tab).collect::<String>(), '\t', false),
    };
    rows.retain(|row| !row.is_empty());
    unwrap_if_all_quoted(&mut rows);
    rows
}

fn has_headings(text: &str, mark: char) -> bool {
    let mut top = text.lines().filter(|line| !line.trim().is_empty()).take(headings::MAX_ROWS);
    top.any(|line| headings::columns(&split(line, mark, false).concat()).is_some())
}

/// Whether text follows the mark with no space, as it does in no sentence. `1,000` doesn't count.
fn has_tight(line: &str, mark: char) -> bool {
    line.split(mark).zip(line.split(mark).skip(1)).any(|(before, after)| {
        let after = after.trim_start_matches('"');
        after.starts_with(char::is_alphabetic)
            || (after.starts_with(char::is_numeric) && !before.ends_with(char::is_numeric))
    })
}

/// The place and length of the first dash between spaces that isn't a bullet.
fn find_dash(line: &str) -> Option<(usize, usize)> {
    let text = line.trim_start();
    DASHES.iter().filter_map(|dash| Some((line.len() - text.len() + text.find(dash)?, dash.len()))).min()
}

fn dash_to_tab(line: &str) -> String {
    let mut line = format!("{line}\n");
    if let Some((at, length)) = find_dash(&line) {
        line.replace_range(at..at + length, "\t");
    }
    line
}

/// The cells of each row, trimmed, without the empty columns that all rows start with or that a row ends with.
fn split(mut text: &str, separator: char, only_tight: bool) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    while !text.is_empty() {
        let (cell, rest) = quoted_cell(text, separator, !row.is_empty()).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(end_of_cell(text, separator, only_tight));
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

fn end_of_cell(text: &str, separator: char, only_tight: bool) -> usize {
    let is_prose = |at: usize| only_tight && text.get(at + 1..).is_some_and(|after| after.starts_with(' '));
    let mut ends = text.match_indices([separator, '\n']);
    ends.find(|&(at, found)| found == "\n" || !is_prose(at)).map_or(text.len(), |(at, _)| at)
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
    (ends_cell && wrapped && (separator != '\t' || !cell.contains('\t'))).then_some((cell, rest))
}

/// Some exports quote every cell of a table.
fn unwrap_if_all_quoted(rows: &mut [Row]) {
    let unwrapped = |cell: &str| Some(cell.strip_prefix('"')?.strip_suffix('"')?.to_owned());
    let is_quoted_row = |row: &Row| row.iter().all(|cell| cell.contains('"'));
    let has_quoted_tip = |row: &Row| row.get(1).is_some_and(|tip| unwrapped(tip).is_some());
    if rows.iter().all(is_quoted_row) && rows.iter().any(has_quoted_tip) {
        for cell in rows.iter_mut().flatten() {
            *cell = unwrapped(cell).unwrap_or_else(|| cell.clone());
        }
    }
}
