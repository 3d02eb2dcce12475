//! A set: the items that an author prepared, and how they are played.

use std::collections::BTreeMap;

use oracle_common::language::TextLanguage;
use oracle_epub::unicode::nfc;
use oracle_words::{Argument, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use xxhash_rust::xxh64::Xxh64;

use super::wording::Wording;
use super::{Clip, ItemError, Note, SetError, description, sentence, wordle};

/// Lengths of text are in characters, sizes in bytes.
pub mod limits {
    pub const ITEMS: usize = 50_000;
    pub const TITLE: usize = 255;
    pub const DESCRIPTION: usize = 50_000;
    pub const SENTENCE: usize = 2_000;
    pub const TIP: usize = 2_000;
    pub const PHRASES: usize = 300;
    pub const PHRASE: usize = 1_000;
    pub const ROUNDS: u32 = 1_000;
    /// A file as it is, and all that is unpacked from it.
    pub const PACKAGE: usize = 128 << 20;
    pub const JSON: usize = 16 << 20;
    pub const CLIP: usize = 32 << 20;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Set {
    pub title: String,
    /// A language tag, or `und`.
    pub language: String,
    /// HTML. Show it only through [`description::harmless`].
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    pub kind: Kind,
    #[serde(skip_serializing_if = "is_default")]
    pub source: Source,
    pub items: Vec<Item>,
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Settings,
    /// The author's own interface wording, by [`Phrase::key`](super::wording::Phrase::key).
    #[serde(skip_serializing_if = "is_default")]
    pub wording: BTreeMap<String, String>,
    /// Licence, authors and the like, as `h5p.json` had them, the [version](super::h5p::version) to export for,
    /// and whether it [prints punctuation](Self::prints_punctuation).
    #[serde(skip_serializing_if = "is_default")]
    pub credits: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    #[default]
    Sentences,
    Wordle,
}

/// Lets a message take the kind of set as an argument, and choose its wording by it.
impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        if kind == Kind::Wordle { "word" } else { "sentence" }.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    #[default]
    List,
    /// One player types the item, and the others guess it.
    Player,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tip: String,
    /// Encodings of one recording.
    #[serde(skip_serializing_if = "is_default")]
    pub audio: Vec<Clip>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    #[serde(skip_serializing_if = "is_default")]
    pub case_sensitive: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub random_order: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub aid: Aid,
    pub aid_from_round: u32,
    /// Only a player's own word can have no limit.
    pub max_tries: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub choose_blanks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub choose_length: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub choose_count: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub only_listed_words: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub audio_from_start: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub list_finished: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub list_extras: Extras,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            case_sensitive: false,
            random_order: false,
            aid: Aid::None,
            aid_from_round: 1,
            max_tries: Some(6),
            choose_blanks: false,
            choose_length: false,
            choose_count: false,
            only_listed_words: false,
            audio_from_start: false,
            list_finished: false,
            list_extras: Extras::None,
        }
    }
}

/// What a player who is stuck on a sentence may do. A set offers at most one of these aids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Aid {
    #[default]
    None,
    /// See the answer to every wrong blank.
    Solution,
    /// See the answer to the leftmost wrong blank.
    Help,
    EndGame,
}

/// The buttons beside a finished item in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Extras {
    #[default]
    None,
    AudioAndTip,
    TipOnly,
    AudioOnly,
}

impl Extras {
    pub fn has_tip(self) -> bool {
        matches!(self, Self::AudioAndTip | Self::TipOnly)
    }

    pub fn has_audio(self) -> bool {
        matches!(self, Self::AudioAndTip | Self::AudioOnly)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Item {
    pub fn new(text: impl Into<String>, tip: impl Into<String>) -> Self {
        Self { text: text.into(), tip: tip.into(), audio: Vec::new() }
    }

    /// The item in the form that is stored and played.
    pub fn tidy(&self, kind: Kind) -> Result<Self, ItemError> {
        let (text, tip) = (one_line(&self.text), one_line(&self.tip));
        if sentence::pieces(&text).next().is_none() {
            return Err(ItemError::Empty);
        }
        if tip.chars().count() > limits::TIP {
            return Err(ItemError::TipTooLong);
        }
        let text = match kind {
            Kind::Wordle => wordle::word(&text).ok_or(ItemError::NotAWord)?,
            Kind::Sentences if text.chars().count() > limits::SENTENCE => return Err(ItemError::TooLong),
            Kind::Sentences => text,
        };
        Ok(Self { text, tip, audio: self.audio.clone() })
    }

    /// The text as lists of results show it.
    pub fn shown(&self) -> String {
        sentence::without_slashes(&self.text)
    }

    /// Whether a slash divides one of its words.
    pub fn has_divider(&self) -> bool {
        self.text.contains(sentence::dividers())
    }

    /// Whether it has a slash that is to be typed.
    pub fn has_own_slash(&self) -> bool {
        self.text.contains(sentence::OWN_SLASH)
    }

    /// Makes each slash one that is to be typed.
    pub fn keep_slashes(&mut self) {
        self.text = self.text.split(sentence::dividers()).collect::<Vec<_>>().join(sentence::OWN_SLASH);
    }

    /// The start of the text, to name the item in a message.
    pub fn excerpt(&self) -> String {
        const LENGTH: usize = 40;
        let text = one_line(&self.text);
        text.chars().take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
    }

    /// [`Self::excerpt`], in quotes.
    pub fn quoted(&self) -> String {
        msg!("gi-quoted", text = self.excerpt()).to_string()
    }
}

/// NFC with single spaces, and without the invisible characters that come along with copied text: nobody could type them.
fn one_line(text: &str) -> String {
    let invisible = |c: char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}');
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !(c.is_control() || invisible(c))).collect();
    nfc(&visible).split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Set {
    /// [`Self::tidy_with_notes`], with its notes worded.
    pub fn tidy(self) -> Result<(Self, Vec<String>), SetError> {
        self.tidy_with_notes().map(|(set, notes)| (set, notes.iter().map(Note::to_string).collect()))
    }

    /// The one gate for sets from any source: the set as it is stored and played, and a note on each item that had to
    /// be left out.
    pub fn tidy_with_notes(mut self) -> Result<(Self, Vec<Note>), SetError> {
        let mut left_out = Vec::new();
        for item in std::mem::take(&mut self.items) {
            match item.tidy(self.kind) {
                Ok(item) => self.items.push(item),
                Err(ItemError::Empty) => {}
                Err(error) => left_out.push(Note::ItemLeftOut { item: item.excerpt(), cause: error }),
            }
        }
        if self.source == Source::Player {
            self.items.clear();
            left_out.clear();
        } else if self.items.is_empty() {
            return Err(if self.kind == Kind::Wordle { SetError::NoWords } else { SetError::NoSentences });
        } else if self.items.len() > limits::ITEMS {
            return Err(SetError::TooManyItems(self.items.len()));
        }

        self.title = one_line(&self.title).chars().take(limits::TITLE).collect::<String>().trim_end().to_owned();
        if self.title.is_empty() {
            self.title = "Guess It".to_owned();
        }
        self.language = language_tag(&self.language);
        self.description = description::harmless(&self.description);
        if self.description.chars().count() > limits::DESCRIPTION {
            return Err(SetError::DescriptionTooLong);
        }
        self.settings.aid_from_round = self.settings.aid_from_round.clamp(1, limits::ROUNDS);
        self.settings.max_tries = Some(self.settings.max_tries.unwrap_or(6).clamp(1, limits::ROUNDS));

        let ours = Wording::built_in(&self.language);
        self.wording.retain(|key, text| !text.trim().is_empty() && ours.by_key(key) != Some(text));
        let too_long = |text: &String| text.chars().count() > limits::PHRASE;
        if self.wording.len() > limits::PHRASES
            || self.wording.iter().any(|(key, text)| too_long(key) || too_long(text))
        {
            return Err(SetError::WordingTooLong);
        }
        Ok((self, left_out))
    }

    pub fn clips(&self) -> impl Iterator<Item = &Clip> {
        self.items.iter().flat_map(|item| &item.audio)
    }

    /// Stays the same while the title and the answers do, wherever the set travels.
    pub fn fingerprint(&self) -> String {
        self.hash_under(&self.title)
    }

    /// Stays the same while the answers do.
    pub(super) fn answers_fingerprint(&self) -> String {
        self.hash_under("")
    }

    fn hash_under(&self, title: &str) -> String {
        let mut hash = Xxh64::new(0);
        hash.update(&[u8::from(self.kind == Kind::Wordle)]);
        for text in std::iter::once(title).chain(self.items.iter().map(|item| item.text.as_str())) {
            hash.update(text.as_bytes());
            hash.update(b"\n");
        }
        format!("{:016x}", hash.digest())
    }

    /// The game of a sentence that a player typed.
    pub fn with_own_sentence(&self, item: &Item, solution_from_round: Option<u32>) -> Result<Self, ItemError> {
        let settings = Settings {
            case_sensitive: self.settings.case_sensitive,
            aid: if solution_from_round.is_some() { Aid::Solution } else { Aid::None },
            aid_from_round: solution_from_round.unwrap_or(1),
            ..Settings::default()
        };
        Ok(Self { items: vec![item.tidy(Kind::Sentences)?], settings, ..self.clone() })
    }

    /// The game of a word that a player typed.
    pub fn with_own_word(&self, word: &str, max_tries: Option<u32>) -> Result<Self, ItemError> {
        let item = Item::new(word, "").tidy(Kind::Wordle).map_err(|_| ItemError::NotAWord)?;
        Ok(Self { items: vec![item], settings: Settings { max_tries, ..Settings::default() }, ..self.clone() })
    }

    /// The language of its text, if that is known.
    pub fn known_language(&self) -> Option<&str> {
        Some(self.language.as_str()).filter(|language| *language != "und")
    }

    pub fn is_right_to_left(&self) -> bool {
        TextLanguage::of(Some(&self.language)).is_right_to_left()
    }

    /// Whether finished items are listed.
    pub fn lists_finished(&self) -> bool {
        self.kind == Kind::Wordle || self.settings.list_finished || self.settings.aid == Aid::EndGame
    }
}

/// H5P allows only letters and hyphens, so `es-419` becomes `es`.
fn language_tag(text: &str) -> String {
    let is_subtag = |part: &&str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let tag = text.trim().split(['-', '_']).take_while(is_subtag).take(3).collect::<Vec<_>>().join("-");
    if tag.len() < 2 { "und".to_owned() } else { tag }
}
