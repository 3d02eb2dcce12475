//! Audio recordings. A set refers to each of its recordings by name.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits;

/// Names a recording whose bytes are kept elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clip {
    /// A hash of the bytes and an extension, so equal recordings are stored once.
    pub name: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub copyright: Value,
}

/// The audio formats that H5P takes, by extension.
const AUDIO_FORMATS: [(&str, &str); 5] =
    [("mp3", "audio/mpeg"), ("m4a", "audio/mp4"), ("ogg", "audio/ogg"), ("wav", "audio/wav"), ("webm", "audio/webm")];

/// Why an author's recording is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ClipError {
    TooLarge,
    OtherFormat,
}

impl Worded for ClipError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!("gi-clip-too-large", mib = limits::CLIP >> 20),
            Self::OtherFormat => msg!("gi-clip-not-audio"),
        }
    }
}

impl Clip {
    /// [`Self::of`] a recording that is within the limit.
    pub fn checked(bytes: &[u8]) -> Result<Self, ClipError> {
        if bytes.len() > limits::CLIP {
            Err(ClipError::TooLarge)
        } else {
            Self::of(bytes).ok_or(ClipError::OtherFormat)
        }
    }

    /// The clip for a recording, if it is in one of the formats. Its first bytes decide, since names and types lie.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let extension = match bytes {
            [b'I', b'D', b'3', ..] => "mp3",
            [_, _, _, _, b'f', b't', b'y', b'p', ..] => "m4a",
            [b'O', b'g', b'g', b'S', ..] => "ogg",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => "wav",
            [0x1a, 0x45, 0xdf, 0xa3, ..] => "webm",
            // Some encoders put zeros before the first MP3 frame.
            _ if matches!(bytes.get(bytes.iter().position(|&byte| byte != 0)?..)?, [0xff, 0xe0..=0xff, ..]) => "mp3",
            _ => return None,
        };
        let name = format!("{:016x}.{extension}", xxhash_rust::xxh64::xxh64(bytes, 0));
        Some(Self { name, copyright: Value::Null })
    }

    pub fn mime(&self) -> &'static str {
        let extension = self.name.rsplit('.').next();
        AUDIO_FORMATS
            .iter()
            .find(|format| Some(format.0) == extension)
            .map_or("application/octet-stream", |format| format.1)
    }
}
