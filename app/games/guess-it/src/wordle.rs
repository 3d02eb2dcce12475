//! What counts as a word, and how a guess compares with one.

use std::ops::RangeInclusive;

use oracle_epub::unicode::nfc;

use super::letters::bare;
use super::{Item, State};

pub const WORD_LENGTH: RangeInclusive<usize> = 4..=8;

fn capitals(text: &str) -> impl Iterator<Item = char> {
    nfc(&nfc(text).to_uppercase()).chars().collect::<Vec<_>>().into_iter()
}

/// The word in capitals, if the text is one.
pub fn word(text: &str) -> Option<String> {
    let word: String = capitals(text.trim()).collect();
    (WORD_LENGTH.contains(&word.chars().count()) && word.chars().all(is_letter)).then_some(word)
}

/// The letters of typed text, as the capitals that go into the cells.
pub fn typed_letters(text: &str) -> impl Iterator<Item = char> {
    capitals(text).filter(|&c| is_letter(c))
}

fn is_letter(c: char) -> bool {
    // Unicode calls this apostrophe a letter.
    c.is_alphabetic() && c != 'ʼ'
}

/// Whether the guess is one of the words, with case and accents ignored. Nearly every word differs in its first
/// letter or two, so even the longest list needs no index.
pub(super) fn is_listed(guess: &str, words: &[Item]) -> bool {
    let guess: Vec<char> = guess.chars().map(bare).collect();
    words.iter().any(|word| word.text.chars().map(bare).eq(guess.iter().copied()))
}

/// The state of each cell of a guess.
pub(super) fn compare(word: &str, guess: &str) -> Vec<State> {
    let pairs = || word.chars().map(bare).zip(guess.chars().map(bare));
    let mut unmatched: Vec<char> = pairs().filter(|(wanted, typed)| wanted != typed).map(|pair| pair.0).collect();
    pairs()
        .map(|(wanted, typed)| {
            if wanted == typed {
                State::Right
            } else if let Some(copy) = unmatched.iter().position(|&letter| letter == typed) {
                unmatched.swap_remove(copy);
                State::Close
            } else {
                State::Wrong
            }
        })
        .collect()
}
