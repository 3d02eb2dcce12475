//! What a browser keeps between visits.
//!
//! Each kind of value implements [`Stored`] in its activity's `stored` module, and is an [`Entry`] in the list there,
//! which export and import read. Pages read and change values through a [`Keeper`].

mod entry;
mod format;
mod keeper;
mod key;
#[cfg(test)]
mod tests;

pub use entry::Entry;
pub use format::{Format, Unreadable, decode, encode};
pub use keeper::{Keeper, SET_ASIDE, Trouble, set_aside};
pub use key::Key;
use serde::{Serialize, de::DeserializeOwned};

use crate::store::Store;

/// One kind of stored value. The type that implements this only names the kind.
pub trait Stored: Sized + 'static {
    type Value: Serialize + DeserializeOwned;

    /// Where there are many values of the kind, it ends in `*`, which stands for an id.
    const KEY: &'static str;
    /// What the value's `version` field says. A value without that field is of version 1.
    const VERSION: u32 = 1;
    const FORMAT: Format<Self::Value> = Format::JSON;
    /// Whether the export file takes values of this kind.
    const TRAVELS: bool = true;

    /// Turns the text of version `from` into that of the next. An old value passes through every step in turn.
    fn migrate(_from: u32, _text: &str) -> Option<String> {
        None
    }

    /// Takes in what another browser or tab has. Doing so twice must change nothing more. By default, mine stays.
    fn merge(_mine: &mut Self::Value, _theirs: Self::Value) {}

    /// A value that parses, but fails this, is damaged.
    fn is_sound(_id: &str, _value: &Self::Value) -> bool {
        true
    }

    /// Whether this one value must stay out of the export file.
    fn is_private(_value: &Self::Value) -> bool {
        false
    }

    /// Whether an import should pass over this value, although its key is free `here`.
    fn is_outdated(_theirs: &Self::Value, _here: &dyn Store) -> bool {
        false
    }

    /// How many things the value holds, to a player's mind.
    fn count(_value: &Self::Value) -> usize {
        1
    }

    /// The key of a kind that has one value.
    fn key() -> Key<Self> {
        Key::new("")
    }
}
