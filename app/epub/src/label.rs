//! Takes a title such as "CHAPTER IV. THE FERRY." apart, and writes it as a person would.

use crate::language::numbers::{self, Number, Style, split_word};
use crate::language::{Language, casing, fold, is_japanese};
use crate::text;

/// What a numbered title counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Volume,
    Book,
    Part,
    Section,
    Chapter,
    /// Letters, cantos and staves, which a book may count beside its chapters.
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
        Self { text: text.replace('\n', " "), unit, number: Some(number), designation, name }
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

    /// False for "One Summer Night", "1984" and "L. Frank Baum", which only their neighbours can show to be numbered.
    pub fn is_surely_numbered(&self) -> bool {
        let after = self.text.get(self.designation.len()..).unwrap_or_default().trim_start();
        let is_set_off = after.is_empty() || after.starts_with(is_separator);
        self.number.is_some_and(|Number { value, style }| match style {
            _ if self.unit.is_some() => true,
            Style::Digits => is_set_off && value < 500,
            Style::Roman => is_set_off && value < 50,
            Style::Kanji => after.is_empty(),
            Style::Cardinal | Style::Ordinal => false,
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
            _ if name.starts_with(char::is_lowercase) || designation.contains(is_japanese) => {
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
    let is_short = text.len() < 24 && rest.len() <= 1 || text.starts_with('第');
    !word.is_empty() && (is_short || unit(word).is_some() || text.len() < 40 && unit(second).is_some())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ".:;,-‐–—―·•|/)]、．：・".chars().any(|it| it == character)
}

/// The unit and number that `text` opens with, and the text after them.
fn designation(text: &str) -> Option<(Option<Unit>, Number, &str)> {
    if let Some(found) = japanese_designation(text) {
        return Some(found);
    }
    let (word, rest) = split_word(text);
    // "Chapter12" has lost its space.
    let (word, rest) = word.find(|it: char| it.is_ascii_digit()).map_or((word, rest), |at| text.split_at(at));
    if let Some(unit) = unit(word) {
        let rest = rest.trim_start_matches(['.', ' ', '\n', '#']);
        let (number, rest) = numbers::leading(without_article(rest))?;
        return Some((Some(unit), number, rest));
    }

    let (number, rest) = numbers::leading(without_article(text))?;
    let (word, after) = split_word(rest.trim_start_matches(['.', ' ']));
    // "Erstes Kapitel" and "3. Kapitel", but not "3. Book of Days" or "The Second Letter".
    let stands_alone = after.trim_start_matches(' ').chars().next().is_none_or(is_separator);
    match unit(word).filter(|unit| *unit != Unit::Piece) {
        Some(unit) if number.style == Style::Ordinal || stands_alone && number.style == Style::Digits => {
            Some((Some(unit), number, after))
        }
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

fn unit(word: &str) -> Option<Unit> {
    Some(match fold(word).as_str() {
        "volume" | "vol" | "tome" | "band" | "tomo" | "volumen" | "том" => Unit::Volume,
        "book" | "livre" | "buch" | "libro" | "livro" | "книга" => Unit::Book,
        "part" | "partie" | "teil" | "parte" | "deel" | "часть" | "act" | "phase" => Unit::Part,
        "section" | "abschnitt" | "seccion" | "раздел" => Unit::Section,
        "chapter" | "chap" | "ch" | "chapitre" | "kapitel" | "capitel" | "capitulo" | "capitolo" | "hoofdstuk"
        | "глава" => Unit::Chapter,
        "letter" | "lettre" | "brief" | "carta" | "письмо" | "canto" | "stave" | "episode" | "tratado" => {
            Unit::Piece
        }
        _ => return None,
    })
}

/// "第三章" or "その二".
fn japanese_designation(text: &str) -> Option<(Option<Unit>, Number, &str)> {
    if let Some(rest) = text.strip_prefix("その").or_else(|| text.strip_prefix("其の")) {
        return numbers::leading(rest).map(|(number, rest)| (Some(Unit::Piece), number, rest));
    }
    let (number, rest) = numbers::kanji(text.strip_prefix('第').unwrap_or(text).trim_start())?;
    let mut rest = rest.chars();
    let unit = match rest.next()? {
        '巻' => Unit::Volume,
        '部' | '編' | '篇' => Unit::Part,
        '節' => Unit::Section,
        '章' => Unit::Chapter,
        '話' | '回' | '夜' | '幕' => Unit::Piece,
        _ => return None,
    };
    // Without 第, "一部の人" is "some people".
    let is_counted = text.starts_with('第') || !rest.as_str().starts_with(char::is_alphanumeric);
    is_counted.then_some((Some(unit), number, rest.as_str()))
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
