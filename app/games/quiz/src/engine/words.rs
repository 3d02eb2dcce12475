//! Cuts a passage into the words that Minimum Context shows one at a time.

use unicode_segmentation::UnicodeSegmentation;

/// Bytes enough for the rest of a word and the start of the next.
const LOOK_AHEAD: usize = 48;

/// The byte offset at which each word ends. The last word takes all that is left.
pub fn word_ends(text: &str) -> Vec<usize> {
    let mut ends: Vec<usize> = Vec::new();
    // Punctuation joins the word before it, except from an opening mark on, which waits for the word after it.
    let mut opened = false;
    for (end, piece) in pieces(text) {
        if piece.chars().any(char::is_alphanumeric) {
            ends.push(end);
            opened = false;
        } else {
            opened |= piece.chars().any(is_opening_mark);
            if let Some(last) = ends.last_mut().filter(|_| !opened) {
                *last = end;
            }
        }
    }
    if let Some(last) = ends.last_mut() {
        *last = text.len();
    }
    ends
}

/// The first of [`word_ends`] that is at `offset` or beyond, else the end of the text.
pub(super) fn word_end_from(text: &str, offset: usize) -> usize {
    // Cutting a whole paragraph into words is slow, and its start nearly always has the answer.
    let within = |length: usize| {
        let start = text.get(..text.floor_char_boundary(length))?;
        word_ends(start).into_iter().find(|end| (offset..start.len()).contains(end))
    };
    within(offset + LOOK_AHEAD).or_else(|| within(text.len())).unwrap_or(text.len())
}

/// The runs between white space, each with its end. Those in a script without spaces are cut further.
fn pieces(text: &str) -> Vec<(usize, &str)> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for spaced in text.split_inclusive(char::is_whitespace) {
        let run = spaced.trim_end();
        if run.chars().any(is_written_without_spaces) {
            pieces.extend(run.split_word_bound_indices().map(|(at, piece)| (start + at + piece.len(), piece)));
        } else if !run.is_empty() {
            pieces.push((start + run.len(), run));
        }
        start += spaced.len();
    }
    pieces
}

fn is_opening_mark(c: char) -> bool {
    "([{«‹“‘„‚¿¡「『（【《〈".contains(c)
}

fn is_written_without_spaces(c: char) -> bool {
    matches!(c,
        '\u{0E00}'..='\u{0FFF}' // Thai, Lao, Tibetan
        | '\u{1000}'..='\u{109F}' // Myanmar
        | '\u{1780}'..='\u{17FF}' // Khmer
        | '\u{3040}'..='\u{30FF}' // kana
        | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}' // Han
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reveals(text: &str) -> Vec<&str> {
        word_ends(text).into_iter().map(|end| &text[..end]).collect()
    }

    #[test]
    fn words_are_cut_at_spaces_and_keep_their_punctuation() {
        assert_eq!(reveals("“Well-met, 7 o’clock!”"), ["“Well-met,", "“Well-met, 7", "“Well-met, 7 o’clock!”"]);
    }

    #[test]
    fn lone_punctuation_joins_its_neighbour() {
        assert_eq!(reveals("— Oui ! dit-il …"), ["— Oui !", "— Oui ! dit-il …"]);
        assert_eq!(reveals("Il : « Non »"), ["Il :", "Il : « Non »"]);
        assert_eq!(reveals("* * *"), [""; 0]);
    }

    #[test]
    fn scripts_without_spaces_are_cut_at_word_boundaries() {
        assert_eq!(reveals("山に、「コーヒー」。"), ["山", "山に、", "山に、「コーヒー」。"]);
    }
}
