//! Rewrites titles that are set in capitals.

use super::numbers::{roman, split_word};
use super::{Language, fold};

const SMALL_ENGLISH_WORDS: [&str; 19] = [
    "a", "an", "and", "as", "at", "but", "by", "for", "from", "in", "into", "nor", "of", "on", "or", "the", "to",
    "upon", "with",
];

const SMALL_GERMAN_WORDS: [&str; 22] = [
    "am", "an", "auf", "aus", "bei", "das", "dem", "den", "der", "des", "die", "ein", "eine", "fur", "im", "in", "mit",
    "und", "vom", "von", "zu", "zum",
];

pub fn is_shouting(title: &str) -> bool {
    let upper = title.chars().filter(|it| it.is_uppercase()).count();
    let lower = title.chars().filter(|it| it.is_lowercase()).count();
    let loud_words = title.split(|it: char| !it.is_alphabetic()).filter(|it| is_loud(it) && roman(it).is_none());
    upper > 1 && lower == 0 || upper > lower && loud_words.filter(|word| word.chars().count() > 3).count() > 1
}

/// English gets title case. Other languages get sentence case, and `prose` shows which of their words are names.
pub fn calm(title: &str, language: Language, prose: &str) -> String {
    if !is_shouting(title) {
        return title.to_owned();
    }
    let mut calmed = String::with_capacity(title.len());
    let mut rest = title;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap, from_word) = rest.split_at(start);
        let (word, after) = split_word(from_word);
        let elided = matches!(gap, "'" | "’") && !calmed.is_empty();
        let after_initial = elided && matches!(calmed.rsplit(' ').next(), Some("O" | "D")) && word.len() > 2;
        let opens = calmed.is_empty() || gap.contains([':', '.', '—', '–', '?', '!', '(', '“', '«', ';']);
        let lower = word.to_lowercase();
        calmed.push_str(gap);
        if !is_loud(word) || is_numeral_or_initials(word) && !elided && (word.len() > 1 || after.starts_with('.')) {
            calmed.push_str(word);
        } else if opens || is_capitalised(&lower, language, prose, after) && (!elided || language != Language::English)
        {
            calmed.push_str(&capitalise(&lower));
        } else {
            calmed.push_str(&if after_initial { capitalise(&lower) } else { lower });
        }
        rest = after;
    }
    calmed + rest
}

pub fn capitalise(word: &str) -> String {
    let mut characters = word.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn is_loud(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}

fn is_numeral_or_initials(word: &str) -> bool {
    let has_no_vowel = word.bytes().all(|byte| byte.is_ascii_uppercase() && !b"AEIOUY".contains(&byte));
    roman(word).is_some() || has_no_vowel && !matches!(word, "MR" | "MRS" | "MS" | "DR" | "ST" | "JR" | "SR" | "CH")
}

fn is_capitalised(word: &str, language: Language, prose: &str, after: &str) -> bool {
    if language == Language::English {
        return !SMALL_ENGLISH_WORDS.contains(&word) || !after.contains(char::is_alphanumeric);
    }
    let stands_in_a_sentence = |word: &str| {
        prose.match_indices(word).any(|(at, _)| {
            let (before, from_word) = prose.split_at(at);
            let follows_a_word =
                before.strip_suffix([' ', '\'', '’']).is_some_and(|it| it.ends_with(char::is_lowercase));
            follows_a_word && split_word(from_word).0 == word
        })
    };
    let is_german_noun = language == Language::German && !SMALL_GERMAN_WORDS.contains(&fold(word).as_str());
    !stands_in_a_sentence(word) && (is_german_noun || stands_in_a_sentence(&capitalise(word)))
}
