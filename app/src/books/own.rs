//! The player's own series. The worker reads and stores their books, and nothing of them is sent anywhere.

use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use oracle_quiz::{
    catalog::{BookFile, Series, is_own, own_id},
    engine::TextHash,
};
use oracle_worker::{
    jobs::{Done, Job, Listing, OpenError, OwnJob},
    own_store::{self, DATABASE},
};
use web_sys::{Blob, File};

use super::Books;
use crate::{
    browser::{self, files},
    quiz::stored,
    urls,
};

#[derive(Clone, Copy)]
pub struct OwnBooks(pub(super) Books);

impl OwnBooks {
    async fn run(self, job: OwnJob) -> Result<Done, OpenError> {
        self.0.worker().run(Job::Own(job)).await
    }

    /// In order of name.
    pub async fn list(self) -> Vec<Listing> {
        // Most players have none, and for them the worker isn't started. One that runs may hold unsaved series.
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
        let is_free = |id: &String| is_own(id) && taken.iter().all(|listing| listing.card.id != *id);
        let earlier = files.iter().find_map(|file| stored::series_of_file(file).filter(is_free));
        earlier.unwrap_or_else(|| own_id(browser::random_seed()))
    }

    /// Adds a book to a series. If there is no such series, it is made, and takes `new_name`.
    pub async fn add(self, id: &str, new_name: Option<String>, file: &File) -> Result<(), OpenError> {
        let job = OwnJob::Add { id: id.into(), new_name, build: urls::asset_version().into() };
        self.0.worker().run_on(Job::Own(job), Some(file)).await?;
        stored::set_series_of_file(file, id);
        Ok(())
    }

    pub async fn rename(self, id: String, name: String) -> Result<(), OpenError> {
        self.run(OwnJob::Rename { id, name }).await.map(drop)
    }

    pub async fn remove_book(self, id: String, book: TextHash) -> Result<(), OpenError> {
        self.run(OwnJob::RemoveBook { id, book }).await.map(drop)
    }

    /// Removes a series with its bests and its runs, which hold some of its text.
    pub async fn remove(self, id: String) -> Result<(), OpenError> {
        self.run(OwnJob::Remove { id: id.clone() }).await?;
        stored::forget_series(&id);
        Ok(())
    }

    /// Tries again to store what had no room.
    pub async fn save_again(self) -> Result<(), OpenError> {
        self.run(OwnJob::SaveAgain).await.map(drop)
    }

    pub async fn cover(id: &str, book: &BookFile) -> Option<Blob> {
        let stored = Array::from(&DATABASE.get(&own_store::Part::Cover.key(id, &book.name)).await.ok()??);
        files::blob(&stored.get(0).as_string()?, &Uint8Array::new(&stored.get(1)).to_vec()).ok()
    }
}
