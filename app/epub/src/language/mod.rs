//! All that the reader knows of English, French, German, Spanish, Russian and Japanese.
//!
//! Books often declare the wrong language, so every list is tried on every book. The declared language decides only how
//! labels are written.

pub mod casing;
pub mod numbers;
pub mod shop_talk;
pub mod titles;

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

/// Text in the form that the word lists have: lower case, no accents, and one space for each run of punctuation.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii_alphanumeric() {
            folded.push(character.to_ascii_lowercase());
            continue;
        }
        let lower = if character.is_ascii() { character } else { character.to_lowercase().next().unwrap_or(character) };
        match lower {
            'à' | 'á' | 'â' | 'ä' => folded.push('a'),
            'è' | 'é' | 'ê' | 'ë' => folded.push('e'),
            'í' | 'î' | 'ï' => folded.push('i'),
            'ó' | 'ô' | 'ö' => folded.push('o'),
            'ù' | 'ú' | 'û' | 'ü' => folded.push('u'),
            'ç' => folded.push('c'),
            'ñ' => folded.push('n'),
            'ё' => folded.push('е'),
            'ß' => folded.push_str("ss"),
            'œ' => folded.push_str("oe"),
            lower if lower.is_alphanumeric() => folded.push(lower),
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

/// Kana and kanji, which are written without spaces.
pub fn is_japanese(character: char) -> bool {
    matches!(character, '\u{3005}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}')
}
