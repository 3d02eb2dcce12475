//! Writes a content-only package, for an H5P host that has the activity installed.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use oracle_words::{Message, Worded, msg};
use serde_json::{Map, Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{CONTENT, CREDITS, DIALOGS, EXACT_TEXT, EXTRAS, LIBRARY, MANIFEST, PRINTS_PUNCTUATION, host, switches};
use crate::description::escape;
use crate::file::Recordings;
use crate::sentence::OWN_SLASH;
use crate::wording::{Phrase, Wording};
use crate::{Aid, Clip, Item, Kind, Set, Source, limits};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WriteError {
    MissingAudio(String),
    TooLarge,
    Zip(#[from] zip::result::ZipError),
}

impl Worded for WriteError {
    fn message(&self) -> Message {
        match self {
            Self::MissingAudio(item) => msg!("gi-export-missing-audio", item),
            Self::TooLarge => msg!("gi-export-too-large", mib = limits::PACKAGE >> 20),
            Self::Zip(error) => msg!("gi-export-failed", cause = error.to_string()),
        }
    }
}

pub fn write(set: &Set, recordings: &Recordings) -> Result<Vec<u8>, WriteError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut unpacked = 0usize;
    let mut add = |name: &str, bytes: &[u8], method| -> Result<(), WriteError> {
        // What we write, we must be able to read.
        unpacked = unpacked.saturating_add(bytes.len());
        if unpacked > limits::PACKAGE {
            return Err(WriteError::TooLarge);
        }
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method))?;
        Ok(zip.write_all(bytes).map_err(zip::result::ZipError::Io)?)
    };
    add(MANIFEST, manifest(set).to_string().as_bytes(), CompressionMethod::Deflated)?;
    add(CONTENT, content(set).to_string().as_bytes(), CompressionMethod::Deflated)?;

    let mut written = BTreeSet::new();
    for item in &set.items {
        for clip in item.audio.iter().filter(|clip| written.insert(&clip.name)) {
            let bytes = recordings.get(&clip.name).ok_or_else(|| WriteError::MissingAudio(item.quoted()))?;
            add(&format!("content/{}", path(clip)), bytes, CompressionMethod::Stored)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

fn manifest(set: &Set) -> Value {
    let mut manifest = json!({
        "title": host::title(set),
        "language": host::language(set),
        "mainLibrary": LIBRARY,
        "embedTypes": ["iframe"],
        "license": "U",
        "preloadedDependencies": [{"machineName": LIBRARY, "majorVersion": 1, "minorVersion": host::version(set)}],
    });
    for (key, value) in set.credits.iter().filter(|(key, _)| CREDITS.contains(&key.as_str())) {
        manifest[key] = value.clone();
    }
    manifest
}

fn content(set: &Set) -> Value {
    let items: Value = set.items.iter().map(item).collect();
    // The activity expects an entry even in the list that it doesn't use.
    let list = |kind| if set.kind == kind && set.source == Source::List { items.clone() } else { json!([{}]) };
    let mode =
        |kind| if set.kind == kind && set.source == Source::Player { "userSentence" } else { "availableSentences" };
    let mut content = Value::Object(wording(set));
    content["description"] = json!(set.description);
    content["wordle"] = json!(set.kind == Kind::Wordle);
    content["playMode"] = json!(mode(Kind::Sentences));
    content["playModeW"] = json!(mode(Kind::Wordle));
    content["enableAudio"] = json!(set.clips().next().is_some());
    content["questions"] = list(Kind::Sentences);
    content["questionsW"] = list(Kind::Wordle);
    content["behaviour"] = behaviour(set);
    content
}

fn item(item: &Item) -> Value {
    let mut entry = json!({"sentence": escape(&item.text.replace(OWN_SLASH, "/"))});
    if item.has_own_slash() {
        entry[EXACT_TEXT] = json!(escape(&item.text));
    }
    if !item.tip.is_empty() {
        entry["tip"] = json!(escape(&item.tip));
    }
    if !item.audio.is_empty() {
        entry["audio"] = item.audio.iter().map(clip).collect();
    }
    entry
}

fn clip(clip: &Clip) -> Value {
    let mut entry = json!({"path": path(clip), "mime": clip.mime()});
    if !clip.copyright.is_null() {
        entry["copyright"] = clip.copyright.clone();
    }
    entry
}

fn path(clip: &Clip) -> String {
    format!("audios/{}", clip.name)
}

fn behaviour(set: &Set) -> Value {
    let mut settings = set.settings.clone();
    let mut behaviour = json!({
        "enableSolutionsButton": matches!(settings.aid, Aid::Solution | Aid::Help),
        "enableEndGameButton": settings.aid == Aid::EndGame,
        "numRounds": settings.aid_from_round,
        "maxTries": settings.max_tries,
        "sentencesOrder": if settings.random_order { "random" } else { "normal" },
        "displayAudio": if settings.audio_from_start { "always" } else { "correct" },
        "listGuessedAudioAndTips": EXTRAS.iter().find(|entry| entry.1 == settings.list_extras).map(|entry| entry.0),
    });
    for (name, on, _) in switches(&mut settings) {
        behaviour[name] = json!(*on);
    }
    if set.prints_punctuation() {
        behaviour[PRINTS_PUNCTUATION] = json!(true);
    }
    behaviour
}

/// The author's wording and, for the rest, ours: a French set stays French on an H5P host.
fn wording(set: &Set) -> Map<String, Value> {
    let ours = Wording::built_in(&set.language);
    let shared = Phrase::SHARED.iter().map(|&phrase| (phrase.key(), ours.get(phrase)));
    let own = set.wording.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    let mut top = Map::new();
    let mut dialogs = DIALOGS.map(|name| (name, Map::new()));
    for (key, text) in shared.chain(own) {
        let nested =
            dialogs.iter_mut().find_map(|(name, fields)| Some((key.strip_prefix(*name)?.strip_prefix('.')?, fields)));
        let (key, fields) = nested.unwrap_or((key, &mut top));
        fields.insert(key.to_owned(), json!(escape(text)));
    }
    top.extend(dialogs.map(|(name, fields)| (name.to_owned(), Value::Object(fields))));
    top
}
