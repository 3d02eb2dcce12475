//! Judges the word that a player guessed for a blank.

use oracle_epub::unicode::{is_combining_mark, nfkd};
use serde::{Deserialize, Serialize};

use super::verbs::base_form;

/// Far more than any verb has, so what is cut off can't change a verdict.
const LETTERS_READ: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Correct,
    /// Misspelt, but close enough to score.
    Typo,
    Wrong,
}

/// Judges a guess at the blanked word. One without letters is no guess, and gets no verdict.
///
/// ```
/// use oracle_quiz::descriptor::{Verdict, judge};
///
/// assert_eq!(judge("whispered", "Whispering!"), Some(Verdict::Correct));
/// assert_eq!(judge("yelled", "yeled"), Some(Verdict::Typo));
/// assert_eq!(judge("yelled", "yelped"), Some(Verdict::Wrong));
/// ```
pub fn judge(answer: &str, guess: &str) -> Option<Verdict> {
    let (answer, guess) = (letters(answer), letters(guess));
    if guess.is_empty() {
        return None;
    }
    let base = base_form(&answer).unwrap_or(&answer);
    Some(match base_form(&guess) {
        Some(verb) if verb == base => Verdict::Correct,
        Some(_) => Verdict::Wrong,
        None if guess == answer => Verdict::Correct,
        None if is_typo_of(&answer, &guess) || is_typo_of(base, &guess) => Verdict::Typo,
        None => Verdict::Wrong,
    })
}

pub(crate) fn has_letters(text: &str) -> bool {
    !letters(text).is_empty()
}

fn letters(text: &str) -> String {
    let is_letter = |c: &char| c.is_alphabetic() && !is_combining_mark(*c);
    let read: String = text.chars().filter(is_letter).take(LETTERS_READ).collect();
    nfkd(&read).chars().filter(is_letter).flat_map(char::to_lowercase).collect()
}

fn is_typo_of(word: &str, guess: &str) -> bool {
    let allowed = match word.chars().count() {
        0..=4 => 0,
        5..=7 => 1,
        _ => 2,
    };
    strsim::damerau_levenshtein(word, guess) <= allowed
}
