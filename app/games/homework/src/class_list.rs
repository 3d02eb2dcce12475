//! Reads a class's names, as they are typed, or pasted from a spreadsheet or a school's register.

use std::collections::BTreeSet;

use crate::{HomeworkError, limits, names};

const FIRST_NAMES: &[&str] = &["firstname", "givenname", "forename", "first", "prenom", "vorname"];
const LAST_NAMES: &[&str] = &["lastname", "familyname", "surname", "last", "nomdefamille", "nachname"];
const WHOLE_NAMES: &[&str] =
    &["name", "names", "fullname", "pupil", "pupils", "student", "students", "pupilname", "studentname", "nom"];

pub fn read(text: &str) -> Result<Vec<String>, HomeworkError> {
    let lines = text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphabetic));
    let lines: Vec<&str> = lines.collect();
    // A sign that only ends lines, as in "Ann;", is not a divider between cells.
    let divides = |sign: &char| lines.iter().any(|line| line.trim().trim_end_matches(*sign).contains(*sign));
    let divider = ['\t', ';', '|'].into_iter().find(divides).unwrap_or(',');
    let rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line, divider)).collect();
    let heading = rows.iter().enumerate().find_map(|(at, row)| Some((at, name_columns(row)?)));
    let found: Vec<String> = match heading {
        Some((at, columns)) => {
            let width = rows.get(at).map_or(0, Vec::len);
            let body = rows.iter().skip(at).filter(|row| name_columns(row).is_none());
            let name = |row: &Vec<String>| match width {
                1 => joined(row.iter(), ", "),
                _ => joined(columns.iter().filter_map(|&column| row.get(column)), " "),
            };
            body.map(name).collect()
        }
        None => rows.iter().flat_map(|row| names_in(row, divider, rows.len() == 1)).collect(),
    };
    let mut seen = BTreeSet::new();
    let mut class = Vec::new();
    for name in found.iter().filter(|name| name.contains(char::is_alphabetic)) {
        let name = names::checked(name)?;
        if !seen.insert(names::words(&name)) {
            return Err(HomeworkError::NameTwice(name));
        } else if class.len() == limits::PUPILS {
            return Err(HomeworkError::TooManyNames);
        }
        class.push(name);
    }
    Ok(class)
}

fn cells(line: &str, divider: char) -> Vec<String> {
    let mut is_quoted = false;
    let cells = line.split(|c| {
        is_quoted ^= c == '"';
        c == divider && !is_quoted
    });
    let tidy = |cell| {
        let cell = names::one_line(cell);
        let cell = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&cell);
        // A mail program writes "Ann Lee <ann@example.org>".
        let cell = cell.split_once(" <").filter(|(_, rest)| rest.contains('@')).map_or(cell, |(name, _)| name);
        without_list_mark(cell).trim_matches([' ', ',', ';']).replace("\"\"", "\"")
    };
    cells.map(tidy).collect()
}

fn without_list_mark(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < cell.len() {
        after_number.strip_prefix(['.', ')', ' '])
    } else {
        ["- ", "* ", "– ", "•"].iter().find_map(|mark| cell.strip_prefix(mark))
    };
    rest.unwrap_or(cell)
}

/// If the row is a heading, the columns that make up a name, in order.
fn name_columns(row: &[String]) -> Option<Vec<usize>> {
    let title = |cell: &String| names::words(cell).concat().replace(['_', ':'], "");
    let column = |titles: &[&str]| row.iter().position(|cell| titles.contains(&title(cell).as_str()));
    match (column(FIRST_NAMES), column(LAST_NAMES), column(WHOLE_NAMES)) {
        (Some(first), Some(last), _) | (Some(first), None, Some(last)) | (None, Some(last), Some(first)) => {
            Some(vec![first, last])
        }
        (first, last, whole) => first.or(last).or(whole).map(|column| vec![column]),
    }
}

/// With no heading, a row is one pupil, unless it is the only row or has too many commas for that.
fn names_in(row: &[String], divider: char, is_alone: bool) -> Vec<String> {
    let is_name = |cell: &&String| !cell.is_empty() && !is_address_or_code(cell);
    let parts: Vec<&String> = row.iter().filter(is_name).collect();
    if is_alone || (divider != '\t' && parts.len() > 2) {
        parts.into_iter().cloned().collect()
    } else {
        vec![joined(parts.into_iter(), if divider == ',' { ", " } else { " " })]
    }
}

/// Such as a mail address, a date or a form's name.
fn is_address_or_code(cell: &str) -> bool {
    cell.find('@').is_some_and(|at| at > 0 && !cell.contains(' ')) || cell.starts_with(|c: char| c.is_ascii_digit())
}

fn joined<'a>(parts: impl Iterator<Item = &'a String>, between: &str) -> String {
    parts.filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(between)
}
