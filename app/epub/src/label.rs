//! Takes a title such as "CHAPTER IV. THE FERRY." apart, and writes it as a person would.

use crate::language::numbers::{self, Number, Style, split_word};
use crate::language::{Language, casing, is_cjk, units};
use crate::text;

/// What a numbered title counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Volume,
    Book,
    Part,
    Section,
    Chapter,
    /// Letters, cantos and scenes, which a book may count beside its chapters.
    Piece,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The whole title, tidied.
    pub text: String,
    /// `None` for a bare number, or no number.
    pub unit: Option<Unit>,
    pub number: Option<Number>,
    /// The number with its word: "Chapter IV".
    pub designation: String,
    /// The rest: "The Ferry".
    pub name: String,
}

impl Label {
    pub fn parse(written: &str) -> Self {
        let label = Self::parse_once(&tidy(written));
        // "1. Chapter One", or "Chapter 3: 3. The Ferry".
        let Some(outer) = label.number.filter(|_| !label.is_part()) else { return label };
        let inner = Self::parse_once(&label.name);
        match inner.number {
            Some(_) if label.unit.is_none() && inner.unit.is_some() && inner.is_surely_numbered() => inner,
            Some(it) if it.value == outer.value && (inner.is_surely_numbered() || inner.name.is_empty()) => {
                label.with_name(&inner.name)
            }
            _ => label,
        }
    }

    fn parse_once(text: &str) -> Self {
        let Some((unit, number, rest)) = designation(text) else { return Self::named(text) };
        let designation = text.strip_suffix(rest).unwrap_or_default().trim().to_owned();
        let name = rest.trim_start_matches(is_separator).replace('\n', " ");
        let label = Self { text: text.replace('\n', " "), unit, number: Some(number), designation, name };
        // A line of its own sets a bare number off as a colon does.
        let has_own_line =
            unit.is_none() && rest.starts_with('\n') && matches!(number.style, Style::Digits | Style::Roman);
        if has_own_line { label.with_name(&label.name) } else { label }
    }

    /// A title that has no number, whatever it looks like.
    pub fn named(text: &str) -> Self {
        let text = text.replace('\n', " ");
        Self { name: text.clone(), text, ..Self::default() }
    }

    pub fn with_name(&self, name: &str) -> Self {
        let text = if name.is_empty() { self.designation.clone() } else { format!("{}: {name}", self.designation) };
        Self { text, name: name.to_owned(), ..self.clone() }
    }

    pub fn value(&self) -> Option<u32> {
        self.number.map(|number| number.value)
    }

    /// Whether the count starts here. "1.5" comes after the start.
    pub fn is_first(&self) -> bool {
        self.number.is_some_and(|number| number.value == 1 && number.style != Style::Fraction)
    }

    /// "2.5: The Letter", with or without a word for chapter.
    pub fn is_fractional(&self) -> bool {
        let (word, rest) = split_word(&self.text);
        let is_bare = |number: Number| number.style == Style::Fraction || numbers::after_fraction(rest).is_some();
        self.number.is_some_and(|it| it.style == Style::Fraction) || numbers::digits(word).is_some_and(is_bare)
    }

    pub fn is_part(&self) -> bool {
        self.unit.is_some_and(|unit| unit < Unit::Chapter)
    }

    pub fn is_numbered_chapter(&self) -> bool {
        self.number.is_some() && !self.is_part()
    }

    /// Numbered, and called a chapter.
    pub fn says_chapter(&self) -> bool {
        self.unit.is_some_and(|unit| unit >= Unit::Chapter)
    }

    pub fn is_number_only(&self) -> bool {
        self.number.is_some() && self.name.is_empty()
    }

    /// Whether its number stands alone, or has a stop or a dash after it.
    pub fn is_set_off(&self) -> bool {
        let after = self.text.get(self.designation.len()..).unwrap_or_default().trim_start();
        after.is_empty() || after.starts_with(is_separator)
    }

    /// The "Golygfa 2" of a title that counts in a word which no table has.
    pub fn unknown_designation(&self) -> Option<&str> {
        let (word, rest) = split_word(&self.text);
        let (numeral, rest) = split_word(rest.strip_prefix(' ').filter(|_| !word.is_empty())?);
        let is_number = numbers::digits(numeral).is_some() || numbers::roman(numeral).is_some();
        let is_set_off = rest.trim_start().chars().next().is_none_or(is_separator);
        self.text.strip_suffix(rest).filter(|_| is_number && is_set_off)
    }

    /// False for "One Summer Night", "1984" and "L. Frank Baum", which only their neighbours can show to be numbered.
    pub fn is_surely_numbered(&self) -> bool {
        let is_set_off = self.is_set_off();
        self.number.is_some_and(|Number { value, style }| match style {
            _ if self.unit.is_some() => true,
            Style::Digits => is_set_off && value < 500,
            Style::Roman => is_set_off && value < 50,
            Style::Kanji => self.name.is_empty(),
            Style::Cardinal | Style::Ordinal | Style::Fraction => false,
        })
    }

    /// `prose` is some of the text under the title, which shows how its words are spelled.
    pub fn write(&self, language: Language, prose: &str) -> String {
        let name = casing::calm(&self.name, language, prose);
        let Some(number) = self.number else { return name };
        let designation = self.write_designation(language);
        match (self.unit, number.style) {
            (None, Style::Digits | Style::Roman | Style::Cardinal) if name.is_empty() && number.value < 1000 => {
                language.chapter(&designation)
            }
            _ if name.is_empty() => designation,
            // "Book One of the Saga".
            _ if name.starts_with(char::is_lowercase) || designation.contains(is_cjk) => {
                format!("{designation} {name}")
            }
            (None, Style::Digits) => format!("{designation}. {name}"),
            // "Part I · I. The Ferry" would stutter.
            (None, Style::Roman) => format!("{}: {name}", language.chapter(&designation)),
            _ => format!("{designation}: {name}"),
        }
    }

    pub fn write_designation(&self, language: Language) -> String {
        let is_roman = self.number.is_some_and(|number| number.style == Style::Roman);
        let Some((unit, numeral)) = self.designation.rsplit_once(' ').filter(|_| is_roman) else {
            return casing::capitalise(&casing::calm(&self.designation, language, ""));
        };
        format!("{} {}", casing::capitalise(&casing::calm(unit, language, "")), numeral.to_uppercase())
    }
}

/// A quick test, which spares parsing each short paragraph of a book as a title.
pub fn may_be_numbered(text: &str) -> bool {
    let (word, rest) = split_word(text);
    let (second, _) = split_word(rest.trim_start_matches(['.', ' ']));
    let is_short = text.len() < 24 && rest.len() <= 1;
    let is_counted =
        word.starts_with(|it| is_cjk(it) || numbers::digit(it).is_some()) && cjk_designation(text).is_some();
    let unit = units::of_word;
    !word.is_empty() && (is_short || is_counted || unit(word).is_some() || text.len() < 40 && unit(second).is_some())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ".:;,-‐–—―·•|/)]、．：・".chars().any(|it| it == character)
}

/// The unit and number that `text` opens with, and the text after them.
fn designation(text: &str) -> Option<(Option<Unit>, Number, &str)> {
    if let Some(found) = cjk_designation(text) {
        return Some(found);
    }
    let countings = units::countings(text);
    let (word, rest) = split_word(text);
    // "Chapter12" has lost its space.
    let (word, rest) = word.find(|it| numbers::digit(it).is_some()).map_or((word, rest), |at| text.split_at(at));
    if let Some(unit) = units::of_word(word) {
        let rest = rest.trim_start_matches(['.', ' ', '\n', '#']);
        let (number, rest) = numbers::leading(without_article(rest), &countings)?;
        return Some(match numbers::after_fraction(rest).filter(|_| number.style == Style::Digits) {
            Some(rest) => (Some(unit), Number { style: Style::Fraction, ..number }, rest),
            None => (Some(unit), number, rest),
        });
    }

    let (number, rest) = numbers::leading(without_article(text), &countings)?;
    let (word, after) = split_word(rest.trim_start_matches(['.', ' ']));
    // "Erstes Kapitel" and "3. Kapitel", but not "3. Book of Days" or "The Second Letter".
    let stands_alone = after.trim_start_matches(' ').chars().next().is_none_or(is_separator);
    let is_counted = |unit: &Unit| match number.style {
        // "Erste Szene".
        _ if *unit == Unit::Piece => number.style == Style::Ordinal && stands_alone && without_article(text) == text,
        // "3. Tom" is named for a character.
        Style::Digits => stands_alone && !matches!(word, "Tom" | "TOM" | "Del" | "DEL"),
        Style::Roman => stands_alone && (*unit == Unit::Chapter || word.starts_with(char::is_lowercase)),
        style => style == Style::Ordinal,
    };
    match units::of_word(word).filter(is_counted) {
        Some(unit) => Some((Some(unit), number, after)),
        _ if number.style == Style::Fraction => None,
        _ if number.style == Style::Ordinal && !rest.is_empty() || without_article(text) != text => None,
        // "3.2 Methods", "10,000 Leagues", "I'll Wait" and "Two-Face".
        _ if rest.starts_with(['\'', '’']) || is_joined(rest, number.style) => None,
        _ if number.style == Style::Kanji && rest.starts_with(char::is_alphanumeric) => None,
        _ => Some((None, number, rest)),
    }
}

fn is_joined(rest: &str, style: Style) -> bool {
    let mut characters = rest.chars();
    match (characters.next(), characters.next()) {
        (Some('.' | ',' | ':' | '/' | '-' | '–'), Some('0'..='9')) => true,
        (Some('-'), Some(next)) => next.is_alphabetic() && style != Style::Digits,
        _ => false,
    }
}

fn without_article(text: &str) -> &str {
    text.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("the ")).map_or(text, |(_, rest)| rest)
}

/// "第三章", "제3화", "卷二" or "その二".
fn cjk_designation(text: &str) -> Option<(Option<Unit>, Number, &str)> {
    const PREFIXES: [(&str, Unit); 5] = [
        ("その", Unit::Piece),
        ("其の", Unit::Piece),
        ("卷之", Unit::Volume),
        ("卷", Unit::Volume),
        ("巻", Unit::Volume),
    ];
    if let Some((rest, unit)) = PREFIXES.iter().find_map(|(prefix, unit)| Some((text.strip_prefix(prefix)?, *unit))) {
        return numbers::leading(rest, &[]).map(|(number, rest)| (Some(unit), number, rest));
    }
    let counted = text.strip_prefix(['第', '제']);
    let from_number = counted.unwrap_or(text).trim_start();
    let (number, rest) = numbers::kanji(from_number).or_else(|| {
        let (word, rest) = split_word(from_number);
        let number = numbers::digits(word)?;
        // "第2.5章".
        match rest.strip_prefix(".5") {
            Some(rest) => Some((Number { style: Style::Fraction, ..number }, rest)),
            None => Some((Number { style: Style::Kanji, ..number }, rest)),
        }
    })?;
    let mut rest = rest.trim_start_matches(' ').chars();
    let unit = units::of_counter(rest.next()?)?;
    let rest = rest.as_str().strip_prefix('分').filter(|_| unit == Unit::Part).unwrap_or(rest.as_str());
    // Without 第, "一部の人" is "some people". With it, "第一回合，他输了。" is still a sentence.
    let runs_on = rest.starts_with(char::is_alphanumeric);
    let is_title = !runs_on || text.starts_with('第') && !rest.contains('。');
    is_title.then_some((Some(unit), number, rest))
}

/// Drops note marks, ornaments and a closing full stop, and mends what was escaped twice. Line feeds stay.
fn tidy(written: &str) -> String {
    const MENDED: [(&str, &str); 9] = [
        ("&#39;", "'"),
        ("&apos;", "'"),
        ("&#8217;", "’"),
        ("&rsquo;", "’"),
        ("&quot;", "\""),
        ("&mdash;", "—"),
        ("&nbsp;", " "),
        ("&amp;", "&"),
        ("--", "—"),
    ];
    let mut text = written.to_owned();
    if text.contains(['&', '-']) {
        text = MENDED.iter().fold(text, |text, (wrong, right)| text.replace(wrong, right));
    }
    let mut pieces = text.split('[');
    let mut tidied = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((mark, rest)) if mark.bytes().all(|byte| byte.is_ascii_digit()) => {
                tidied.extend([if tidied.is_empty() { mark } else { "" }, rest]);
            }
            _ => tidied.extend(["[", piece]),
        }
    }
    let is_ornament = |it: char| it.is_whitespace() || "*†‡~•·-–—_§❦".contains(it);
    let mut tidied = tidied.trim_matches(is_ornament).trim_end_matches([',', ':', ';']).to_owned();
    let last_word = tidied.rsplit([' ', '\n']).next().unwrap_or_default();
    if last_word.ends_with('.') && last_word.matches('.').count() == 1 && !tidied.ends_with(" .") {
        tidied.pop();
    }
    text::trim_end(&mut tidied);
    tidied
}
