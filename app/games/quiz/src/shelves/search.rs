//! Compares what was typed with names, whatever their case and accents.

use crate::engine::plain_words;

/// More words than this tell no title from another, and each costs a pass over the library.
const MOST_TERMS: usize = 16;

/// Letters that Unicode doesn't take apart into a plain letter and an accent.
const FOLDED: [(char, &str); 8] =
    [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ς', "σ")];

/// The words of these names as they are searched, each after a space.
pub fn plain(names: &[&str]) -> String {
    let mut text = String::new();
    for word in names.iter().flat_map(|name| plain_words(name)) {
        text.push(' ');
        for letter in word.chars() {
            match FOLDED.iter().find(|(odd, _)| *odd == letter) {
                Some((_, letters)) => text.push_str(letters),
                None => text.push(letter),
            }
        }
    }
    text
}

/// The words that were typed. The texts that its methods take come from [`plain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms(String);

impl Terms {
    pub fn new(typed: &str) -> Self {
        Self(plain(&[typed]))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn each(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ').skip(1).take(MOST_TERMS)
    }

    pub fn are_in(&self, text: &str) -> bool {
        self.each().all(|term| text.contains(term))
    }

    /// Whether some stand in `text`, and the rest in `nearby`.
    pub(super) fn are_in_or_near(&self, text: &str, nearby: &str) -> bool {
        self.each().any(|term| text.contains(term)) && self.each().all(|it| text.contains(it) || nearby.contains(it))
    }

    /// Sorts first the very name, then names with the terms as whole words, and then as the starts of words.
    pub(super) fn distance(&self, name: &str) -> [bool; 3] {
        let all = |fits: fn(&str, &str) -> bool| self.each().all(|term| name.split(' ').any(|word| fits(word, term)));
        [name != self.0, !all(|word, term| word == term), !all(|word, term| word.starts_with(term))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_odd_letters_make_no_difference() {
        let pairs = [
            ("miserables", "Les Misérables"),
            ("NESBO", "Jo Nesbø"),
            ("stanislaw", "Stanisław Lem"),
            ("strasse", "Die Straße"),
            ("ДОЧКА", "Капитанская дочка"),
            ("ΟΔΥΣΣΕΑΣ", "Οδυσσέας"),
            ("枕", "草枕"),
            ("alices", "Alice’s Adventures"),
        ];
        for (typed, name) in pairs {
            assert!(Terms::new(typed).are_in(&plain(&[name])), "{typed}");
            assert!(!Terms::new(typed).are_in(&plain(&["Dracula"])), "{typed}");
        }
    }
}
