//! One reader for every version. Any field may be missing, and PHP often turns numbers into text.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read, Seek};

use serde_json::Value;

use super::archive::{Archive, EntryError};
use super::{
    CONTENT, CREDITS, DIALOGS, EXACT_TEXT, EXTRAS, HELP_SINCE, LIBRARY, MANIFEST, NOT_WORDING, PRINTS_PUNCTUATION,
    choose_version, switches,
};
use crate::description::{plain, unescape};
use crate::file::{FileError, Imported, Opened, Recordings};
use crate::file_error::{LOCKED, NO_LIBRARY, NOT_AN_OBJECT, THE_UNPACKED_PACKAGE};
use crate::sentence::OWN_SLASH;
use crate::{Aid, AudioFault, Clip, Item, Kind, Note, Set, Settings, Source, limits};
use oracle_common::text_file;

pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    open(bytes).map(Imported::from)
}

pub fn open(bytes: &[u8]) -> Result<Opened, FileError> {
    let mut recordings = Recordings::new();
    let (set, notes) = unpack(Cursor::new(bytes), &mut |name, bytes| drop(recordings.insert(name, bytes)))?;
    Ok(Opened { set, recordings, notes })
}

/// Reads a package with one recording in memory at a time. `take` is given each, with its name.
pub fn unpack(package: impl Read + Seek, take: &mut dyn FnMut(String, Vec<u8>)) -> Result<(Set, Vec<Note>), FileError> {
    let mut archive = Archive::open(package)?;
    let manifest = json(&mut archive, MANIFEST)?;
    match manifest["mainLibrary"].as_str() {
        Some(LIBRARY) => {}
        Some(other) => return Err(FileError::OtherLibrary(other.chars().take(100).collect())),
        None => return Err(FileError::Malformed { file: MANIFEST, cause: NO_LIBRARY.to_owned() }),
    }
    let content = json(&mut archive, CONTENT)?;

    let (kind, mode, list) = if flag(&content["wordle"]) {
        (Kind::Wordle, "playModeW", "questionsW")
    } else {
        (Kind::Sentences, "playMode", "questions")
    };
    let credits = CREDITS.iter().filter_map(|&key| Some((key.to_owned(), manifest.get(key)?.clone())));
    let version = version(&manifest);
    let mut set = Set {
        title: text(&manifest["title"]),
        language: text(&manifest["language"]),
        description: content["description"].as_str().or(content["text"].as_str()).unwrap_or_default().to_owned(),
        kind,
        source: if content[mode] == "userSentence" { Source::Player } else { Source::List },
        items: elements(&content[list]).iter().map(item).collect(),
        settings: settings(&content["behaviour"], version >= Some((1, HELP_SINCE))),
        wording: wording(&content),
        // `U` stands for "undisclosed", which says nothing.
        credits: credits.filter(|(key, value)| key != "license" || value != "U").collect(),
    };
    set.print_punctuation(flag(&content["behaviour"][PRINTS_PUNCTUATION]));
    choose_version(&mut set, version.filter(|&(major, _)| major == 1).map(|(_, minor)| minor));

    let (mut set, mut notes) = set.tidy_with_notes()?;
    unpack_audio(&mut archive, &mut set.items, &mut notes, take)?;
    Ok((set, notes))
}

fn json(archive: &mut Archive<impl Read + Seek>, file: &'static str) -> Result<Value, FileError> {
    let malformed = |cause: &str| FileError::Malformed { file, cause: cause.to_owned() };
    let bytes = archive.take(file, limits::JSON).map_err(|error| match error {
        EntryError::Missing => FileError::Missing(file),
        EntryError::Damaged => malformed(LOCKED),
        EntryError::TooLarge | EntryError::OverBudget => FileError::TooLarge { what: file, limit: limits::JSON },
    })?;
    let value: Value =
        serde_json::from_str(&text_file::decode(&bytes)).map_err(|error| malformed(&error.to_string()))?;
    if value.is_object() { Ok(value) } else { Err(malformed(NOT_AN_OBJECT)) }
}

fn version(manifest: &Value) -> Option<(u32, u32)> {
    let library = elements(&manifest["preloadedDependencies"]).iter().find(|entry| entry["machineName"] == LIBRARY);
    library.and_then(|entry| number(&entry["majorVersion"]).zip(number(&entry["minorVersion"])))
}

/// Until its audio is unpacked, a clip's name is its path.
fn item(entry: &Value) -> Item {
    let clip =
        |audio: &Value| Some(Clip { name: audio["path"].as_str()?.to_owned(), copyright: audio["copyright"].clone() });
    let audio = elements(&entry["audio"]).iter().filter_map(clip).collect();
    let (sentence, exact) = (text(&entry["sentence"]), text(&entry[EXACT_TEXT]));
    // Someone may have edited the sentence since.
    let is_current = exact.replace(OWN_SLASH, "/") == sentence;
    Item { text: if is_current { exact } else { sentence }, tip: text(&entry["tip"]), audio }
}

fn settings(behaviour: &Value, helps: bool) -> Settings {
    let mut settings = Settings {
        random_order: behaviour["sentencesOrder"] == "random",
        aid: match (flag(&behaviour["enableSolutionsButton"]), flag(&behaviour["enableEndGameButton"])) {
            (true, _) if helps => Aid::Help,
            (true, _) => Aid::Solution,
            (false, true) => Aid::EndGame,
            (false, false) => Aid::None,
        },
        aid_from_round: number(&behaviour["numRounds"]).unwrap_or(1),
        max_tries: number(&behaviour["maxTries"]).filter(|&tries| tries > 0),
        audio_from_start: behaviour["displayAudio"] == "always",
        list_extras: (EXTRAS.iter().find(|(name, _)| behaviour["listGuessedAudioAndTips"] == *name))
            .map(|entry| entry.1)
            .unwrap_or_default(),
        ..Settings::default()
    };
    for (name, switch, _) in switches(&mut settings) {
        *switch = flag(&behaviour[name]);
    }
    settings
}

fn wording(content: &Value) -> BTreeMap<String, String> {
    let strings = |object: &Value| -> Vec<(String, String)> {
        let fields = object.as_object().into_iter().flatten();
        fields.filter_map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned()))).collect()
    };
    let top =
        strings(content).into_iter().filter(|(key, _)| !NOT_WORDING.contains(&key.as_str()) && !key.contains('.'));
    let mut wording: BTreeMap<String, String> = top.map(|(key, value)| (key, unescape(&value))).collect();
    for dialog in DIALOGS {
        for (key, value) in strings(&content[dialog]) {
            // Only a dialog's body is HTML.
            let value = if key == "body" { plain(&value) } else { unescape(&value) };
            wording.insert(format!("{dialog}.{key}"), value);
        }
    }
    wording
}

fn unpack_audio(
    archive: &mut Archive<impl Read + Seek>,
    items: &mut [Item],
    notes: &mut Vec<Note>,
    take: &mut dyn FnMut(String, Vec<u8>),
) -> Result<(), FileError> {
    // Many items may share a path, and it is unpacked once.
    let mut names: HashMap<String, Result<String, AudioFault>> = HashMap::new();
    for item in items {
        for Clip { name: path, copyright } in std::mem::take(&mut item.audio) {
            let name = match names.get(&path) {
                Some(name) => name.clone(),
                None => unpack_clip(archive, &path, take)?,
            };
            match &name {
                Ok(name) => item.audio.push(Clip { name: name.clone(), copyright }),
                &Err(cause) => notes.push(Note::AudioLeftOut { item: item.excerpt(), cause }),
            }
            names.insert(path, name);
        }
    }
    Ok(())
}

/// The name under which the recording was added, or why it was left out.
fn unpack_clip(
    archive: &mut Archive<impl Read + Seek>,
    path: &str,
    take: &mut dyn FnMut(String, Vec<u8>),
) -> Result<Result<String, AudioFault>, FileError> {
    if path.contains("://") || path.starts_with("//") {
        return Ok(Err(AudioFault::OnAnotherSite));
    }
    if path.starts_with(['/', '\\']) || path.split(['/', '\\']).any(|part| part == "..") {
        return Ok(Err(AudioFault::OutsideContent));
    }
    // H5P's editor marks a fresh upload like this, and some hosts export the mark.
    let path = path.trim_end_matches("#tmp");
    Ok(match archive.take(&format!("content/{path}"), limits::CLIP) {
        Ok(bytes) => Clip::of(&bytes).ok_or(AudioFault::OtherFormat).map(|clip| {
            take(clip.name.clone(), bytes);
            clip.name
        }),
        Err(EntryError::Missing) => Err(AudioFault::Missing),
        Err(EntryError::Damaged) => Err(AudioFault::Damaged),
        Err(EntryError::TooLarge) => Err(AudioFault::TooLarge),
        Err(EntryError::OverBudget) => {
            return Err(FileError::TooLarge { what: THE_UNPACKED_PACKAGE, limit: limits::PACKAGE });
        }
    })
}

fn elements(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => unescape(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn number(value: &Value) -> Option<u32> {
    // The cast saturates.
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).map(|number| number as u32)
}

fn flag(value: &Value) -> bool {
    *value == true || *value == "true" || number(value) == Some(1)
}
