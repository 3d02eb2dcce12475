//! One tab's way into the browser's store, and what it does when that fails.
//!
//! - A change starts from what is stored at that moment, so tabs don't undo each other's work.
//! - A change that finds no room is held for this visit, and is stored as soon as there is room.
//! - What can't be read is set aside, and never written over.
//! - Where storage is blocked, all is kept in memory.
//!
//! None of this fails a page, and the player is told of each.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use oracle_words::{Message, Worded, msg};

use super::{Key, Stored, decode, encode, format::merged};
use crate::store::{Full, Memory, Store};

/// What the key of a value that was set aside starts with.
pub const SET_ASIDE: &str = "chapterOracle_unreadable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable,
}

impl Worded for Trouble {
    fn message(&self) -> Message {
        match self {
            Self::Blocked => msg!("storage-blocked"),
            Self::Full => msg!("storage-full"),
            Self::Unreadable => msg!("storage-unreadable"),
        }
    }
}

/// A value for which the device had no room.
#[derive(Clone)]
struct Held {
    text: String,
    /// What the device had at the time. If it has something else now, another tab has written.
    over: Option<String>,
    id: String,
    merged: fn(&str, &str, &str) -> Option<String>,
}

/// As a [`Store`], it refuses what doesn't fit and holds nothing back. That is for work which must be stored whole or
/// not at all, and whose page shows the refusal itself.
pub struct Keeper {
    device: Rc<dyn Store>,
    is_blocked: bool,
    held: RefCell<BTreeMap<String, Held>>,
    /// Keys whose value can't be read, and for which there was no room to set it aside.
    guarded: RefCell<BTreeSet<String>>,
    tell: Box<dyn Fn(Trouble)>,
}

impl Keeper {
    /// `device` is `None` where storage is blocked. `tell` passes a trouble on to the player.
    pub fn new(device: Option<Rc<dyn Store>>, tell: Box<dyn Fn(Trouble)>) -> Self {
        let is_blocked = device.is_none();
        if is_blocked {
            tell(Trouble::Blocked);
        }
        let device = device.unwrap_or_else(|| Rc::new(Memory::default()));
        Self { device, is_blocked, held: RefCell::default(), guarded: RefCell::default(), tell }
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    pub fn load<S: Stored>(&self, key: &Key<S>) -> Option<S::Value> {
        let read = || self.text(key.as_str()).map(|text| decode::<S>(key.id(), &text));
        read()?.ok().or_else(|| {
            self.found_unreadable(key.as_str());
            // This tab may be holding a value that the unreadable one hid.
            read()?.ok()
        })
    }

    /// Reads a value, changes it and writes it. `None` stands for no value, both before and after.
    pub fn update<S: Stored, R>(&self, key: &Key<S>, change: impl FnOnce(&mut Option<S::Value>) -> R) -> R {
        let mut value = self.load(key);
        let result = change(&mut value);
        match value.as_ref().map(encode::<S>) {
            Some(Some(text)) => self.write_or_hold(key.as_str(), key.id(), text, merged::<S>),
            Some(None) => (self.tell)(Trouble::Unreadable),
            None => self.remove(key.as_str()),
        }
        self.write_held();
        result
    }

    /// An update to a value that owes nothing to the one before, such as a choice that the player has just made.
    pub fn replace<S: Stored>(&self, key: &Key<S>, value: S::Value) {
        self.update(key, |stored| *stored = Some(value));
    }

    pub fn forget<S: Stored>(&self, key: &Key<S>) {
        self.update(key, |stored| *stored = None);
    }

    fn text(&self, key: &str) -> Option<String> {
        self.held_text(key).or_else(|| self.device.get(key).filter(|_| !self.is_guarded(key)))
    }

    /// What is held, merged into whatever another tab has stored since.
    fn held_text(&self, key: &str) -> Option<String> {
        let held = self.held.borrow().get(key)?.clone();
        Some(match self.device.get(key).filter(|now| Some(now) != held.over.as_ref()) {
            Some(now) => (held.merged)(&held.id, &now, &held.text).unwrap_or(now),
            None => held.text,
        })
    }

    fn write_or_hold(&self, key: &str, id: &str, text: String, merged: fn(&str, &str, &str) -> Option<String>) {
        if self.set(key, &text).is_err() {
            let held = Held { text, over: self.device.get(key), id: id.to_owned(), merged };
            self.held.borrow_mut().insert(key.to_owned(), held);
            (self.tell)(Trouble::Full);
        }
    }

    fn write_held(&self) {
        let keys: Vec<String> = self.held.borrow().keys().cloned().collect();
        for key in keys {
            // It stays held if it still doesn't fit, or can't be merged into what another tab has stored.
            if let Some(text) = self.held_text(&key).filter(|text| self.device.get(&key).as_ref() != Some(text)) {
                self.set(&key, &text).ok();
            }
        }
    }

    fn is_guarded(&self, key: &str) -> bool {
        self.guarded.borrow().contains(key)
    }

    fn found_unreadable(&self, key: &str) {
        let on_device = self.device.get(key);
        self.held.borrow_mut().entry(key.to_owned()).and_modify(|held| held.over = on_device);
        self.guarded.borrow_mut().insert(key.to_owned());
        // Without room it stays guarded, and the next write tries again.
        self.clear_way(key).ok();
        (self.tell)(Trouble::Unreadable);
    }

    fn clear_way(&self, key: &str) -> Result<(), Full> {
        if self.is_guarded(key) {
            set_aside(&*self.device, "page", key)?;
            self.guarded.borrow_mut().remove(key);
        }
        Ok(())
    }
}

impl Store for Keeper {
    fn get(&self, key: &str) -> Option<String> {
        self.held_text(key).or_else(|| self.device.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.clear_way(key)?;
        self.device.set(key, value)?;
        self.held.borrow_mut().remove(key);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.held.borrow_mut().remove(key);
        if self.clear_way(key).is_ok() {
            self.device.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.device.keys();
        keys.extend(self.held.borrow().keys().cloned());
        keys.sort();
        keys.dedup();
        keys
    }
}

/// Moves a value to a key that nothing reads, and that says who found it. Earlier finds stay too.
pub fn set_aside(store: &dyn Store, finder: &str, key: &str) -> Result<(), Full> {
    let Some(text) = store.get(key) else { return Ok(()) };
    let mut place = format!("{SET_ASIDE}:{finder}:{key}");
    let mut number = 1;
    while store.get(&place).is_some_and(|earlier| earlier != text) {
        number += 1;
        place = format!("{SET_ASIDE}:{finder}-{number}:{key}");
    }
    store.set(&place, &text)?;
    store.remove(key);
    Ok(())
}
