//! Type-to-filter for the chapter step.

use oracle_epub::roman;
use oracle_epub::unicode::{is_combining_mark, nfd};

use super::ChapterManifest;

/// The indexes of the chapters that match what was typed, in reading order.
///
/// Every typed word must stand in the chapter's part, title or opening words, whatever its case and accents.
/// A number matches that very number, in digits or Roman numerals; only when none does, those that start with it.
/// In a book whose chapters have no numbers, it matches their places.
pub fn search_chapters(chapters: &[ChapterManifest], typed: &str) -> Vec<u32> {
    let terms = plain_words(typed);
    if terms.is_empty() {
        return (0..chapters.len() as u32).collect();
    }
    let mut labels: Vec<Label> = chapters.iter().map(Label::new).collect();
    if labels.iter().all(|label| label.numbers.is_empty()) {
        (1_u32..).zip(&mut labels).for_each(|(position, label)| label.numbers.push(position.to_string()));
    }
    let matching = |exact: bool| -> Vec<u32> {
        (0..).zip(&labels).filter(|(_, label)| label.matches(&terms, exact)).map(|(index, _)| index).collect()
    };
    Some(matching(true)).filter(|found| !found.is_empty()).unwrap_or_else(|| matching(false))
}

struct Label {
    words: Vec<String>,
    /// The numbers in the part and title, in digits and in order.
    numbers: Vec<String>,
}

impl Label {
    fn new(chapter: &ChapterManifest) -> Self {
        let mut words = plain_words(&format!("{} {}", chapter.part.as_deref().unwrap_or_default(), chapter.name()));
        let numbers = words.iter().filter_map(|word| word.parse().ok().or_else(|| roman(word)));
        let numbers = numbers.map(|number: u32| number.to_string()).collect();
        words.extend(plain_words(chapter.opening.as_deref().unwrap_or_default()));
        Self { words, numbers }
    }

    fn matches(&self, terms: &[String], exact: bool) -> bool {
        // Numbers are matched in order, so that "2 5" finds Book II, Chapter 5 and not Book V, Chapter 2.
        let mut numbers = self.numbers.iter();
        terms.iter().all(|term| {
            if term.bytes().all(|byte| byte.is_ascii_digit()) {
                numbers.any(|number| if exact { number == term } else { number.starts_with(term) })
            } else if exact && term.is_ascii() {
                self.words.iter().any(|word| word.starts_with(term))
            } else {
                self.words.iter().any(|word| word.contains(term))
            }
        })
    }
}

pub(crate) fn plain_words(text: &str) -> Vec<String> {
    let plain: String = nfd(text)
        .chars()
        .filter(|&c| !is_combining_mark(c) && !matches!(c, '\'' | '’'))
        .flat_map(char::to_lowercase)
        .collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(typed: &str) -> Vec<u32> {
        let chapter = |part: &str, title: &str, opening: Option<&str>| ChapterManifest {
            title: title.into(),
            part: Some(part.into()),
            opening: opening.map(Into::into),
            passages: 1,
        };
        let chapters = [
            chapter("Book II", "Book II · Chapter V", Some("The café was shut")),
            chapter("Book V", "Book V · Chapter II", Some("Nobody came")),
            chapter("Book V", "XIV: The Miller’s Civil War", None),
            chapter("Epilogue", "Chapter 140", None),
        ];
        search_chapters(&chapters, typed)
    }

    #[test]
    fn nothing_typed_lists_every_chapter() {
        assert_eq!(search(" · "), [0, 1, 2, 3]);
    }

    #[test]
    fn words_match_parts_titles_and_openings_whatever_their_case_and_accents() {
        assert_eq!(search("CAFE"), [0]);
        assert_eq!(search("war miller's"), [2]);
        assert_eq!(search("epil"), [3]);
        assert_eq!(search("body"), [1]);
        assert_eq!(search("dragon"), [0; 0]);
    }

    #[test]
    fn digits_find_unnumbered_chapters_by_their_place() {
        let chapters = ["Dawn", "Noon", "Dusk"].map(|title| ChapterManifest {
            title: title.into(),
            part: None,
            opening: None,
            passages: 1,
        });
        assert_eq!(search_chapters(&chapters, "2"), [1]);
    }

    #[test]
    fn digits_find_roman_numerals_in_order() {
        assert_eq!(search("14"), [2]);
        assert_eq!(search("2 5"), [0]);
        assert_eq!(search("5 2"), [1]);
        assert_eq!(search("1"), [2, 3]);
    }
}
