//! How characters compare: case and accents.

use oracle_epub::unicode::{is_combining_mark, nfd};

use super::Kind;

/// Keyboards differ in the quotes that they type.
pub(super) fn straighten(c: char) -> char {
    match c {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        _ => c,
    }
}

pub(super) fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

pub(super) fn same(a: char, b: char, case_sensitive: bool) -> bool {
    let (a, b) = (straighten(a), straighten(b));
    // The capitals of `ς` and `ı` don't lead back to them.
    let is_capital_of = |capital, small: char| small.to_uppercase().eq([capital]);
    a == b || (!case_sensitive && (lower(a) == lower(b) || is_capital_of(a, b) || is_capital_of(b, a)))
}

/// The lower-case form, without accents, and not in the shape that it has at the end of a word. The marks of `й`
/// and `ї` make other letters, and stay.
pub(super) fn bare(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    let small = lower(c);
    let base = nfd(small.encode_utf8(&mut [0; 4])).chars().next();
    match base.unwrap_or(small) {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        'ŧ' => 't',
        'ı' => 'i',
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        base @ ('a'..='z' | 'æ' | 'α'..='ω' | 'е' | 'ا') => base,
        _ => small,
    }
}

/// The plain letter that a character is a form of.
pub(super) fn base(c: char) -> char {
    match bare(straighten(c)) {
        'æ' => 'a',
        'œ' => 'o',
        'ß' => 's',
        other => other,
    }
}

/// Whether a character is shown rather than hunted for.
pub(super) fn is_given(c: char) -> bool {
    let is_vowel_point = is_combining_mark(c) && ('\u{590}'..='\u{6ff}').contains(&c);
    c == 'ß' || is_vowel_point || !straighten(c).is_alphanumeric()
}

/// Whether the text's letters take their shapes from each other, as in Arabic and the scripts of India, and so can't
/// be drawn one by one.
pub fn must_stay_joined(text: &str) -> bool {
    text.chars().any(|c| ('\u{600}'..='\u{dff}').contains(&c) || is_combining_mark(c))
}

/// The language without its region, in lower case: `fr` for `fr-CA`.
pub(super) fn primary_language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase()
}

/// The characters of a language that a player's keyboard may lack. They never depend on the answer.
pub fn special_letters(language: &str, kind: Kind, case_sensitive: bool) -> Vec<char> {
    let small = match primary_language(language).as_str() {
        "ca" => "àçèéíïòóúü·",
        "cs" => "áčďéěíňóřšťúůýž",
        "cy" => "âêîôûŵŷ",
        "da" | "nb" | "nn" | "no" => "æøåé",
        "de" => "äöüß",
        "eo" => "ĉĝĥĵŝŭ",
        "es" => "áéíñóúü¿¡",
        "et" => "äõöüšž",
        "fi" | "sv" => "åäöé",
        "fr" => "éèêëàâçîïôùûüÿœæ«»",
        "ga" => "áéíóú",
        "bs" | "hr" | "sl" => "čćđšž",
        "hu" => "áéíóöőúüű",
        "is" => "áðéíóúýþæö",
        "it" => "àèéìòù",
        "lt" => "ąčęėįšųūž",
        "lv" => "āčēģīķļņšūž",
        "nl" => "éèëïöü",
        "pl" => "ąćęłńóśźż",
        "pt" => "áàâãçéêíóôõú",
        "ro" => "ăâîșț",
        "sk" => "áäčďéíĺľňóôŕšťúýž",
        "tr" => "çğıöşü",
        _ => "",
    };
    let capitals = small.chars().filter(|c| c.is_lowercase()).flat_map(char::to_uppercase).filter(|c| !c.is_ascii());
    match kind {
        Kind::Wordle => capitals.collect(),
        Kind::Sentences if case_sensitive => small.chars().chain(capitals).collect(),
        Kind::Sentences => small.chars().collect(),
    }
}
