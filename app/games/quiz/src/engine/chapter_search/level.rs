//! One step of a chapter's address: its volume, its book or part, or the chapter itself.

use super::terms::{Term, terms};

/// A title without digits counts something only if it has no more terms than "Book the Second".
const COUNTING_TERMS: usize = 3;

#[derive(Default)]
pub struct Level {
    pub number: Option<u32>,
    /// The words on each side of the number, which say what it counts: "book the", or "partie".
    before: Vec<Term>,
    after: Vec<Term>,
}

impl Level {
    /// Of a name such as "Book the Second: The Golden Thread".
    pub fn new(name: &str) -> Self {
        let mut before = terms(name.split([':', '：', '\u{3000}']).next().unwrap_or(name));
        let Some(at) = before.iter().take(COUNTING_TERMS).position(|term| term.number.is_some()) else {
            return Self::default();
        };
        let is_short = before.len() <= COUNTING_TERMS;
        let after = before.split_off(at + 1);
        let number = before.pop().filter(|term| is_short || term.is_digits()).and_then(|term| term.number);
        Self { number, before, after: if is_short { after } else { Vec::new() } }
    }

    pub fn is_called(&self, word: &Term) -> bool {
        self.number.is_some() && starts_one(word, &self.before) || self.is_called_after_number(word)
    }

    pub fn is_called_after_number(&self, word: &Term) -> bool {
        self.number.is_some() && starts_one(word, &self.after)
    }
}

fn starts_one(word: &Term, words: &[Term]) -> bool {
    word.number.is_none() && words.iter().any(|it| it.text.starts_with(&word.text))
}
