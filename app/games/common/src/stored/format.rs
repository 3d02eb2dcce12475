//! Decodes stored text of any version into the current type of value, and encodes values for storing.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release stored it.
    Newer,
}

/// How a value is written as text.
pub struct Format<T> {
    version: fn(&str) -> u32,
    read: fn(&str) -> Option<T>,
    write: fn(&T) -> Option<String>,
}

impl<T: Serialize + DeserializeOwned> Format<T> {
    pub const JSON: Self = Self::json_versioned_by(version_field);

    /// JSON whose version is somewhere other than in a `version` field at its top.
    pub const fn json_versioned_by(version: fn(&str) -> u32) -> Self {
        Self { version, read: |text| serde_json::from_str(text).ok(), write: |value| serde_json::to_string(value).ok() }
    }
}

impl Format<String> {
    /// The text itself, without quotes.
    pub const TEXT: Self =
        Self { version: |_| 1, read: |text| Some(text.to_owned()), write: |text| Some(text.clone()) };
}

fn version_field(text: &str) -> u32 {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    // serde would also take a list's first item for the field.
    let object = Some(text).filter(|text| text.trim_start().starts_with('{'));
    object.and_then(|text| serde_json::from_str::<Versioned>(text).ok()).map_or(1, |found| found.version)
}

/// Reads the text that is stored under the key with this `id`, and migrates it if it is old.
pub fn decode<S: Stored>(id: &str, text: &str) -> Result<S::Value, Unreadable> {
    let text = migrated(text, (S::FORMAT.version)(text), S::VERSION, S::migrate)?;
    (S::FORMAT.read)(&text).filter(|value| S::is_sound(id, value)).ok_or(Unreadable::Damaged)
}

/// `None` only for a value that JSON can't express.
pub fn encode<S: Stored>(value: &S::Value) -> Option<String> {
    let text = (S::FORMAT.write)(value)?;
    debug_assert_eq!((S::FORMAT.version)(&text), S::VERSION, "the version field of {} is not its VERSION", S::KEY);
    Some(text)
}

fn migrated(
    text: &str,
    found: u32,
    current: u32,
    step: fn(u32, &str) -> Option<String>,
) -> Result<Cow<'_, str>, Unreadable> {
    if found > current {
        return Err(Unreadable::Newer);
    }
    (found..current)
        .try_fold(text.into(), |text: Cow<str>, from| Ok(step(from, &text).ok_or(Unreadable::Damaged)?.into()))
}

/// The text of `mine` with `theirs` taken in. `None` if that changes nothing, or if either can't be read.
pub(super) fn merged<S: Stored>(id: &str, mine: &str, theirs: &str) -> Option<String> {
    let mut value = decode::<S>(id, mine).ok()?;
    let before = encode::<S>(&value)?;
    S::merge(&mut value, decode::<S>(id, theirs).ok()?);
    encode::<S>(&value).filter(|after| *after != before)
}
