//! The interface to a key-value store of text, such as a browser's `localStorage`.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub type Records = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// If this fails, the old value is still there.
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    fn records(&self) -> Records {
        self.keys().into_iter().filter_map(|key| self.get(&key).map(|value| (key, value))).collect()
    }
}

/// Puts everything back as it was if `change` fails half way.
pub fn all_or_nothing<T, E>(store: &dyn Store, change: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    let before = store.records();
    change().inspect_err(|_| {
        let after = store.records();
        // What changed goes first, to make room: the old records fitted before.
        after.iter().filter(|&(key, value)| before.get(key) != Some(value)).for_each(|(key, _)| store.remove(key));
        for (key, value) in before.iter().filter(|&(key, value)| after.get(key) != Some(value)) {
            let _ = store.set(key, value);
        }
    })
}

/// A store that lasts as long as it does itself.
#[derive(Default)]
pub struct Memory {
    records: RefCell<Records>,
    /// The most bytes of keys and values that it takes.
    pub capacity: Cell<Option<usize>>,
}

impl Memory {
    pub fn size(&self) -> usize {
        self.records.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl From<Records> for Memory {
    fn from(records: Records) -> Self {
        Self { records: RefCell::new(records), ..Self::default() }
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let freed = self.records.borrow().get(key).map_or(0, |old| key.len() + old.len());
        if self.capacity.get().is_some_and(|capacity| self.size() - freed + key.len() + value.len() > capacity) {
            return Err(Full);
        }
        self.records.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.records.borrow().keys().cloned().collect()
    }
}
