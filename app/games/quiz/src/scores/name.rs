//! The name that a player puts on a board.

use std::fmt;

use oracle_epub::unicode::{nfc, nfd};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

/// A tidy name: 1 to [`Name::MAX_CHARS`] characters, single spaces, and nothing that steers a terminal or the
/// direction of the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NameError {
    Empty,
    TooLong,
    Control,
}

impl Worded for NameError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("name-empty", most = Name::MAX_CHARS),
            Self::TooLong => msg!("name-too-long", most = Name::MAX_CHARS),
            Self::Control => msg!("name-control"),
        }
    }
}

impl Name {
    pub const MAX_CHARS: usize = 20;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().any(steers_display) {
            return Err(NameError::Control);
        }
        if name.chars().all(|c| c == ' ' || is_invisible(c)) {
            return Err(NameError::Empty);
        }
        // Count in composed form (NFC), so that an accent has the same length however the keyboard sends it.
        if nfc(&name).chars().nth(Self::MAX_CHARS).is_some() {
            return Err(NameError::TooLong);
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A key that is equal for two spellings of one name. The store keeps it, so changing it needs a migration.
    pub fn key(&self) -> String {
        let visible = self.0.chars().filter(|&c| !is_invisible(c));
        // Down, up and down again also joins the letters that have two small forms: ẞ, ß and ss; ς and σ.
        let folded: String =
            visible.flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect();
        nfd(&folded).into_owned()
    }
}

/// Control codes, direction overrides, and zero-width characters that no script needs.
pub fn steers_display(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Joiners, selectors, tags and fillers. Emoji and several scripts need them, but they make no name by themselves.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0000}'..='\u{e01ef}')
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Self, NameError> {
        Self::new(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(typed: &str) -> String {
        Name::new(typed).unwrap().key()
    }

    #[test]
    fn white_space_is_trimmed_and_collapsed() {
        assert_eq!(Name::new(" \u{a0}Ada \t\n L\u{3000}").unwrap().as_str(), "Ada L");
    }

    #[test]
    fn length_counts_characters_of_any_script() {
        assert!(Name::new(&"é語".repeat(10)).is_ok());
        assert!(Name::new(&"e\u{301}".repeat(20)).is_ok());
        assert_eq!(Name::new(&"x".repeat(21)), Err(NameError::TooLong));
    }

    #[test]
    fn a_name_with_nothing_to_see_is_empty() {
        for typed in ["", " \t ", "\u{200d}", "\u{3164} \u{2800}"] {
            assert_eq!(Name::new(typed), Err(NameError::Empty), "{typed:?}");
        }
    }

    #[test]
    fn control_characters_are_refused() {
        for typed in ["a\u{7}b", "a\0", "\u{1b}[2J", "a\u{9b}b", "a\u{202e}b", "a\u{2066}b", "a\u{200b}b"] {
            assert_eq!(Name::new(typed), Err(NameError::Control), "{typed:?}");
        }
    }

    #[test]
    fn joiners_in_emoji_and_persian_are_kept() {
        for typed in ["👩\u{200d}🚀", "علی\u{200c}رضا", "❤\u{fe0f}"] {
            assert_eq!(Name::new(typed).unwrap().as_str(), typed);
        }
    }

    #[test]
    fn letter_case_and_encoding_do_not_make_a_new_name() {
        for (one, other) in [("Zoë", "ZOE\u{308}"), ("Weiß", "WEISS"), ("οδος", "ΟΔΟΣ"), ("Ada", "A\u{200d}da")]
        {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }
}
