//! The codes, ids and secrets that identify a room and the seats in it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// With no vowel, a code spells no word. Nor does any of these look like a digit.
const LETTERS: &[u8; 16] = b"CDFHJKMNPQRTVWXZ";

/// What players type to find a room: [`Code::LENGTH`] capital letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

/// 32 hex digits that nobody can guess. It has no `Display`, and `Debug` hides it, so that it stays out of logs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

/// The public id of a seat, which everyone in the room may know. An id is never used again for another seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u32);

impl Code {
    pub const LENGTH: usize = 6;

    /// Case, spaces and hyphens don't matter.
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let code = typed.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
        let is_code = code.len() == Self::LENGTH && code.bytes().all(|letter| letter.is_ascii_uppercase());
        if is_code { Ok(Self(code)) } else { Err(Refusal::NotACode) }
    }

    pub fn from_random(bytes: [u8; Self::LENGTH]) -> Self {
        Self(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Secret {
    /// The bytes must come from the system: in a browser, from `crypto.getRandomValues`.
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Code {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        Self::new(&typed)
    }
}

impl TryFrom<String> for Secret {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let is_secret = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_secret { Ok(Self(text)) } else { Err(Refusal::BadRequest) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("Secret")
    }
}
