//! How characters compare: case, accents and their order in the alphabet.

use oracle_epub::unicode::nfd;

use super::Kind;

/// Keyboards differ in the quotes that they type.
pub(super) fn straighten(c: char) -> char {
    match c {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        _ => c,
    }
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

pub(super) fn same(a: char, b: char, case_sensitive: bool) -> bool {
    let (a, b) = (straighten(a), straighten(b));
    // The capitals of `ς` and `ı` don't lead back to them.
    let is_capital_of = |capital, small: char| small.to_uppercase().eq([capital]);
    a == b || (!case_sensitive && (lower(a) == lower(b) || is_capital_of(a, b) || is_capital_of(b, a)))
}

/// The lower-case form, with the diacritics taken off if it is a Latin letter.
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
        base @ ('a'..='z' | 'æ') => base,
        _ => small,
    }
}

/// Where a character stands in the alphabet.
pub(super) fn rank(c: char) -> char {
    match bare(straighten(c)) {
        'æ' => 'a',
        'œ' => 'o',
        'ß' => 's',
        other => other,
    }
}

/// Whether a character is shown rather than hunted for.
pub(super) fn is_given(c: char) -> bool {
    c == 'ß' || !straighten(c).is_alphanumeric()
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
