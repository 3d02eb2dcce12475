//! All that the reader knows of languages. The words are in `counting_words`, `title_words` and `phrases`.
//!
//! Books often declare the wrong language, so every list is tried on every book. The declared language decides only how
//! labels are written.

pub mod casing;
mod counting_words;
pub mod numbers;
pub mod phrases;
pub mod shop_talk;
mod title_words;
pub mod titles;
pub mod units;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    German,
    Spanish,
    Russian,
    Japanese,
    Other,
}

impl Language {
    pub fn from_code(code: Option<&str>) -> Self {
        match code.and_then(|code| code.split(['-', '_']).next()).unwrap_or("en").to_ascii_lowercase().as_str() {
            "en" | "eng" | "english" => Self::English,
            "fr" | "fra" | "fre" => Self::French,
            "de" | "deu" | "ger" => Self::German,
            "es" | "spa" => Self::Spanish,
            "ru" | "rus" => Self::Russian,
            "ja" | "jpn" => Self::Japanese,
            _ => Self::Other,
        }
    }

    /// "Chapter 3" for a chapter that the book calls "3".
    pub fn chapter(self, number: &str) -> String {
        match self {
            Self::English => format!("Chapter {number}"),
            Self::French => format!("Chapitre {number}"),
            Self::German => format!("Kapitel {number}"),
            Self::Spanish => format!("Capítulo {number}"),
            Self::Russian => format!("Глава {number}"),
            Self::Japanese | Self::Other => number.to_owned(),
        }
    }

    /// The name for a part that the book leaves unnamed.
    pub fn part(self, number: usize) -> String {
        match self {
            Self::English | Self::Other => format!("Part {number}"),
            Self::French => format!("Partie {number}"),
            Self::German => format!("Teil {number}"),
            Self::Spanish => format!("Parte {number}"),
            Self::Russian => format!("Часть {number}"),
            Self::Japanese => format!("第{number}部"),
        }
    }

    /// The name for one of several books in one file.
    pub fn volume(self, number: usize) -> String {
        match self {
            Self::English | Self::French | Self::Other => format!("Volume {number}"),
            Self::German => format!("Band {number}"),
            Self::Spanish => format!("Volumen {number}"),
            Self::Russian => format!("Том {number}"),
            Self::Japanese => format!("第{number}巻"),
        }
    }

    /// The name for a stretch of story that the book leaves unnamed.
    pub fn section(self, number: usize) -> String {
        match self {
            Self::English | Self::French | Self::Other => format!("Section {number}"),
            Self::German => format!("Abschnitt {number}"),
            Self::Spanish => format!("Sección {number}"),
            Self::Russian => format!("Раздел {number}"),
            Self::Japanese => format!("第{number}節"),
        }
    }
}

/// "Volume 2", in the language with this code.
pub fn volume_name(code: Option<&str>, number: usize) -> String {
    Language::from_code(code).volume(number)
}

/// Text in the form that the word lists have: lower case, without the accents that typists and capitals drop,
/// and one space for each run of punctuation.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii_alphanumeric() {
            folded.push(character.to_ascii_lowercase());
            continue;
        }
        let lower = if character.is_ascii() { character } else { character.to_lowercase().next().unwrap_or(character) };
        match lower {
            'à' | 'á' | 'â' | 'ä' | 'ã' => folded.push('a'),
            'è' | 'é' | 'ê' | 'ë' => folded.push('e'),
            'ì' | 'í' | 'î' | 'ï' | 'ı' => folded.push('i'),
            'ò' | 'ó' | 'ô' | 'ö' | 'õ' => folded.push('o'),
            'ù' | 'ú' | 'û' | 'ü' => folded.push('u'),
            'ș' => folded.push('ş'),
            'ț' => folded.push('ţ'),
            'ά' => folded.push('α'),
            'έ' => folded.push('ε'),
            'ή' => folded.push('η'),
            'ί' | 'ϊ' => folded.push('ι'),
            'ό' => folded.push('ο'),
            'ύ' => folded.push('υ'),
            'ώ' => folded.push('ω'),
            'ς' => folded.push('σ'),
            'أ' | 'إ' | 'آ' => folded.push('ا'),
            '\u{300}'..='\u{36F}' | '\u{64B}'..='\u{652}' => {}
            'ç' => folded.push('c'),
            'ñ' => folded.push('n'),
            'ё' => folded.push('е'),
            'ß' => folded.push_str("ss"),
            'œ' => folded.push_str("oe"),
            lower if is_in_a_word(lower) => folded.push(lower),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// Only the letters and digits, folded: equal for two spellings of one title.
pub fn squeeze(text: &str) -> String {
    let mut squeezed = fold(text);
    squeezed.retain(|character| character != ' ');
    squeezed
}

/// Whether `folded` is one of the phrases of a list.
pub fn is_listed(list: &str, folded: &str) -> bool {
    list.split(", ").any(|phrase| phrase == folded)
}

/// A letter or a digit, or one of the marks that the scripts of India and Thailand join to letters.
pub fn is_in_a_word(character: char) -> bool {
    match character {
        // Most lines of speech start with a curly quote, and Unicode's tables are slow to search.
        '‐'..='…' | '।' | '॥' => false,
        '\u{900}'..='\u{E4E}' => true,
        _ => character.is_alphanumeric(),
    }
}

/// Kana, Chinese characters and Hangul, of which each is a syllable or a word.
pub fn is_cjk(character: char) -> bool {
    matches!(character, '\u{3005}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}')
}

/// Of a script that puts no spaces between words.
pub fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{E01}'..='\u{E5B}' | '\u{3001}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}')
}

#[cfg(test)]
mod tests {
    use super::phrases::*;
    use super::*;

    #[test]
    fn every_phrase_is_folded() {
        for list in [SHOP_TALK, LEGAL, ANNOUNCEMENTS, NOTE_LABELS, SHORT_NOTE_LABELS, DEDICATING, MONTHS, WORKS] {
            list.split(", ").for_each(|phrase| assert_eq!(fold(phrase), phrase));
        }
    }
}
