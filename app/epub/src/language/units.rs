//! Finds the word that says what a title counts: "Chapter", "Część" or "章".

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::counting_words::{COUNTERS, COUNTINGS, Counting};
use super::fold;
use crate::label::Unit;

/// Each word's unit, and the languages that have it.
static WORDS: LazyLock<BTreeMap<&str, (Unit, Vec<&Counting>)>> = LazyLock::new(|| {
    let mut words = BTreeMap::new();
    for counting in COUNTINGS {
        for &(unit, list) in counting.units {
            list.split(' ').for_each(|word| words.entry(word).or_insert((unit, Vec::new())).1.push(counting));
        }
    }
    words
});

pub fn of_word(word: &str) -> Option<Unit> {
    WORDS.get(fold(word).as_str()).map(|(unit, _)| *unit)
}

pub fn of_counter(character: char) -> Option<Unit> {
    COUNTERS.iter().find(|(_, counters)| counters.contains(character)).map(|(unit, _)| *unit)
}

/// The languages whose units are among the first words of `title`.
pub fn countings(title: &str) -> Vec<&'static Counting> {
    let start = fold(title.get(..title.floor_char_boundary(80)).unwrap_or_default());
    start.split(' ').take(3).filter_map(|word| WORDS.get(word)).flat_map(|(_, countings)| countings).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_folded_and_means_one_unit() {
        for counting in COUNTINGS {
            for (unit, list) in counting.units {
                assert_eq!(fold(list), *list);
                list.split(' ').for_each(|word| assert_eq!(of_word(word), Some(*unit), "{word}"));
            }
            for word in [counting.cardinals, counting.ordinals.0].iter().flat_map(|row| row.split([' ', '/', '-'])) {
                assert_eq!(fold(word), word);
            }
        }
    }
}
