//! Collapses white space and drops the characters that a reader never sees.

use crate::limits;

/// Adds `text` to `line`, with each run of white space as one space and none at the line's start.
pub fn append(line: &mut String, text: &str) {
    let mut rest = text;
    while !rest.is_empty() {
        let plain = if rest.starts_with(' ') { 0 } else { plain_length(rest.as_bytes()) };
        let (plain, special) = rest.split_at_checked(plain).unwrap_or(("", rest));
        line.push_str(plain);
        let mut characters = special.chars();
        match characters.next() {
            Some(character) if character.is_whitespace() => append_space(line),
            Some(character) if !is_invisible(character) => line.push(character),
            _ => {}
        }
        rest = characters.as_str();
    }
}

fn append_space(line: &mut String) {
    if !line.is_empty() && !line.ends_with([' ', '\n']) {
        line.push(' ');
    }
}

/// How many leading bytes can be copied as they are. This is the reader's hottest loop.
fn plain_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    loop {
        let rest = bytes.get(length..).unwrap_or_default();
        length += match *rest {
            _ if rest.first_chunk().is_some_and(is_plain_ascii) => 8,
            // Dashes and curly quotes, which share their first bytes with the typographic spaces.
            [0xE2, 0x80, 0x90..=0xA7, ..] => 3,
            [] | [..b' ' | 0x7F | 0xC2 | 0xE1 | 0xE2 | 0xEF, ..] | [0xE3, 0x80, 0x80, ..] | [b' ', b' ', ..] => {
                return length;
            }
            _ => 1,
        };
    }
}

/// Whether the first eight bytes are printable ASCII and no two of the nine are spaces side by side.
fn is_plain_ascii(bytes: &[u8; 9]) -> bool {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const HIGH_BITS: u64 = ONES * 0x80;
    let ([these @ .., _], [_, next @ ..]) = (*bytes, *bytes);
    let (these, next) = (u64::from_le_bytes(these), u64::from_le_bytes(next));
    let unprintable = these | these.wrapping_add(ONES) | these.wrapping_sub(ONES * 0x20);
    let zero_at_two_spaces = (these ^ (ONES * 0x20)) | (next ^ (ONES * 0x20));
    (unprintable | (zero_at_two_spaces.wrapping_sub(ONES) & !zero_at_two_spaces)) & HIGH_BITS == 0
}

/// Soft hyphens, zero-width spaces and joiners of words, overrides of direction, and controls.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}' | '\u{202D}' | '\u{202E}')
        || character.is_control()
}

/// Like [`append`], for a title or a name, which is cut where it outgrows any real one.
pub fn append_to_label(label: &mut String, text: &str) {
    let text = if label.is_empty() { text.trim_start() } else { text };
    let room = limits::LABEL_BYTES.saturating_sub(label.len());
    append(label, text.get(..text.floor_char_boundary(room)).unwrap_or_default());
}

pub fn label(text: &str) -> String {
    let mut label = String::new();
    append_to_label(&mut label, text);
    trim_end(&mut label);
    label
}

pub fn trim_end(text: &mut String) {
    text.truncate(text.trim_end().len());
}
