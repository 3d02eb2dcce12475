//! A set may print the punctuation around its words, so that only the words are guessed.

use serde_json::Value;

use super::{Set, pieces};

/// Among a set's credits, since its settings were released with all their fields public.
const KEY: &str = "printedPunctuation";
const OPENING: &str = "([{«‹„“‘¿¡";
/// Signs that are read aloud, such as `&` and `%`, are words to be guessed.
const OTHER: &str = ".,;:!?…)]}»›”’‚\"'–—·\u{37e}\u{387}،؛؟۔։।。、，！？：；「」";

impl Set {
    pub fn prints_punctuation(&self) -> bool {
        self.credits.get(KEY) == Some(&Value::Bool(true))
    }

    #[must_use]
    pub fn with_printed_punctuation(mut self) -> Self {
        self.print_punctuation(true);
        self
    }

    pub fn print_punctuation(&mut self, prints: bool) {
        if prints {
            self.credits.insert(KEY.to_owned(), Value::Bool(true));
        } else {
            self.credits.remove(KEY);
        }
    }
}

/// What is printed on either side of a blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    pub before: String,
    pub after: String,
    /// The blank is a later part of the word that the one before it began.
    pub continues_word: bool,
}

fn is_punctuation(c: char) -> bool {
    OPENING.contains(c) || OTHER.contains(c)
}

/// The text without the punctuation at its ends, unless it has nothing else. A hyphen on its own is a dash.
pub(super) fn word_in(text: &str) -> Option<&str> {
    Some(text.trim_matches(is_punctuation)).filter(|word| !word.chars().all(|c| c == '-'))
}

/// Whether printing leaves the player less to type.
pub(super) fn is_in(sentence: &str) -> bool {
    blanks(sentence, true) != blanks(sentence, false)
}

/// The answer to each blank of a sentence, with its frame.
pub(super) fn blanks(sentence: &str, prints: bool) -> Vec<(String, Frame)> {
    let prints = prints && pieces(sentence).any(|piece| word_in(piece.text).is_some());
    let mut blanks: Vec<(String, Frame)> = Vec::new();
    let mut opened = String::new();
    for piece in pieces(sentence) {
        let text = piece.answer();
        let word = if prints { word_in(&text) } else { Some(text.as_str()) };
        match (word, blanks.last_mut()) {
            (Some(word), _) => {
                let (before, after) = text.split_once(word).unwrap_or_default();
                let before = std::mem::take(&mut opened) + before;
                let frame = Frame { before, after: after.to_owned(), continues_word: piece.continues_word };
                blanks.push((word.to_owned(), frame));
            }
            (None, Some((_, frame))) if opened.is_empty() && !text.starts_with(|c| OPENING.contains(c)) => {
                frame.after.extend([" ", &text]);
            }
            (None, _) => opened.extend([&text, " "]),
        }
    }
    if let Some((_, frame)) = blanks.last_mut().filter(|_| !opened.is_empty()) {
        frame.after.extend([" ", opened.trim_end()]);
    }
    blanks
}
