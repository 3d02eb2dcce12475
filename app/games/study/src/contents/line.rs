//! One pasted line, taken apart without knowing the others.

use oracle_epub::unicode::nfkc;

use super::header::{is_chapter_word, is_numbering_word};
use super::printed::without_roman_page;
use crate::book::tidy;

/// The surest first.
pub const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
pub const TASK_WORDS: &[&str] = &[
    "task",
    "tasks",
    "exercise",
    "exercises",
    "problem",
    "problems",
    "question",
    "questions",
    "count",
    "aufgaben",
    "exercices",
    "uppgifter",
    "ejercicio",
    "ejercicios",
    "problemas",
    "preguntas",
    "tareas",
];
const LEADERS: [char; 5] = ['.', '…', '·', '_', '․'];

#[derive(Debug, Default)]
pub struct Line {
    /// A number in a cell of its own before the title.
    pub first_column: Option<String>,
    pub title: String,
    pub count: Option<String>,
    pub has_more_numbers: bool,
    /// The line as it was pasted.
    pub text: String,
}

impl Line {
    pub fn titled(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    pub fn read(text: &str) -> Self {
        let text = without_roman_page(text).trim();
        let text = ["- ", "* ", "•", "◦", "– "].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text);
        // "Lenses ..... 1,200" has a comma that is no delimiter.
        let has_leader = split_marked_count(text).is_some() && !text.contains(['\t', '|', ';', '"']);
        let delimited =
            DELIMITERS.iter().filter(|_| !has_leader).find_map(|&delimiter| Self::delimited(text, delimiter));
        let mut line = delimited.unwrap_or_else(|| Self::titled(&unquoted(text)));
        if let Some((title, count)) = split_marked_count(&line.title).filter(|_| line.count.is_none()) {
            (line.title, line.count) = (title, Some(count));
        }
        line.title = tidy(without_leader(&line.title).unwrap_or(&line.title));
        line.text = text.to_owned();
        line
    }

    fn delimited(text: &str, delimiter: char) -> Option<Self> {
        let mut cells = cells(text, delimiter);
        let width = cells.len();
        cells.retain(|cell| !is_no_count(cell));
        let is_number = |cell: &String| count_in(cell).is_some();
        // "1,000 Years of Physics" is a title.
        let starts_with_three_digits = |cell: &String| cell.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let is_thousands = delimiter == ',' && cells.get(1).is_some_and(starts_with_three_digits);
        let has_first_column = cells.first().is_some_and(is_number) && !cells.iter().all(is_number) && !is_thousands;
        let first_column = has_first_column.then(|| row_number(&cells.remove(0)));

        // A comma may be part of the title, so only numbers at the end are counts. A tab is always a border.
        let title_cells = match delimiter {
            '\t' | '|' => cells.iter().skip(1).position(is_number).map_or(cells.len(), |at| at + 1),
            _ => cells.iter().rposition(|cell| !is_number(cell)).map_or(1, |at| at + 1),
        };
        let (title, rest) = cells.split_at_checked(title_cells)?;
        let mut numbers = rest.iter().filter_map(|cell| count_in(cell));
        let count = numbers.next();
        let has_empty_cells = width > cells.len() + usize::from(has_first_column);
        let glue = if delimiter == '\t' { ' ' } else { delimiter }.to_string();
        (count.is_some() || has_first_column || has_empty_cells).then(|| Self {
            first_column,
            title: title.join(&glue),
            count,
            has_more_numbers: numbers.next().is_some(),
            ..Self::default()
        })
    }

    /// With the chapter's number, if it had a cell of its own.
    pub fn full_title(&self) -> String {
        self.first_column
            .as_ref()
            .map_or_else(|| self.title.clone(), |number| tidy(&format!("{number} {}", self.title)))
    }
}

/// Splits a row as a spreadsheet would, and leaves white space where it is.
pub fn cells(text: &str, delimiter: char) -> Vec<String> {
    let mut cells = Vec::new();
    let mut rest = Some(text);
    while let Some(text) = rest {
        let from = closing_quote(text.trim_start_matches(' ')).map_or(0, |after| text.len() - after.len());
        let end = text[from..].find(delimiter).map(|at| from + at);
        cells.push(unquoted(&text[..end.unwrap_or(text.len())]));
        rest = end.map(|end| &text[end + delimiter.len_utf8()..]);
    }
    cells
}

/// What follows the quoted stretch that `text` starts with.
fn closing_quote(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(rest),
        }
    }
}

fn unquoted(cell: &str) -> String {
    let trimmed = cell.trim();
    match closing_quote(trimmed) {
        Some("") => trimmed[1..trimmed.len() - 1].replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}

/// Whether a cell is empty, or says that the count is not known.
pub fn is_no_count(cell: &str) -> bool {
    ["", "n a", "tbd"].contains(&bare_word(cell).as_str())
}

/// The number that a cell gives its row. Unlike a count, `3.0` and `1-2` are sections and stay as they are.
pub fn row_number(cell: &str) -> String {
    let cell = nfkc(&tidy(cell)).into_owned();
    count_in(&cell).filter(|_| !cell.contains(['.', '-'])).unwrap_or(cell)
}

/// A spreadsheet may write a whole column of numbers as 1.0, 2.0 and so on.
pub fn drop_empty_decimals(lines: &mut [Line]) {
    let is_whole =
        |number: &String| number.split_once('.').is_none_or(|(_, decimals)| decimals.trim_matches('0').is_empty());
    if lines.iter().filter_map(|line| line.first_column.as_ref()).all(is_whole) {
        for number in lines.iter_mut().filter_map(|line| line.first_column.as_mut()) {
            number.truncate(number.find('.').unwrap_or(number.len()));
        }
    }
}

/// The count that a cell gives: `12`, `12.0`, `1,200`, `12 exercises` or `1-12`. Other numbers, such as `2.5` and
/// `-3`, come back as they are, to be refused in the form and not taken for part of a title.
pub fn count_in(cell: &str) -> Option<String> {
    let cell = nfkc(&tidy(cell).replace(['–', '−'], "-")).into_owned();
    let number = match cell.rsplit_once(' ') {
        Some((number, unit)) if TASK_WORDS.contains(&bare_word(unit).as_str()) => number,
        _ => cell.trim_start_matches(['\'', '+']),
    };
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<&str> = number.strip_prefix("1-").unwrap_or(number).split(['.', ',', ' ', '\'', '’']).collect();
    match groups[..] {
        [whole] | [whole, "" | "0" | "00"] if is_digits(whole) => Some(whole.to_owned()),
        [high, low] if is_digits(high) && high.len() <= 2 && is_digits(low) && low.len() == 3 => {
            Some(format!("{high}{low}"))
        }
        _ => number.replace(',', ".").parse::<f32>().is_ok_and(f32::is_finite).then(|| number.to_owned()),
    }
}

/// A title and a count with a mark between them: a dot leader, a colon, a dash, a wide gap, or brackets.
fn split_marked_count(text: &str) -> Option<(String, String)> {
    let text = text.trim_end();
    if let Some((title, inside)) = text.strip_suffix([')', ']']).and_then(|text| text.rsplit_once(['(', '['])) {
        return Some((title.to_owned(), count_in(inside)?)).filter(|_| !title.trim().is_empty());
    }
    // No count is longer than this, and it keeps a very long line from taking quadratic time.
    let starts = text.char_indices().rev().take(24).filter(|(_, c)| c.is_ascii_digit());
    starts.map(|(at, _)| text.split_at(at)).find_map(|(before, after)| {
        let gap = before.trim_end();
        let title = without_leader(before)
            .or_else(|| gap.strip_suffix(':').filter(|_| gap.len() < before.len()))
            .or_else(|| [" -", " –", "—", " ="].iter().find_map(|mark| gap.strip_suffix(mark)))
            .or_else(|| before.ends_with("  ").then_some(gap))?;
        let title = title.trim_end().trim_end_matches([',', ';']);
        let is_title = title.contains(char::is_alphabetic) && !is_chapter_word(title);
        let is_after_delimiter = gap.ends_with([',', ';']);
        Some((title.to_owned(), count_in(after)?)).filter(|_| is_title && !is_after_delimiter)
    })
}

/// The text before a row of dots at its end.
pub fn without_leader(text: &str) -> Option<&str> {
    let title = text.trim_end_matches(|c: char| c.is_whitespace() || LEADERS.contains(&c));
    let leader = &text[title.len()..];
    (leader.contains('…') || leader.matches(LEADERS).count() >= 2).then_some(title)
}

/// A title and the number after it, with only a space between them.
pub fn split_last_word(text: &str) -> Option<(String, String)> {
    let mut spaces = text.rmatch_indices(' ').take(2).map(|(at, _)| text.split_at(at));
    let (title, count) = spaces.find_map(|(title, last)| Some((title, count_in(last)?)))?;
    let is_title = title.contains(char::is_alphabetic) && !is_numbering_word(title) && !count.contains(['.', ',', '-']);
    is_title.then(|| (title.to_owned(), count))
}

/// The number and the rest of "3. Lenses", "3 Lenses" or "Chapter 3: Lenses". "3.1 Lenses" and "3D Lenses" have none.
pub fn split_chapter_number(title: &str) -> Option<(u32, &str)> {
    let text = title.split_once(' ').filter(|(word, _)| is_chapter_word(word)).map_or(title, |(_, rest)| rest);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let after_mark = rest.strip_prefix(['.', ')', ':']);
    let ends_there = match after_mark {
        Some(after) => !after.starts_with(|c: char| c.is_ascii_digit()),
        None => rest.is_empty() || rest.starts_with(' '),
    };
    let rest = after_mark.unwrap_or(rest).trim_start();
    let rest = ["- ", "– ", "— ", "· "].iter().find_map(|dash| rest.strip_prefix(dash)).unwrap_or(rest);
    Some((digits.parse().ok()?, rest)).filter(|_| ends_there)
}

/// The 3 of "3.1 Lenses".
pub fn chapter_of_section(title: &str) -> Option<u32> {
    let (chapter, rest) = title.split_once('.')?;
    chapter.parse().ok().filter(|_| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// In lower case and without punctuation, to be looked up.
pub fn bare_word(text: &str) -> String {
    tidy(&text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "))
}
