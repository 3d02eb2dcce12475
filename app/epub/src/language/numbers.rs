//! Numbers as headings write them: in digits, Roman numerals, words or kanji.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::counting_words::Counting;
use super::{fold, is_cjk, is_in_a_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Digits,
    Roman,
    Cardinal,
    Ordinal,
    Kanji,
    /// "2.5", which stands after its whole number and doesn't count.
    Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub style: Style,
}

/// The number that `text` opens with, and the text after it. `countings` are further languages that it may be in.
pub fn leading<'a>(text: &'a str, countings: &[&Counting]) -> Option<(Number, &'a str)> {
    let spelled = |word: &str| {
        let word = fold(word);
        countings.iter().find_map(|counting| spelled_in(counting, &word)).or_else(|| spelled(&word))
    };
    let (word, rest) = split_word(text);
    if let Some(found) = digits(word).map(|number| (number, rest)).or_else(|| kanji(text)) {
        return Some(found);
    }
    if let Some(value) = roman(word) {
        return Some((Number { value, style: Style::Roman }, rest));
    }
    let (mut number, mut rest) = (spelled(word)?, rest);
    while let Some((next, after)) = next_word(rest).and_then(|(word, after)| Some((spelled(word)?, after))) {
        let value = match (number.value, next.value) {
            (4, 20) | (1..=9, 100) if number.style == Style::Cardinal => number.value * next.value,
            // Arabic and Hebrew say "second ten".
            (1..=9, 10) if (number.style, next.style) == (Style::Ordinal, Style::Ordinal) => number.value + 10,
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
    text.split_at(text.find(|it| !is_in_a_word(it)).unwrap_or(text.len()))
}

/// The word that may go on with a number, past an "and".
fn next_word(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text.strip_prefix([' ', '-', '‐', '‑'])?);
    if matches!(fold(word).as_str(), "and" | "et" | "y" | "e") {
        return Some(split_word(rest.strip_prefix([' ', '-'])?));
    }
    Some((word, rest))
}

/// The value of a decimal digit, in the scripts of Europe, the Middle East, India and East Asia.
pub fn digit(character: char) -> Option<u32> {
    const ZEROS: [char; 14] = ['０', '٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐', '၀'];
    if character.is_ascii() {
        return character.to_digit(10);
    }
    ZEROS.iter().find_map(|zero| u32::from(character).checked_sub(u32::from(*zero)).filter(|value| *value < 10))
}

/// "12", "१२" or "12th". Four digits are a year more often than a chapter, but serials do get that far.
pub fn digits(word: &str) -> Option<Number> {
    let (number, ending) = word.split_at(word.find(|it| digit(it).is_none()).unwrap_or(word.len()));
    let style = match ending {
        "" => Style::Digits,
        "st" | "nd" | "rd" | "th" | "er" | "re" | "e" | "ère" | "ème" | "º" | "ª" | "ο" => Style::Ordinal,
        "½" | "a" | "b" | "c" | "A" | "B" | "C" | "bis" => Style::Fraction,
        _ => return None,
    };
    let value = || number.chars().filter_map(digit).fold(0, |value, digit| value * 10 + digit);
    (1..=4).contains(&number.chars().count()).then(|| Number { value: value(), style })
}

/// The text after the ".5", "-2" or " ½" that `rest` opens with, which follows a whole number.
pub fn after_fraction(rest: &str) -> Option<&str> {
    if let Some(after) = [" ½", " 1/2", " bis"].iter().find_map(|half| rest.strip_prefix(half)) {
        return Some(after).filter(|after| !after.starts_with(is_in_a_word));
    }
    let (decimals, after) = split_word(rest.strip_prefix(['.', ',', '-', '．'])?);
    digits(decimals).filter(|number| number.value < 100 && number.style == Style::Digits).map(|_| after)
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
    const DIGITS: [&str; 5] =
        ["〇一二三四五六七八九", "○壹两叁肆伍陆柒捌玖", "零壱弐参肆伍陸漆捌玖", "0123456789", "０１２３４５６７８９"];
    if text.starts_with(|it: char| it.is_ascii_alphabetic()) {
        return None;
    }
    let (mut total, mut digits, mut rest) = (0, 0, text);
    for character in text.chars().take(8) {
        let digit = DIGITS.iter().find_map(|row| (0..).zip(row.chars()).find(|(_, it)| *it == character));
        match (character, digit) {
            ('十' | '拾', _) => (total, digits) = (total + digits.max(1) * 10, 0),
            ('百', _) => (total, digits) = (total + digits.max(1) * 100, 0),
            ('千', _) => (total, digits) = (total + digits.clamp(1, 9) * 1000, 0),
            (_, Some((digit, _))) => digits = digits * 10 + digit,
            _ => break,
        }
        rest = rest.strip_prefix(character)?;
    }
    let is_in_its_script = text.starts_with(is_cjk) || rest.starts_with(is_cjk);
    (rest.len() < text.len() && is_in_its_script)
        .then_some((Number { value: total + digits, style: Style::Kanji }, rest))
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

fn row_values() -> impl Iterator<Item = u32> {
    (1..=20).chain((30..=100).step_by(10))
}

fn spelled_in(counting: &Counting, word: &str) -> Option<Number> {
    let find = |(row, endings): (&str, &[&str]), style| {
        let fits = |stem: &str| !stem.is_empty() && word.strip_prefix(stem).is_some_and(|end| endings.contains(&end));
        let (value, _) = row_values().zip(row.split(' ')).find(|(_, stems)| stems.split('/').any(fits))?;
        Some(Number { value, style })
    };
    find((counting.cardinals, &[""]), Style::Cardinal).or_else(|| find(counting.ordinals, Style::Ordinal))
}

/// The value of one folded word, in the languages whose numbers are read even where they stand alone.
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
        for (value, stems) in row_values().zip(row.split(' ')) {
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
