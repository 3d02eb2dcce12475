//! The errors for a file or a link from which no set can be read.

use oracle_common::link::LinkError;
use oracle_words::{Message, Worded, msg};

use super::SetError;
use super::file::{FORMAT, VERSION};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.for_a_host())]
pub enum FileError {
    NotZip,
    Missing(&'static str),
    Malformed { file: &'static str, cause: String },
    OtherLibrary(String),
    OtherJson,
    Newer,
    TooLarge { what: &'static str, limit: usize },
    Set(#[from] SetError),
    Link(#[from] LinkError),
}

impl FileError {
    /// The command line, the log and `/check` keep the JSON parser's own words, which help whoever wrote the file.
    pub fn for_a_host(&self) -> Message {
        match self {
            Self::Malformed { file, cause } => msg!("gi-file-malformed", file = field(file), cause = field(cause)),
            other => other.message(),
        }
    }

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

impl Worded for FileError {
    fn message(&self) -> Message {
        match self {
            Self::NotZip => msg!("gi-file-not-zip"),
            Self::Missing(file) => msg!("gi-file-missing", file),
            Self::Malformed { cause, .. } if cause.starts_with(PARSER_RAN_OUT) => msg!("gi-file-cut-short"),
            Self::Malformed { file, cause } if [NO_LIBRARY, LOCKED].contains(&cause.as_str()) => {
                msg!("gi-file-malformed", file = field(file), cause = field(cause))
            }
            Self::Malformed { .. } => msg!("gi-file-damaged"),
            Self::OtherLibrary(library) => msg!("gi-file-other-library", library),
            Self::OtherJson => msg!("gi-file-other-json", format = FORMAT, version = VERSION),
            Self::Newer => msg!("gi-file-newer"),
            Self::TooLarge { what, limit } => msg!("gi-file-too-large", file = field(what), mib = limit >> 20),
            Self::Set(error) => error.message(),
            Self::Link(error) => error.message(),
        }
    }
}

// The error's fields were released as English text. These are all of ours that they can hold.
pub const THE_FILE: &str = "The file";
pub const THE_PACKAGE: &str = "The package";
pub const THE_UNPACKED_PACKAGE: &str = "The unpacked package";
pub const NO_LIBRARY: &str = "it names no mainLibrary";
pub const LOCKED: &str = "it is damaged or locked with a password";
pub const NOT_AN_OBJECT: &str = "it is not a JSON object";
/// How the JSON parser begins to say that a text stops too soon.
const PARSER_RAN_OUT: &str = "EOF while";

/// Any other text is a file's name, or what the JSON parser said.
fn field(text: &str) -> Message {
    match text {
        THE_FILE => msg!("gi-the-file"),
        THE_PACKAGE => msg!("gi-the-package"),
        THE_UNPACKED_PACKAGE => msg!("gi-the-unpacked-package"),
        NO_LIBRARY => msg!("gi-cause-no-library"),
        LOCKED => msg!("gi-cause-locked"),
        NOT_AN_OBJECT => msg!("gi-cause-not-an-object"),
        other => Message::verbatim(other),
    }
}
