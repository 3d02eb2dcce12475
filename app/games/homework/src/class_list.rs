//! Reads a class's names, as they are typed, or pasted from a spreadsheet or a school's register.

use std::collections::BTreeSet;

use crate::{HomeworkError, limits, names};

// Titles of columns, as `title` writes them. Where a heading has several of one list, the earliest in the list wins.
const FIRST_NAMES: &str = "firstname givenname forename first prenom prenoms vorname nombre nombres";
const LAST_NAMES: &str = "lastname familyname surname last nomdefamille nachname familienname apellidos apellido";
const WHOLE_NAMES: &str = "fullname pupilname studentname nomcomplet nombrecompleto nombreyapellidos name names namen \
    nom noms pupil pupils student students eleve eleves schuler schulerin alumno alumna alumnos estudiante estudiantes";
const ALSO_SURNAMES: &[&str] = &["first", "last", "schuler"];

const DIVIDERS: [char; 3] = ['\t', ';', '|'];

pub fn read(text: &str) -> Result<Vec<String>, HomeworkError> {
    let lines = lines(text);
    let divider = divider(&lines);
    let rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line, divider)).collect();
    let found: Vec<String> = match heading(&rows) {
        Some((at, columns)) => {
            let titles = rows.get(at);
            let width = titles.map_or(0, Vec::len);
            let body = rows.iter().skip(at).filter(|&row| Some(row) != titles);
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

/// The lines that hold a letter. A spreadsheet puts a cell with a line break in quotes, and that break ends no line.
fn lines(text: &str) -> Vec<&str> {
    let are_quotes_paired = text.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let lines = text.split(|c: char| {
        is_quoted ^= are_quotes_paired && c == '"';
        matches!(c, '\n' | '\r') && !is_quoted
    });
    lines.filter(|line| line.contains(char::is_alphabetic)).collect()
}

fn divider(lines: &[&str]) -> char {
    // A heading with commas alone settles it, whatever signs a cell below it holds.
    let is_comma_heading = |line: &&str| {
        let row = cells(line, ',');
        !line.contains(DIVIDERS) && row.len() > 1 && name_columns(&row).is_some()
    };
    if lines.iter().any(is_comma_heading) {
        return ',';
    }
    // A sign that only ends lines, as in "Ann;", is not a divider between cells.
    let divides = |sign: &char| lines.iter().any(|line| line.trim().trim_end_matches(*sign).contains(*sign));
    DIVIDERS.into_iter().find(divides).unwrap_or(',')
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

/// Which row is the heading, and the columns that make up a name.
fn heading(rows: &[Vec<String>]) -> Option<(usize, Vec<usize>)> {
    let (at, row, columns) = rows.iter().enumerate().find_map(|(at, row)| {
        let columns = name_columns(row)?;
        let is_surname =
            |&column: &usize| row.get(column).is_some_and(|cell| ALSO_SURNAMES.contains(&title(cell).as_str()));
        let is_pupil = at > 0 && columns.len() == 1 && columns.iter().all(is_surname);
        // Such as "Pupils", on a line of its own above the heading.
        let is_alone = row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let is_caption = is_alone && rows.get(at + 1).is_some_and(|next| name_columns(next).is_some());
        (!is_pupil && !is_caption).then_some((at, row, columns))
    })?;
    // A column that says "Student" on one row after another gives a role.
    let repeats = |next: &Vec<String>| next != row && columns.iter().all(|&column| next.get(column) == row.get(column));
    let is_role = rows.get(at + 1).is_some_and(repeats);
    (!is_role).then_some((at, columns))
}

fn title(cell: &str) -> String {
    names::words(cell).concat().replace(['_', ':'], "")
}

/// If the row could be a heading, the columns that make up a name, in order.
fn name_columns(row: &[String]) -> Option<Vec<usize>> {
    let titles: Vec<String> = row.iter().map(|cell| title(cell)).collect();
    let column = |known: &str| known.split(' ').find_map(|word| titles.iter().position(|title| title == word));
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
