//! The file: one JSON object, with recordings in base64.
//!
//! Its checksum is of what the file says and not of its bytes, so a file that an editor or a mail program saved in
//! another encoding or layout is still whole.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use oracle_words::{Message, Worded, msg};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh64::Xxh64;

use super::{Holdings, Sets};
use crate::store::{Memory, Records, Store};
use crate::study::{self, Shelf, slumper};
use crate::{guess_it, text_file};

const FORMAT: &str = "chapter-oracle-export";
/// Goes up with any change that an older release would misread. Add a sample of the new version then.
const VERSION: u64 = 1;
/// A phone has to hold the file in memory several times over.
pub const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum FileError {
    NotAnExport,
    StudyBook,
    GuessItSet,
    Newer,
    Damaged(String),
    Unreadable(String),
}

impl Worded for FileError {
    fn message(&self) -> Message {
        match self {
            Self::NotAnExport => msg!("transfer-not-an-export"),
            Self::StudyBook => msg!("transfer-is-study-book"),
            Self::GuessItSet => msg!("transfer-is-guess-it-set"),
            Self::Newer => msg!("transfer-newer"),
            Self::Damaged(detail) => msg!("transfer-damaged", detail),
            Self::Unreadable(what) => msg!("transfer-part-unreadable", what),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooLarge;

impl Worded for TooLarge {
    fn message(&self) -> Message {
        msg!("transfer-too-large", megabytes = MAX_BYTES >> 20)
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    checksum: String,
    records: Records,
    sets: BTreeMap<String, String>,
    drafts: BTreeMap<String, String>,
    recordings: BTreeMap<String, String>,
}

/// What tells one kind of file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    format: Option<String>,
    version: Option<u64>,
    personal_library: Option<IgnoredAny>,
}

impl File {
    fn checksum(&self) -> String {
        let mut hasher = Xxh64::new(0);
        for part in [&self.records, &self.sets, &self.drafts, &self.recordings] {
            hasher.update(&(part.len() as u64).to_le_bytes());
            for text in part.iter().flat_map(|(key, value)| [key, value]) {
                hasher.update(&(text.len() as u64).to_le_bytes());
                hasher.update(text.as_bytes());
            }
        }
        format!("{:016x}", hasher.digest())
    }
}

pub fn name(year: u32, month: u32, day: u32) -> String {
    format!("chapter-oracle-{year}-{month:02}-{day:02}.json")
}

/// Takes what [`Holdings::portable`] gave.
pub fn write(Holdings { records, sets }: Holdings) -> Result<String, TooLarge> {
    if sets.recordings.values().map(|bytes| bytes.len() as u64).sum::<u64>() > MAX_BYTES as u64 {
        return Err(TooLarge);
    }
    let mut file = File {
        format: FORMAT.to_owned(),
        version: VERSION,
        checksum: String::new(),
        records,
        sets: sets.saved,
        drafts: sets.drafts,
        recordings: sets.recordings.into_iter().map(|(name, bytes)| (name, STANDARD.encode(bytes))).collect(),
    };
    file.checksum = file.checksum();
    // Maps of text always serialise.
    let text = serde_json::to_string_pretty(&file).unwrap_or_default();
    if text.len() > MAX_BYTES { Err(TooLarge) } else { Ok(text) }
}

/// All of the file or nothing, with notes for the player. A copy of Slumper's storage is read too.
pub fn read(bytes: &[u8]) -> Result<(Holdings, Vec<String>), FileError> {
    if bytes.starts_with(b"PK\x03\x04") {
        let is_package = bytes.windows(8).any(|name| name == b"h5p.json");
        return Err(if is_package { FileError::GuessItSet } else { FileError::NotAnExport });
    }
    let text = text_file::decode(bytes);
    let header = match serde_json::from_str::<Header>(&text) {
        Ok(header) => header,
        Err(error) if text.contains(FORMAT) || text.contains("personalLibrary") => return Err(malformed(error)),
        Err(_) if text.trim().is_empty() => return Err(damaged(msg!("transfer-damage-empty"))),
        Err(_) => return Err(FileError::NotAnExport),
    };
    match header.format.as_deref() {
        Some(FORMAT) if header.version > Some(VERSION) => Err(FileError::Newer),
        Some(FORMAT) => Ok((unpack(serde_json::from_str(&text).map_err(malformed)?)?, Vec::new())),
        _ if header.personal_library.is_some() => from_slumper(&text),
        _ if guess_it::file::is_set_json(bytes) => Err(FileError::GuessItSet),
        _ if study::file::is_study_file(bytes) => Err(FileError::StudyBook),
        _ => Err(FileError::NotAnExport),
    }
}

fn unpack(file: File) -> Result<Holdings, FileError> {
    if file.checksum != file.checksum() {
        return Err(damaged(msg!("transfer-damage-changed")));
    }
    let recordings = file.recordings.into_iter().map(|(name, text)| STANDARD.decode(text).map(|bytes| (name, bytes)));
    let recordings = recordings.collect::<Result<_, _>>().map_err(|_| damaged(msg!("transfer-damage-changed")))?;
    let mut holdings =
        Holdings { records: file.records, sets: Sets { saved: file.sets, drafts: file.drafts, recordings } };
    holdings
        .drop_unreadable()
        .into_iter()
        .next()
        .map_or(Ok(holdings), |what| Err(FileError::Unreadable(what.to_string())))
}

fn from_slumper(text: &str) -> Result<(Holdings, Vec<String>), FileError> {
    let memory = Memory::default();
    let storage: Value = serde_json::from_str(text).map_err(malformed)?;
    // These are JSON inside a string, and may have been cut by themselves.
    for inner in ["personalLibrary", "spent"].iter().filter_map(|key| storage.get(key)?.as_str()) {
        serde_json::from_str::<IgnoredAny>(inner).map_err(malformed)?;
    }
    let notes = slumper::read_storage(&storage, &Shelf(&memory)).map_err(damaged)?;
    Ok((Holdings { records: memory.records(), ..Holdings::default() }, notes))
}

fn malformed(error: serde_json::Error) -> FileError {
    damaged(if error.is_eof() { msg!("transfer-damage-cut-short") } else { msg!("transfer-damage-changed") })
}

fn damaged(cause: impl ToString) -> FileError {
    FileError::Damaged(cause.to_string())
}
