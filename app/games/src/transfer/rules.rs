//! Which records travel, and what becomes of one that both the browser and the file have. Each activity's list of
//! stored values says so.
//!
//! A record of ours that is in no list comes from a later release. It is carried along as a setting is.

use super::tally::Kind;
use crate::store::Store;
use crate::stored::{Entry, SET_ASIDE};

/// Every kind of value that the site keeps in `localStorage`.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    [oracle_quiz::stored::ALL, oracle_guess_it::stored::ALL, oracle_study::stored::ALL, oracle_homework::stored::ALL]
        .into_iter()
        .flatten()
}

fn entry(key: &str) -> Option<&'static Entry> {
    entries().find(|entry| entry.has(key))
}

/// Other apps on the same host have their keys in the same store.
fn is_portable(key: &str) -> bool {
    let is_ours = || entries().any(|entry| first_word(entry.pattern) == first_word(key));
    entry(key).map_or_else(|| is_ours() && !key.starts_with(SET_ASIDE), |entry| entry.travels)
}

fn first_word(key: &str) -> Option<&str> {
    key.split_inclusive(['_', '.']).next()
}

pub fn travels(key: &str, text: &str) -> bool {
    is_portable(key) && entry(key).is_none_or(|entry| !entry.is_private(key, text))
}

pub fn is_readable(key: &str, text: &str) -> bool {
    is_portable(key) && entry(key).is_none_or(|entry| entry.count(key, text).is_some())
}

/// What a record holds, and how many.
pub fn contents(key: &str, text: &str) -> (Kind, usize) {
    entry(key).map_or((Kind::Setting, 1), |entry| (Kind::of(entry), entry.count(key, text).unwrap_or(0)))
}

/// What to store under `key`, or `None` if nothing changes.
pub fn merged(store: &dyn Store, key: &str, theirs: &str) -> Option<String> {
    match entry(key) {
        Some(entry) => entry.imported(store, key, theirs),
        None => store.get(key).is_none().then(|| theirs.to_owned()),
    }
}
