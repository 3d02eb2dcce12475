//! Deletes a set or a draft so that it can be brought back.

use std::cell::RefCell;

use leptos::{prelude::*, task::spawn_local};
use oracle_common::stored::Key;
use oracle_guess_it::{Progress, Set, file::Recordings, stored::PastedText};
use oracle_words::{Message, Worded};

use super::{
    games::{self, GameKey},
    shelf::{self, ShelfError},
};
use crate::{browser::storage::keeper, ui::offer_undo, words::t};

thread_local! {
    /// The editor is left when its draft is discarded, so the front page offers the Undo.
    static JUST_DISCARDED: RefCell<Option<Removed>> = const { RefCell::new(None) };
}

/// All that went.
#[derive(Clone, Default)]
pub struct Removed {
    id: String,
    set: Option<Set>,
    draft: Option<Set>,
    recordings: Recordings,
    pasted: Option<String>,
    games: Vec<(GameKey, Progress)>,
}

impl Removed {
    /// What can't be read can't come back, but must still be possible to delete.
    async fn holding(id: &str, set: Option<Set>) -> Result<Self, ShelfError> {
        let draft = shelf::draft(id).await.ok().flatten();
        let mut recordings = Recordings::new();
        for set in set.iter().chain(&draft) {
            recordings.extend(shelf::recordings(set).await?);
        }
        Ok(Self { id: id.to_owned(), set, draft, recordings, ..Self::default() })
    }

    /// `done` hears how the Undo went.
    pub fn offer_back(self, done: Callback<Option<Message>>) {
        let text = match (&self.set, &self.draft) {
            (Some(set), _) => t!("gi-deleted", title = &set.title),
            (None, Some(_)) => t!("gi-discarded"),
            (None, None) => return,
        };
        offer_undo(text, move || {
            let removed = self.clone();
            spawn_local(async move { _ = done.try_run(removed.restore().await.err().map(|error| error.message())) });
        });
    }

    async fn restore(self) -> Result<(), ShelfError> {
        let id = shelf::restore(&self.id, self.set.as_ref(), self.draft.as_ref(), &self.recordings).await?;
        if let Some(text) = self.pasted {
            keeper().update(&Key::<PastedText>::new(&id), |stored| _ = stored.get_or_insert(text));
        }
        for (key, progress) in self.games {
            keeper().update(&key, |stored| _ = stored.get_or_insert(progress));
        }
        Ok(())
    }
}

fn take_pasted(id: &str) -> Option<String> {
    keeper().update(&Key::<PastedText>::new(id), Option::take)
}

/// Deletes the set with its draft and games.
pub async fn delete(id: &str) -> Result<Removed, ShelfError> {
    let removed = Removed::holding(id, shelf::set(id).await.ok().flatten()).await?;
    shelf::delete(id).await?;
    Ok(Removed { pasted: take_pasted(id), games: games::take_all_of(id), ..removed })
}

pub async fn discard_draft(id: &str) -> Result<(), ShelfError> {
    let removed = Removed::holding(id, None).await?;
    shelf::discard_draft(id).await?;
    JUST_DISCARDED.set(Some(Removed { pasted: take_pasted(id), ..removed }));
    Ok(())
}

pub fn just_discarded() -> Option<Removed> {
    JUST_DISCARDED.take()
}
