//! The typed key under which one value is kept in a store.

use std::marker::PhantomData;

use super::{Stored, Unreadable, decode};
use crate::store::Store;

/// A key whose type parameter says what kind of value is stored under it.
pub struct Key<S>(String, PhantomData<fn() -> S>);

impl<S: Stored> Key<S> {
    /// `id` takes the place of the `*` in [`Stored::KEY`].
    pub fn new(id: &str) -> Self {
        Self([S::KEY.trim_end_matches('*'), id].concat(), PhantomData)
    }

    /// `None` if the key is of another kind.
    pub fn parse(key: &str) -> Option<Self> {
        id_in(S::KEY, key).map(Self::new)
    }

    /// The keys of this kind that have a value, in order.
    pub fn all_in(store: &dyn Store) -> Vec<Self> {
        sorted_keys(store).iter().filter_map(|key| Self::parse(key)).collect()
    }

    pub fn id(&self) -> &str {
        id_in(S::KEY, &self.0).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Leaves what can't be read where it is, for a caller that tells the player itself.
    pub fn read(&self, store: &dyn Store) -> Result<Option<S::Value>, Unreadable> {
        store.get(&self.0).map(|text| decode::<S>(self.id(), &text)).transpose()
    }
}

impl<S> Clone for Key<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

/// What stands in `key` for the `*` of `pattern`, if it matches.
pub(super) fn id_in<'a>(pattern: &str, key: &'a str) -> Option<&'a str> {
    match pattern.strip_suffix('*') {
        Some(prefix) => key.strip_prefix(prefix),
        None => (key == pattern).then_some(""),
    }
}

fn sorted_keys(store: &dyn Store) -> Vec<String> {
    let mut keys = store.keys();
    keys.sort();
    keys
}
