//! Sets as files and links: an `.h5p` package, or our own JSON, which has no audio.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Set, SetError, h5p, limits};
use oracle_common::link::{self, Format, LinkError};
use oracle_common::text_file;

const FORMAT: &str = "guess-it";
const VERSION: u32 = 1;
const LINK: Format = Format { tag: 'g', version: VERSION };

/// The bytes of recordings, by [`Clip::name`](super::Clip::name).
pub type Recordings = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub set: Set,
    pub recordings: Recordings,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("This is neither a whole H5P package (a ZIP archive) nor a set in JSON. Download the activity again.")]
    NotZip,
    #[error("The package has no {0}, so it holds no activity. Download the activity itself, not its library.")]
    Missing(&'static str),
    #[error("{file} can’t be read: {cause}. Correct it, or export the activity again.")]
    Malformed { file: &'static str, cause: String },
    #[error("This is an activity of the type {0}. Only H5P.GuessIt can be imported.")]
    OtherLibrary(String),
    #[error("This JSON file is no Guess It set. A set has \"format\": \"{FORMAT}\" and \"version\": {VERSION}.")]
    OtherJson,
    #[error("This set was saved by a newer Chapter Oracle. Ask for it as an .h5p file, or update this site.")]
    Newer,
    #[error("{what} is larger than {mib} MiB. Split the set, or use shorter recordings.", mib = limit >> 20)]
    TooLarge { what: &'static str, limit: usize },
    #[error(transparent)]
    Set(#[from] SetError),
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl FileError {
    /// For `inspect --json`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NotZip => "not-a-zip",
            Self::Missing(_) => "no-activity",
            Self::Malformed { .. } | Self::Link(_) => "malformed",
            Self::OtherLibrary(_) | Self::OtherJson => "other-format",
            Self::Newer => "newer-version",
            Self::Set(SetError::NoSentences | SetError::NoWords) => "no-items",
            Self::TooLarge { .. } | Self::Set(_) => "too-large",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// Reads a file of either kind.
pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    let start = text_file::decode(bytes.get(..256).unwrap_or(bytes));
    if !start.trim_start().starts_with('{') {
        return h5p::read(bytes);
    }
    if bytes.len() > limits::JSON {
        return Err(FileError::TooLarge { what: "The file", limit: limits::JSON });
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
    let malformed = |error: serde_json::Error| FileError::Malformed { file: "The file", cause: error.to_string() };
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

/// The fragment of a link to the set, which leaves its audio behind.
pub fn to_link(set: &Set) -> Result<String, LinkError> {
    let mut set = set.clone();
    set.items.iter_mut().for_each(|item| item.audio.clear());
    link::encode(LINK, &set)
}

pub fn from_link(fragment: &str) -> Result<Imported, FileError> {
    without_audio(link::decode(LINK, fragment)?)
}

fn without_audio(set: Set) -> Result<Imported, FileError> {
    let (mut set, mut notes) = set.tidy()?;
    for item in set.items.iter_mut().filter(|item| !item.audio.is_empty()) {
        item.audio.clear();
        notes.push(format!("The audio of {} was left out: only an .h5p file can hold it.", item.quoted()));
    }
    Ok(Imported { set, recordings: Recordings::new(), notes })
}

/// The sets that every site has, each with its id.
pub fn examples() -> impl Iterator<Item = (&'static str, Imported)> {
    let files: [(&str, &[u8]); 2] = [
        ("lighthouse", include_bytes!("examples/lighthouse.json")),
        ("bookshelf", include_bytes!("examples/bookshelf.json")),
    ];
    files.into_iter().filter_map(|(id, bytes)| Some((id, read(bytes).ok()?)))
}
