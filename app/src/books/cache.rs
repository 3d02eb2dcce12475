//! A cache of replies by key, which also holds requests in flight, so that two callers share one request.

use std::{cell::RefCell, collections::VecDeque};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};

/// An answer that may still be on its way.
pub type Pending<V, E> = Shared<LocalBoxFuture<'static, Result<V, E>>>;

pub struct Cache<K, V, E> {
    /// The oldest first.
    entries: RefCell<VecDeque<(K, Pending<V, E>)>>,
    capacity: usize,
}

impl<K: PartialEq, V: Clone, E: Clone> Cache<K, V, E> {
    pub const fn new(capacity: usize) -> Self {
        Self { entries: RefCell::new(VecDeque::new()), capacity }
    }

    /// The answer for `key`. Unless it is here or on its way, `fetch` gets it. A failure is never given twice.
    pub fn get(&self, key: K, fetch: LocalBoxFuture<'static, Result<V, E>>) -> Pending<V, E> {
        let kept = self.take(&key).filter(|answer| !matches!(answer.peek(), Some(Err(_))));
        let answer = kept.unwrap_or_else(|| fetch.shared());
        let mut entries = self.entries.borrow_mut();
        entries.push_back((key, answer.clone()));
        if entries.len() > self.capacity {
            entries.pop_front();
        }
        answer
    }

    /// The value, if it has come.
    pub fn at_hand(&self, key: &K) -> Option<V> {
        let entries = self.entries.borrow();
        let (_, answer) = entries.iter().find(|(other, _)| other == key)?;
        answer.peek()?.as_ref().ok().cloned()
    }

    /// Takes an answer out, so that the next one is fetched anew.
    pub fn take(&self, key: &K) -> Option<Pending<V, E>> {
        let mut entries = self.entries.borrow_mut();
        let position = entries.iter().position(|(other, _)| other == key)?;
        entries.remove(position).map(|(_, answer)| answer)
    }
}
