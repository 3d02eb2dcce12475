//! Takes the numbers and bullets off a list.

use super::cells::Row;
use crate::Kind;

/// The last two are the bullets of word processors' symbol fonts. A long dash opens a line of dialogue, and stays.
const BULLETS: [char; 14] = ['-', '–', '*', '+', '•', '·', '◦', '▪', '■', '●', '○', '‣', '\u{f0b7}', '\u{f0a7}'];

/// Says whether there were any.
pub fn remove(rows: &mut [Row], kind: Kind) -> bool {
    let all_numbered = rows.iter().all(|row| matches!(row.as_slice(), [first, _, ..] if is_number(first)));
    let mut found = false;
    for row in rows {
        // A word processor pastes a list as `1.`, a tab and the text.
        if matches!(row.as_slice(), [first, _, ..] if all_numbered || is_mark(first)) {
            row.remove(0);
            found = true;
        } else if let Some(cell) = row.first_mut()
            && let Some(text) = after_mark(cell, kind)
        {
            *cell = text.to_owned();
            found = true;
        }
    }
    found
}

fn after_mark(cell: &str, kind: Kind) -> Option<&str> {
    // `1.The cat` and `•The cat` have no space, and neither has `1.5 litres`.
    let joined = cell.split_at(cell.find(char::is_alphabetic).unwrap_or(0));
    // No word has a digit or a dash in it.
    let is_surely_mark = |mark: &str| is_mark(mark) || (kind == Kind::Wordle && (is_number(mark) || mark == "—"));
    let spaced = cell.split_once(' ').filter(|(mark, _)| is_surely_mark(mark));
    spaced.or(Some(joined).filter(|(mark, _)| is_mark(mark) && !mark.starts_with(['*', '+']))).map(|(_, text)| text)
}

fn is_mark(text: &str) -> bool {
    let is_letter = |text: &str, capitals: bool| matches!(text.as_bytes(), [letter] if letter.is_ascii_lowercase() || (capitals && letter.is_ascii_uppercase()));
    if let Some(label) = text.strip_suffix(')') {
        let label = label.trim_start_matches('(').trim_end_matches('.');
        return is_number(label) || is_letter(label, true);
    }
    // `A.` may be someone's initial.
    text.strip_suffix('.').is_some_and(|label| is_number(label) || is_letter(label, false))
        || text.strip_prefix(BULLETS) == Some("")
}

/// Not a year.
fn is_number(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}
