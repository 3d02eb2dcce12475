//! Describes a kind of stored value with its Rust type erased, so that all kinds fit in one list.

use super::{Stored, decode, format::merged, key::id_in};
use crate::store::Store;

/// The methods take a record: a key of this kind, and its text.
pub struct Entry {
    /// [`Stored::KEY`].
    pub pattern: &'static str,
    /// [`Stored::TRAVELS`].
    pub travels: bool,
    count: fn(&str, &str) -> Option<usize>,
    is_private: fn(&str, &str) -> bool,
    is_outdated: fn(&str, &str, &dyn Store) -> bool,
    merged: fn(&str, &str, &str) -> Option<String>,
}

impl Entry {
    pub const fn of<S: Stored>() -> Self {
        Self {
            pattern: S::KEY,
            travels: S::TRAVELS,
            count: |id, text| Some(S::count(&decode::<S>(id, text).ok()?)),
            is_private: |id, text| decode::<S>(id, text).is_ok_and(|value| S::is_private(&value)),
            is_outdated: |id, text, here| decode::<S>(id, text).is_ok_and(|value| S::is_outdated(&value, here)),
            merged: merged::<S>,
        }
    }

    pub fn has(&self, key: &str) -> bool {
        id_in(self.pattern, key).is_some()
    }

    /// `None` if the record can't be read.
    pub fn count(&self, key: &str, text: &str) -> Option<usize> {
        (self.count)(self.id(key), text)
    }

    pub fn is_private(&self, key: &str, text: &str) -> bool {
        (self.is_private)(self.id(key), text)
    }

    /// What an import stores under `key`, or `None` if nothing changes. An unreadable value `here` counts as none.
    pub fn imported(&self, here: &dyn Store, key: &str, theirs: &str) -> Option<String> {
        match here.get(key).filter(|mine| self.count(key, mine).is_some()) {
            Some(mine) => (self.merged)(self.id(key), &mine, theirs),
            None => (!(self.is_outdated)(self.id(key), theirs, here)).then(|| theirs.to_owned()),
        }
    }

    fn id<'a>(&self, key: &'a str) -> &'a str {
        id_in(self.pattern, key).unwrap_or_default()
    }
}
