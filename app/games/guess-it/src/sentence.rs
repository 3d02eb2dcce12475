//! Cuts a sentence into blanks, and marks a guess at one of them.

use oracle_epub::unicode::nfc;

use super::alphabet::Alphabet;
use super::letters::{base, is_given, same};

/// How an author writes a slash that is to be typed, and divides nothing.
pub(super) const OWN_SLASH: &str = "\\/";

/// The part of a sentence that one blank hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    /// As the author wrote it.
    pub text: &'a str,
    /// Whether this piece continues the word that the blank before it began.
    pub continues_word: bool,
}

impl Piece<'_> {
    /// What the player has to type.
    pub fn answer(&self) -> String {
        self.text.replace(OWN_SLASH, "/")
    }
}

/// The blanks of a sentence.
pub fn pieces(sentence: &str) -> impl Iterator<Item = Piece<'_>> {
    sentence.split_whitespace().flat_map(|word| {
        let parts = word.split(dividers()).filter(|part| !part.is_empty());
        parts.enumerate().map(|(index, text)| Piece { text, continues_word: index > 0 })
    })
}

/// The sentence as lists of results show it.
pub(super) fn without_slashes(sentence: &str) -> String {
    let joined: String = sentence.split(dividers()).collect();
    joined.replace(OWN_SLASH, "/").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Picks out the slashes that divide a word, when given a text's characters in order.
pub(super) fn dividers() -> impl FnMut(char) -> bool {
    let mut previous = ' ';
    move |c| std::mem::replace(&mut previous, c) != '\\' && c == '/'
}

/// The mark that is shown under one character of a wrong guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Same,
    /// The answer has this character here.
    Shown(char),
    /// The answer's character comes later in the alphabet.
    Later,
    Earlier,
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Same => '=',
            Self::Shown(c) => c,
            Self::Later => '>',
            Self::Earlier => '<',
        }
    }
}

/// Why a guess is wrong although all its characters matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    TooShort,
    TooLong,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Miss {
    pub marks: Vec<Mark>,
    pub fit: Option<Fit>,
    /// The first character matches, ignoring case.
    pub close: bool,
}

/// How a guess misses the answer, or `None` if it is right.
pub(super) fn compare(answer: &str, guess: &str, case_sensitive: bool, alphabet: Alphabet) -> Option<Miss> {
    let answer: Vec<char> = nfc(answer.trim()).chars().collect();
    let guess: Vec<char> = nfc(guess.trim()).chars().collect();
    let close = answer.first().zip(guess.first()).is_some_and(|(&wanted, &typed)| same(wanted, typed, false));

    let mut marks = Vec::new();
    for (&wanted, &typed) in answer.iter().zip(&guess) {
        if !same(wanted, typed, case_sensitive) {
            marks.push(hint(wanted, typed, alphabet));
            return Some(Miss { marks, fit: None, close });
        }
        marks.push(Mark::Same);
    }

    let fit = match answer.get(guess.len()..) {
        Some([]) => return None,
        Some(&[last]) if is_given(last) => {
            marks.push(Mark::Shown(last));
            Fit::TooShort
        }
        Some(_) => Fit::TooShort,
        None => Fit::TooLong,
    };
    Some(Miss { marks, fit: Some(fit), close })
}

fn hint(wanted: char, typed: char, alphabet: Alphabet) -> Mark {
    if base(wanted) == base(typed) || is_given(wanted) {
        Mark::Shown(wanted)
    } else if alphabet.place(wanted) > alphabet.place(typed) {
        Mark::Later
    } else {
        Mark::Earlier
    }
}
