//! The player's own series. The worker reads and stores their books, and nothing of them is sent anywhere.

use std::{rc::Rc, sync::Arc};

use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use oracle_common::{
    store::Records,
    stored::{Key, Stored},
};
use oracle_quiz::{
    catalog::{BookFile, Series, own_id},
    engine::TextHash,
    own::{LastChange, Traces},
    stored::SeriesOfFile,
};
use oracle_words::msg;
use oracle_worker::{
    jobs::{Done, Job, Listing, OpenError, OwnJob},
    own_store::{self, DATABASE},
};
use web_sys::{Blob, File};

use super::Books;
use crate::{
    browser::{self, files, storage::keeper},
    urls,
};

#[derive(Clone, Copy)]
pub struct OwnBooks(pub(super) Books);

/// A removal that can be undone. The worker holds its books until this is dropped.
pub struct Removal {
    own: OwnBooks,
    number: u32,
    records: Records,
}

impl Removal {
    pub async fn undo(self: Rc<Self>) -> Result<(), OpenError> {
        self.own.run(OwnJob::Restore(self.number)).await?;
        let is_whole = traces().restore(&self.records);
        tell_other_tabs();
        if is_whole { Ok(()) } else { Err(OpenError::NotAdded(msg!("own-scores-not-restored"))) }
    }
}

impl Drop for Removal {
    fn drop(&mut self) {
        let let_go = self.own.run(OwnJob::LetGo(self.number));
        spawn_local(async move { drop(let_go.await) });
    }
}

fn traces() -> Traces<'static> {
    Traces(keeper())
}

fn file_key(file: &File) -> Key<SeriesOfFile> {
    SeriesOfFile::of(&file.name(), file.size() as u64)
}

fn tell_other_tabs() {
    keeper().replace(&LastChange::key(), browser::random_seed() as u32);
}

impl OwnBooks {
    /// Hears of other tabs' changes to the player's own books, for as long as the calling component is shown.
    pub fn on_change(handler: impl Fn() + 'static) {
        let listener = window_event_listener(leptos::ev::storage, move |event| {
            if event.key().is_none_or(|key| key == LastChange::KEY) {
                handler();
            }
        });
        on_cleanup(move || listener.remove());
    }

    async fn run(self, job: OwnJob) -> Result<Done, OpenError> {
        self.0.worker().run(Job::Own(job)).await
    }

    /// In order of name.
    pub async fn list(self) -> Vec<Listing> {
        // Most players have no own series, so don't start the worker. A running worker may hold unsaved series.
        if !self.0.worker().is_running() && DATABASE.keys(own_store::SERIES).await.unwrap_or_default().is_empty() {
            return Vec::new();
        }
        match self.run(OwnJob::List).await {
            Ok(Done::Listings(listings)) => listings,
            _ => Vec::new(),
        }
    }

    pub(super) async fn series(self, id: String) -> Result<Option<Arc<Series>>, OpenError> {
        match self.run(OwnJob::Series { id, build: urls::asset_version().into() }).await? {
            Done::Series(json) => Ok(json.and_then(|json| serde_json::from_slice(json.as_bytes()).ok())),
            _ => Err(OpenError::Crashed),
        }
    }

    /// The id for a new series of these files. If they made one before, on a device whose scores were brought here,
    /// it is that one's id, so that its bests come back. An id made from the books would tell the server which they
    /// are.
    pub async fn id_for(self, files: &[&File]) -> String {
        let taken = self.list().await;
        let here: Vec<_> = taken.iter().map(|listing| listing.card.id.as_str()).collect();
        let earlier = traces().earlier_series(&files.iter().copied().map(file_key).collect::<Vec<_>>(), &here);
        earlier.unwrap_or_else(|| own_id(browser::random_seed()))
    }

    /// Adds a book to a series. If there is no such series, it is made. It then takes the name that it
    /// had on another device, or else `new_name`.
    pub async fn add(self, id: &str, new_name: Option<String>, file: &File) -> Result<(), OpenError> {
        let new_name = traces().name(id).or(new_name);
        let job = OwnJob::Add { id: id.into(), new_name, build: urls::asset_version().into() };
        self.0.worker().run_on(Job::Own(job), Some(file)).await?;
        traces().add_file(id, &file_key(file));
        tell_other_tabs();
        Ok(())
    }

    pub async fn rename(self, id: String, name: String) -> Result<(), OpenError> {
        self.run(OwnJob::Rename { id: id.clone(), name }).await?;
        let renamed = self.list().await.into_iter().find(|listing| listing.card.id == id).ok_or(OpenError::Gone)?;
        traces().set_name(&id, renamed.given_name);
        tell_other_tabs();
        Ok(())
    }

    /// Brings the series and what the export file has of them into step: names that the first release stored will
    /// travel, and names that an import brought are taken.
    pub async fn exchange_names(self) {
        for Listing { card, given_name, unsaved, .. } in self.list().await {
            traces().adopt(&card.id, given_name.clone());
            let brought = traces().name(&card.id).filter(|name| unsaved.is_none() && Some(name) != given_name.as_ref());
            if let Some(name) = brought {
                // A series that can't be renamed now is tried again next time.
                self.rename(card.id, name).await.ok();
            }
        }
    }

    pub async fn remove_book(self, id: String, book: TextHash) -> Result<Removal, OpenError> {
        self.removal(OwnJob::RemoveBook { id, book }).await
    }

    /// Removes a series with its bests and its runs, which hold some of its text.
    pub async fn remove(self, id: String) -> Result<Removal, OpenError> {
        let mut removal = self.removal(OwnJob::Remove { id: id.clone() }).await?;
        removal.records = traces().forget(&id);
        Ok(removal)
    }

    async fn removal(self, job: OwnJob) -> Result<Removal, OpenError> {
        let Done::Removed(number) = self.run(job).await? else { return Err(OpenError::Crashed) };
        tell_other_tabs();
        Ok(Removal { own: self, number, records: Records::default() })
    }

    /// Tries again to store what had no room.
    pub async fn save_again(self) -> Result<(), OpenError> {
        self.run(OwnJob::SaveAgain).await?;
        tell_other_tabs();
        Ok(())
    }

    pub async fn cover(id: &str, book: &BookFile) -> Option<Blob> {
        let stored = Array::from(&DATABASE.get(&own_store::Part::Cover.key(id, &book.name)).await.ok()??);
        files::blob(&stored.get(0).as_string()?, &Uint8Array::new(&stored.get(1)).to_vec()).ok()
    }
}
