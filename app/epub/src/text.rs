//! Collapses white space and drops the characters that a reader never sees.

use crate::limits;

/// Adds `text` to `line`, with each run of white space as one space and none at the line's start.
pub fn append(line: &mut String, text: &str) {
    let mut rest = text;
    while !rest.is_empty() {
        let plain = if rest.as_bytes().first() == Some(&b' ') { 0 } else { plain_length(rest.as_bytes()) };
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
    if !matches!(line.as_bytes().last(), None | Some(b' ' | b'\n')) {
        line.push(' ');
    }
}

/// How many leading bytes can be copied as they are. This is the reader's hottest loop.
fn plain_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    loop {
        while let Some(word) = bytes.get(length..).and_then(<[u8]>::first_chunk) {
            let plain = plain_ascii_length(word);
            length += plain;
            if plain < 8 {
                break;
            }
        }
        length += match *bytes.get(length..).unwrap_or_default() {
            // Dashes and curly quotes, which share their first bytes with the typographic spaces.
            [0xE2, 0x80, 0x90..=0xA7, ..] => 3,
            [] | [..b' ' | 0x7F | 0xC2 | 0xE1 | 0xE2 | 0xEF, ..] | [0xE3, 0x80, 0x80, ..] | [b' ', b' ', ..] => {
                return length;
            }
            [0xC3..=0xDF, _, ..] => 2,
            [0xE0..=0xEE, _, _, ..] => 3,
            _ => 1,
        };
    }
}

// Portable SIMD is not stable, so bytes are looked at eight at a time, in a `u64`.
const ONES: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = ONES * 0x80;
const SPACES: u64 = ONES * b' ' as u64;

/// Sets the high bit of each byte that is zero.
fn zero_bytes(word: u64) -> u64 {
    !(((word & !HIGH_BITS) + !HIGH_BITS) | word) & HIGH_BITS
}

/// How many of the first eight bytes are printable ASCII, up to a space that another follows.
fn plain_ascii_length(bytes: &[u8; 9]) -> usize {
    let ([these @ .., _], [_, next @ ..]) = (*bytes, *bytes);
    let (these, next) = (u64::from_le_bytes(these), u64::from_le_bytes(next));
    let unprintable = (these | these.wrapping_add(ONES) | these.wrapping_sub(SPACES)) & HIGH_BITS;
    let two_spaces = zero_bytes((these ^ SPACES) | (next ^ SPACES));
    (unprintable | two_spaces).trailing_zeros() as usize / 8
}

pub fn count_byte(bytes: &[u8], wanted: u8) -> usize {
    let (words, rest) = bytes.as_chunks();
    let in_word =
        |word: &[u8; 8]| zero_bytes(u64::from_le_bytes(*word) ^ (ONES * u64::from(wanted))).count_ones() as usize;
    words.iter().map(in_word).sum::<usize>() + rest.iter().filter(|byte| **byte == wanted).count()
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
