//! The game's phrases in each language that we have them in.
//!
//! They follow a set's language before the player's, so they can't be in the catalogue, of which a page has only one
//! language. In a phrase, a word that starts with `@` or `:` is filled in, as in an H5P file.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::letters::primary_language;

static ENGLISH: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::read("en", include_str!("en.json")));
/// A new language is a file in this folder, and an entry here.
static OTHERS: LazyLock<Vec<Phrasebook>> = LazyLock::new(|| {
    vec![
        Phrasebook::read("de", include_str!("de.json")),
        Phrasebook::read("es", include_str!("es.json")),
        Phrasebook::read("fr", include_str!("fr.json")),
    ]
});

#[derive(Debug, PartialEq, Eq)]
pub struct Phrasebook {
    pub language: &'static str,
    phrases: BTreeMap<String, String>,
}

impl Phrasebook {
    fn read(language: &'static str, json: &str) -> Self {
        Self { language, phrases: serde_json::from_str(json).unwrap_or_default() }
    }

    /// English, for a language that has none.
    pub fn of(language: &str) -> &'static Self {
        Self::of_either(language, "en")
    }

    /// The phrases in the set's language, or else in the player's, or else in English.
    pub fn of_either(of_set: &str, of_player: &str) -> &'static Self {
        let english: &'static Self = &ENGLISH;
        let find = |tag| OTHERS.iter().chain([english]).find(|book| book.language == primary_language(tag));
        find(of_set).or_else(|| find(of_player)).unwrap_or(english)
    }

    /// English, for a phrase that it lacks.
    pub fn get(&self, key: &str) -> &str {
        self.phrases.get(key).or_else(|| ENGLISH.phrases.get(key)).map_or("", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Set, wording::Wording};

    #[test]
    fn every_language_has_every_phrase_with_the_same_placeholders() {
        assert!(Wording::keys().all(|key| !ENGLISH.get(key).is_empty()));
        let placeholders = |text: &str| {
            ["@round", "@text", "@num", "@total", ":num", ":total", "@first", "@last"].map(|it| text.contains(it))
        };
        for book in OTHERS.iter() {
            assert!(book.phrases.keys().eq(ENGLISH.phrases.keys()), "{}", book.language);
            for (key, text) in &book.phrases {
                assert_eq!(placeholders(text), placeholders(ENGLISH.get(key)), "{} {key}", book.language);
            }
        }
    }

    #[test]
    fn a_set_follows_the_player_only_if_it_has_no_words_of_its_own() {
        let spoken = |language: &str, own: &[(&str, &str)]| {
            let wording = own.iter().map(|&(key, text)| (key.into(), text.into())).collect();
            Wording::for_player(&Set { language: language.into(), wording, ..Set::default() }, "de").language()
        };
        assert_eq!(["es-MX", "en", "und", "he"].map(|language| spoken(language, &[])), ["es", "en", "de", "de"]);
        assert_eq!(spoken("it", &[("checkAnswer", "Verifica")]), "en");
    }

    #[test]
    fn a_region_is_ignored_and_an_unknown_language_gets_english() {
        assert_eq!(["fr-CA", "FR", "cy", "und"].map(|tag| Phrasebook::of(tag).language), ["fr", "fr", "en", "en"]);
    }
}
