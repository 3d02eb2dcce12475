//! Numbers as headings write them: in digits, Roman numerals, words or kanji.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Digits,
    Roman,
    Cardinal,
    Ordinal,
    Kanji,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub style: Style,
}

/// The number that `text` opens with, and the text after it.
pub fn leading(text: &str) -> Option<(Number, &str)> {
    let (word, rest) = split_word(text);
    if let Some(found) = digits(word).map(|number| (number, rest)).or_else(|| kanji(text)) {
        return Some(found);
    }
    if let Some(value) = roman(word) {
        return Some((Number { value, style: Style::Roman }, rest));
    }
    let (mut number, mut rest) = (spelled(&fold(word))?, rest);
    while let Some((next, after)) = next_spelled(rest) {
        let value = match (number.value, next.value) {
            (4, 20) | (1..=9, 100) if number.style == Style::Cardinal => number.value * next.value,
            // French counts on from sixty and eighty to nineteen.
            (60 | 80, 1..=19) | (100 | 200 | 300, 1..=99) => number.value + next.value,
            (tens, 1..=9) if tens % 10 == 0 && tens > 0 => number.value + next.value,
            _ => break,
        };
        (number, rest) = (Number { value, style: next.style }, after);
    }
    Some((number, rest))
}

/// The letters and digits that `text` opens with, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    // Most lines of speech start with a curly quote, and Unicode's tables are slow to search.
    text.split_at(text.find(|it: char| matches!(it, '‐'..='…') || !it.is_alphanumeric()).unwrap_or(text.len()))
}

fn next_spelled(text: &str) -> Option<(Number, &str)> {
    let (mut word, mut rest) = split_word(text.strip_prefix([' ', '-', '‐', '‑'])?);
    if matches!(fold(word).as_str(), "and" | "et" | "y") {
        (word, rest) = split_word(rest.strip_prefix([' ', '-'])?);
    }
    Some((spelled(&fold(word))?, rest))
}

/// "12", "１２" or "12th". Four digits are a year more often than a chapter, but serials do get that far.
fn digits(word: &str) -> Option<Number> {
    let digit = |it: char| it.to_digit(10).or_else(|| ('０'..='９').contains(&it).then(|| it as u32 - '０' as u32));
    let (number, ending) = word.split_at(word.find(|it| digit(it).is_none()).unwrap_or(word.len()));
    let style = match ending {
        "" => Style::Digits,
        "st" | "nd" | "rd" | "th" | "er" | "re" | "e" | "ère" | "ème" | "º" | "ª" => Style::Ordinal,
        _ => return None,
    };
    let value = || number.chars().filter_map(digit).fold(0, |value, digit| value * 10 + digit);
    (1..=4).contains(&number.chars().count()).then(|| Number { value: value(), style })
}

/// Only numerals in their proper form count, up to 399, so that "mix" and "civil" stay words.
pub fn roman(word: &str) -> Option<u32> {
    const PLACES: [(u32, &[&str]); 3] = [
        (100, &["C", "CC", "CCC"]),
        (10, &["X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"]),
        (1, &["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]),
    ];
    let mut characters = word.chars();
    if let (Some(numeral @ 'Ⅰ'..='Ⅻ'), None) = (characters.next(), characters.next()) {
        return Some(numeral as u32 - 'Ⅰ' as u32 + 1);
    }
    if word.contains(char::is_lowercase) && word.contains(char::is_uppercase) {
        return None;
    }
    // Russian typists use their own look-alike for X.
    let upper = word.to_ascii_uppercase().replace('Х', "X");
    let (mut value, mut rest) = (0, upper.as_str());
    for (place, numerals) in PLACES {
        let found = (1..).zip(numerals).filter_map(|(digit, it)| Some((digit, rest.strip_prefix(it)?)));
        if let Some((digit, after)) = found.min_by_key(|(_, after)| after.len()) {
            (value, rest) = (value + digit * place, after);
        }
    }
    (value > 0 && rest.is_empty()).then_some(value)
}

/// A run of kanji numerals or digits, which needs no space after it: "十三" or "一〇".
pub fn kanji(text: &str) -> Option<(Number, &str)> {
    const DIGITS: [&str; 4] = ["〇一二三四五六七八九", "零壱弐参肆伍陸漆捌玖", "0123456789", "０１２３４５６７８９"];
    if text.starts_with(|it: char| it.is_ascii_alphabetic()) {
        return None;
    }
    let (mut total, mut digits, mut rest) = (0, 0, text);
    for character in text.chars().take(6) {
        let digit = DIGITS.iter().find_map(|row| (0..).zip(row.chars()).find(|(_, it)| *it == character));
        match (character, digit) {
            ('十' | '拾', _) => (total, digits) = (total + digits.max(1) * 10, 0),
            ('百', _) => (total, digits) = (total + digits.max(1) * 100, 0),
            (_, Some((digit, _))) => digits = digits * 10 + digit,
            _ => break,
        }
        rest = rest.strip_prefix(character)?;
    }
    let is_japanese = text.starts_with(super::is_japanese) || rest.starts_with(super::is_japanese);
    (rest.len() < text.len() && is_japanese).then_some((Number { value: total + digits, style: Style::Kanji }, rest))
}

/// Each row counts from 1 to 20, then by tens to 100. A slash parts spellings, and a dash holds a place.
const CARDINALS: [&str; 5] = [
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen \
     eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred",
    "un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize - - - vingt/vingts \
     trente quarante cinquante soixante septante huitante nonante cent",
    "eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn \
     achtzehn neunzehn zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig hundert",
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete \
     dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento",
    "один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать \
     пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорок пятьдесят шестьдесят \
     семьдесят восемьдесят девяносто сто",
];

/// Stems in rows as above, and the endings that they take.
const ORDINALS: [(&str, &[&str]); 6] = [
    (
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth \
         fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth \
         seventieth eightieth ninetieth hundredth",
        &[""],
    ),
    ("premier second", &["", "e"]),
    (
        "un deux trois quatr cinqu six sept huit neuv dix onz douz treiz quatorz quinz seiz - - - vingt trent quarant \
         cinquant soixant - - - cent",
        &["ieme"],
    ),
    (
        "erst zweit dritt viert funft sechst siebt/siebent acht neunt zehnt elft zwolft dreizehnt vierzehnt funfzehnt \
         sechzehnt siebzehnt achtzehnt neunzehnt zwanzigst dreissigst vierzigst funfzigst sechzigst siebzigst \
         achtzigst neunzigst hundertst",
        &["e", "er", "es"],
    ),
    (
        "primer segund tercer cuart quint sext septim octav noven decim undecim duodecim - - - - - - - vigesim \
         trigesim cuadragesim quincuagesim",
        &["o", "a", ""],
    ),
    (
        "перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат четырнадцат пятнадцат \
         шестнадцат семнадцат восемнадцат девятнадцат двадцат тридцат сороков пятидесят шестидесят семидесят \
         восьмидесят девяност сот",
        &["ая", "ый", "ой", "ое", "ья", "ий", "ье"],
    ),
];

/// The value of one folded word.
fn spelled(word: &str) -> Option<Number> {
    simple(word).or_else(|| {
        let add = |value, number: Number| Number { value: value + number.value, ..number };
        if let Some((ones, tens)) = word.split_once("und") {
            let ones = if ones == "ein" { Some(1) } else { simple(ones).map(|it| it.value) };
            if let Some((ones, tens)) = ones.zip(simple(tens)) {
                return Some(add(ones, tens));
            }
        }
        let prefixes = [("veinti", 20), ("decimo", 10), ("decim", 10), ("vigesimo", 20)];
        prefixes.iter().find_map(|&(prefix, tens)| Some(add(tens, simple(word.strip_prefix(prefix)?)?)))
    })
}

static WORDS: LazyLock<BTreeMap<String, Number>> = LazyLock::new(|| {
    let cardinals = CARDINALS.iter().map(|row| (*row, &[""][..], Style::Cardinal));
    let ordinals = ORDINALS.iter().map(|&(row, endings)| (row, endings, Style::Ordinal));
    let mut words = BTreeMap::new();
    for (row, endings, style) in cardinals.chain(ordinals) {
        for (value, stems) in (1..=20).chain((30..=100).step_by(10)).zip(row.split(' ')) {
            for word in stems.split('/').flat_map(|stem| endings.iter().map(move |ending| [stem, ending].concat())) {
                words.entry(word).or_insert(Number { value, style });
            }
        }
    }
    words
});

fn simple(word: &str) -> Option<Number> {
    WORDS.get(word).copied()
}
