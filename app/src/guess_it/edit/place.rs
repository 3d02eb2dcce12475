//! Where the editor's draft is kept. It is never written over what another tab has written.

use std::sync::Arc;

use futures::lock::Mutex;
use oracle_guess_it::Set;

use crate::guess_it::{
    removal,
    shelf::{self, ShelfError},
};

/// Its work is done one step at a time, and goes on after the editor has been left.
#[derive(Clone)]
pub struct Place(Arc<Mutex<State>>);

struct State {
    id: String,
    /// What this tab last read or wrote there.
    known: Option<Set>,
    /// The draft was saved or discarded, so a write that is still on its way is void.
    is_closed: bool,
}

pub struct Kept {
    pub id: String,
    /// Another tab had changed the set too, so this tab's draft has become a new one.
    pub moved: bool,
}

impl State {
    /// Says whether it had to.
    async fn move_if_taken(&mut self) -> Result<bool, ShelfError> {
        let is_taken = shelf::latest(&self.id).await?.is_some_and(|stored| self.known.as_ref() != Some(&stored));
        if is_taken {
            (self.id, self.known) = (shelf::new_id(), None);
        }
        Ok(is_taken)
    }
}

impl Place {
    pub fn new(id: String, known: Option<Set>) -> Self {
        Self(Arc::new(Mutex::new(State { id, known, is_closed: false })))
    }

    /// Writes the draft to storage. `None` if there was nothing to write.
    pub async fn keep(&self, current: impl Fn() -> Set) -> Result<Option<Kept>, ShelfError> {
        let mut state = self.0.lock().await;
        let set = current();
        if state.is_closed || state.known.as_ref() == Some(&set) {
            return Ok(None);
        }
        let moved = state.move_if_taken().await?;
        shelf::keep_draft(&state.id, &set).await?;
        state.known = Some(set);
        Ok(Some(Kept { id: state.id.clone(), moved }))
    }

    /// What another tab has written, unless this one has changes of its own that are still to be kept.
    pub async fn news(&self, current: impl Fn() -> Option<Set>) -> Option<Set> {
        let mut state = self.0.lock().await;
        let stored = shelf::latest(&state.id).await.ok()??;
        if state.known.as_ref() == Some(&stored) || state.known != current() {
            return None;
        }
        Some(state.known.insert(stored).clone())
    }

    /// Gives the id of the set.
    pub async fn save(&self, set: &Set) -> Result<String, ShelfError> {
        let mut state = self.0.lock().await;
        state.move_if_taken().await?;
        let id = shelf::save_draft(&state.id, set).await?;
        state.is_closed = true;
        Ok(id)
    }

    /// An Undo brings back `last`, which may be newer than what is kept.
    pub async fn discard(&self, last: Set) -> Result<(), ShelfError> {
        // Ignore a failure to save: discarding must still work when the storage is full.
        self.keep(|| last.clone()).await.ok();
        let mut state = self.0.lock().await;
        state.move_if_taken().await?;
        removal::discard_draft(&state.id).await?;
        state.is_closed = true;
        Ok(())
    }
}
