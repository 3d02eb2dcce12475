//! Collapses white space and drops the characters that a reader never sees.

use wide::u8x16;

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
    let mut rest = bytes;
    // Zeros pad the last window, and aren't plain.
    let mut padded = [0; 18];
    loop {
        let window = rest.first_chunk().unwrap_or_else(|| {
            padded = [0; 18];
            padded.iter_mut().zip(rest).for_each(|(slot, byte)| *slot = *byte);
            &padded
        });
        match doubtful_bytes(window) {
            0 => rest = rest.get(16..).unwrap_or_default(),
            bits => return bytes.len() - rest.len() + bits.trailing_zeros() as usize,
        }
    }
}

/// A bit for each of the first 16 bytes that starts two spaces, or what may be other white space or invisible.
fn doubtful_bytes(window: &[u8; 18]) -> u32 {
    let ([first @ .., _, _], [_, second @ .., _], [_, _, third @ ..]) = (*window, *window, *window);
    let (first, second, third) = (u8x16::from_array(first), u8x16::from_array(second), u8x16::from_array(third));
    let is = |bytes: u8x16, value: u8| bytes.simd_eq(u8x16::splat(value));
    let within = |bytes: u8x16, low: u8, high: u8| bytes.max(u8x16::splat(low)).min(u8x16::splat(high)).simd_eq(bytes);
    let two_spaces = is(first, b' ') & is(second, b' ');
    let in_ascii = (within(first, 0, 0x1F) | is(first, 0x7F) | two_spaces).to_bitmask();
    let is_ascii = first.to_bitmask() == 0;
    if is_ascii {
        return in_ascii;
    }
    // Dashes and curly quotes share their first bytes with the typographic spaces.
    let punctuation = is(first, 0xE2) & !(is(second, 0x80) & within(third, 0x90, 0xA7));
    let ideographic_space = is(first, 0xE3) & is(second, 0x80) & is(third, 0x80);
    let rare_blocks = is(first, 0xC2) | is(first, 0xE1) | is(first, 0xEF);
    in_ascii | (punctuation | ideographic_space | rare_blocks).to_bitmask()
}

pub fn count_byte(bytes: &[u8], wanted: u8) -> usize {
    let (chunks, rest) = bytes.as_chunks();
    let in_chunk =
        |chunk: &[u8; 16]| u8x16::from_array(*chunk).simd_eq(u8x16::splat(wanted)).to_bitmask().count_ones() as usize;
    chunks.iter().map(in_chunk).sum::<usize>() + rest.iter().filter(|byte| **byte == wanted).count()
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

#[cfg(test)]
mod tests {
    use super::*;

    fn one_character_at_a_time(text: &str) -> String {
        let mut line = String::new();
        for character in text.chars() {
            if character.is_whitespace() {
                append_space(&mut line);
            } else if !is_invisible(character) {
                line.push(character);
            }
        }
        line
    }

    fn assert_appends_plainly(text: &str) {
        let mut line = String::new();
        append(&mut line, text);
        assert_eq!(line, one_character_at_a_time(text), "{text:?}");
    }

    #[test]
    fn no_space_or_invisible_character_passes_as_plain() {
        for character in char::MIN..=char::MAX {
            assert_appends_plainly(&format!("a {character}b{character} c"));
        }
    }

    #[test]
    fn text_is_cleaned_wherever_it_falls_in_a_window() {
        for special in ["  ", " \n ", "\t", "\u{A0}", "\u{AD}", "\u{2009}", "\u{200B}", "\u{3000}", "’", "é", "。", "𝄞"]
        {
            for (before, after) in (0..36).flat_map(|before| [0, 1, 2, 20].map(|after| (before, after))) {
                assert_appends_plainly(&format!("{}{special}{}", "a".repeat(before), "b".repeat(after)));
            }
        }
    }

    #[test]
    fn a_byte_is_counted_in_whole_chunks_and_the_rest() {
        for tags in 0..20 {
            assert_eq!(count_byte("<p>".repeat(tags).as_bytes(), b'<'), tags);
        }
    }
}
