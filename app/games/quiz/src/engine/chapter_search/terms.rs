//! Cuts titles, and what was typed, into words and numbers.

use std::borrow::Cow;

use oracle_epub::unicode::{is_combining_mark, nfd};
use oracle_epub::{leading_number, roman};

/// Chinese, Japanese and Korean write one of these before a number, with no space on either side: "第2部第5章".
const NUMBER_SIGNS: [char; 4] = ['第', '巻', '卷', '제'];

/// A word, or a number of any length: "twenty-one" is one term.
pub struct Term {
    /// As [`plain`] writes it.
    pub text: String,
    pub number: Option<u32>,
    /// "Second" or "2nd", which stands before the word for what it counts.
    pub is_ordinal: bool,
}

impl Term {
    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether this is a number in words, which may well be meant as words.
    pub fn is_spelled(&self) -> bool {
        self.number.is_some() && !self.is_digits() && roman(&self.text).is_none()
    }
}

pub fn terms(mut text: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        if text.is_empty() {
            return terms;
        }
        // "I’ll" and "L’Homme" hold no number.
        let number = leading_number(text.strip_prefix(NUMBER_SIGNS).unwrap_or(text))
            .filter(|number| !number.rest.starts_with(is_apostrophe));
        let rest = number.map_or_else(|| after_word(text), |number| number.rest);
        terms.push(Term {
            text: plain(text.strip_suffix(rest).unwrap_or(text)),
            number: number.map(|it| it.value),
            is_ordinal: number.is_some_and(|it| it.is_ordinal),
        });
        text = rest;
    }
}

fn after_word(text: &str) -> &str {
    let is_in_word = |c: char| c.is_alphanumeric() || is_apostrophe(c) || !c.is_ascii() && is_combining_mark(c);
    let mut characters = text.chars();
    characters.next();
    characters.as_str().trim_start_matches(|c| is_in_word(c) && !NUMBER_SIGNS.contains(&c))
}

/// In lower case, without accents and apostrophes, and with one space between words.
pub fn plain(text: &str) -> String {
    // In a browser, `nfd` is a call into JavaScript, which a curly quote or a dot between names shouldn't cost.
    let has_accents = text.chars().any(|c| !c.is_ascii() && !matches!(c, '·' | '‐'..='…'));
    let text = if has_accents { nfd(text) } else { Cow::Borrowed(text) };
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            'a'..='z' | 'A'..='Z' | '0'..='9' => plain.push(c.to_ascii_lowercase()),
            _ if is_apostrophe(c) || !c.is_ascii() && is_combining_mark(c) => {}
            _ if c.is_alphanumeric() => plain.extend(c.to_lowercase()),
            _ if plain.is_empty() || plain.ends_with(' ') => {}
            _ => plain.push(' '),
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

pub(crate) fn plain_words(text: &str) -> Vec<String> {
    plain(text).split_terminator(' ').map(str::to_owned).collect()
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}
