//! Sets as files and links: an `.h5p` package, or our own JSON, which has no audio.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::file_error::FileError;
use super::file_error::THE_FILE;
use super::{AudioFault, Note, Set, h5p, limits};
use oracle_common::link::{self, Format, LinkError};
use oracle_common::text_file;

pub(super) const FORMAT: &str = "guess-it";
pub(super) const VERSION: u32 = 1;
const LINK: Format = Format { tag: 'g', version: VERSION };

/// The bytes of recordings, by [`Clip::name`](super::Clip::name).
pub type Recordings = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub set: Set,
    pub recordings: Recordings,
    pub notes: Vec<Note>,
}

/// An [`Opened`] file with its notes worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub set: Set,
    pub recordings: Recordings,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

impl From<Opened> for Imported {
    fn from(Opened { set, recordings, notes }: Opened) -> Self {
        Self { set, recordings, notes: notes.iter().map(Note::to_string).collect() }
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// [`open`], with its notes worded.
pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    open(bytes).map(Imported::from)
}

/// Reads a file of either kind.
pub fn open(bytes: &[u8]) -> Result<Opened, FileError> {
    let start = text_file::decode(bytes.get(..256).unwrap_or(bytes));
    if !start.trim_start().starts_with('{') {
        return h5p::open(bytes);
    }
    if bytes.len() > limits::JSON {
        return Err(FileError::TooLarge { what: THE_FILE, limit: limits::JSON });
    }
    without_audio(from_json(&text_file::decode(bytes))?)
}

/// Whether a `.json` file means to be a set, be it sound or not. Other activities have such files too.
pub fn is_set_json(bytes: &[u8]) -> bool {
    let text = text_file::decode(bytes);
    let value_of_format =
        |rest: &str| rest.trim_start().trim_start_matches(':').trim_start().starts_with("\"guess-it\"");
    text.split("\"format\"").skip(1).any(value_of_format)
}

/// The set as it was written, so perhaps an unfinished draft. [`read`] also checks it.
pub fn from_json(json: &str) -> Result<Set, FileError> {
    let malformed = |error: serde_json::Error| FileError::Malformed { file: THE_FILE, cause: error.to_string() };
    match serde_json::from_str::<Header>(json) {
        Ok(header) if header.format != FORMAT => Err(FileError::OtherJson),
        Ok(header) if header.version > VERSION => Err(FileError::Newer),
        Ok(_) => serde_json::from_str(json).map_err(malformed),
        Err(error) if error.is_data() && !is_set_json(json.as_bytes()) => Err(FileError::OtherJson),
        Err(error) => Err(malformed(error)),
    }
}

pub fn to_json(set: &Set) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        format: &'static str,
        version: u32,
        #[serde(flatten)]
        set: &'a Set,
    }
    // Only a map with keys that aren't text could fail, and a set has none.
    serde_json::to_string(&File { format: FORMAT, version: VERSION, set }).unwrap_or_default()
}

/// What a download is called, after a set's title.
pub fn name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { FORMAT } else { &stem })
}

/// The fragment of a link to the set, which leaves its audio behind.
pub fn to_link(set: &Set) -> Result<String, LinkError> {
    let mut set = set.clone();
    set.items.iter_mut().for_each(|item| item.audio.clear());
    link::encode(LINK, &set)
}

pub fn from_link(fragment: &str) -> Result<Imported, FileError> {
    without_audio(link::decode(LINK, fragment)?).map(Imported::from)
}

fn without_audio(set: Set) -> Result<Opened, FileError> {
    let (mut set, mut notes) = set.tidy_with_notes()?;
    for item in set.items.iter_mut().filter(|item| !item.audio.is_empty()) {
        item.audio.clear();
        notes.push(Note::AudioLeftOut { item: item.excerpt(), cause: AudioFault::NotInPackage });
    }
    Ok(Opened { set, recordings: Recordings::new(), notes })
}

/// The sets that every site has, each with its id.
pub fn examples() -> impl Iterator<Item = (&'static str, Imported)> {
    let files: [(&str, &[u8]); 2] = [
        ("lighthouse", include_bytes!("examples/lighthouse.json")),
        ("bookshelf", include_bytes!("examples/bookshelf.json")),
    ];
    files.into_iter().filter_map(|(id, bytes)| Some((id, read(bytes).ok()?)))
}
