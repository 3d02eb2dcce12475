//! The order in which people expect names and series positions.

use std::cmp::Ordering;

use oracle_epub::unicode::{is_combining_mark, nfkc, nfkd};

/// Sorts `book2` before `Book10`, and `Émile` among the E's. Names that differ at all never tie.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Natural(Vec<Piece>, String);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// Compared by length and then by digit, so no number is too long.
    Number {
        length: usize,
        digits: String,
    },
    Word(String),
}

impl Natural {
    pub fn new(name: &str) -> Self {
        let plain: Vec<char> =
            nfkd(name).chars().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect();
        let class = |c: &char| (c.is_ascii_digit(), c.is_alphanumeric());
        let pieces = plain.chunk_by(|a, b| class(a) == class(b)).filter_map(|run| match class(run.first()?) {
            (true, _) => {
                let digits: String = run.iter().skip_while(|digit| **digit == '0').collect();
                Some(Piece::Number { length: digits.len(), digits })
            }
            (false, true) => Some(Piece::Word(run.iter().collect())),
            (false, false) => None,
        });
        Self(pieces.collect(), name.to_owned())
    }
}

/// A place in a series: a decimal such as `0` or `2.5`, or a dotted path such as `2.2.1`.
#[derive(Clone, Debug)]
pub struct Position(Vec<f64>);

impl Position {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(',', ".");
        let number = |part: &str| part.parse::<f64>().ok().filter(|number| number.is_finite());
        // The first two parts are read as one decimal, which puts 2.25 before 2.5, and 2.2.1 just after 2.2.
        let (decimal, rest) = match text.match_indices('.').nth(1) {
            Some((dot, _)) => text.split_at_checked(dot)?,
            None => (text.as_str(), ""),
        };
        std::iter::once(decimal).chain(rest.split('.').skip(1)).map(number).collect::<Option<_>>().map(Self)
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Position {}

/// The letters and digits of a name in lower case, so that two spellings of it compare equal.
pub fn loose(name: &str) -> String {
    let letters: String = nfkc(name).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    if letters.is_empty() { name.trim().to_owned() } else { letters }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_naturally_and_without_regard_to_case() {
        let sorted =
            ["1984", "apple", "Book", "book2", "Book 2.5", "Book_003", "book10", "Émile", "Emma", "Zed", "Ёж", "草枕"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| Natural::new(name));
        assert_eq!(names, sorted);
    }

    #[test]
    fn numbers_of_any_length_compare() {
        assert!(Natural::new(&"9".repeat(50)) < Natural::new(&format!("1{}", "0".repeat(50))));
    }

    #[test]
    fn positions_are_decimals_or_dotted_paths() {
        let sorted = ["-1", "0", "0,5", "1.0", "2", "2.2", "2.2.1", "2.2.10", "2.25", "2.5", "10"];
        let mut positions = sorted;
        positions.reverse();
        positions.sort_by_key(|text| Position::parse(text).unwrap());
        assert_eq!(positions, sorted);
        assert_eq!(Position::parse("1.00"), Position::parse(" 1"));
    }

    #[test]
    fn other_text_is_no_position() {
        for text in ["", "first", "NaN", "inf", "1.2.x"] {
            assert_eq!(Position::parse(text), None, "{text}");
        }
    }
}
