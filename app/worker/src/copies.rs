//! Copies of the library's series and of the books that were opened, for a quick start and for play with no network.
//!
//! Nothing here can fail: a copy that can't be written or read is a copy that isn't there.

use js_sys::Uint8Array;
use oracle_common::order::Natural;
use oracle_epub::{Book, READER_VERSION};
use oracle_quiz::{
    catalog::{Series, SeriesCard},
    engine::{BookManifest, TextHash},
};

use crate::database::{COPIES, Change};

/// Past this, the copies that have gone unused the longest are dropped.
const MOST_BYTES: u64 = 128 << 20;

/// Beside each copy stands a note of when it was last used, its size and its key, under this and its key.
const NOTE: &str = "used/";

fn book_key(text_hash: TextHash) -> String {
    format!("book/{READER_VERSION}/{text_hash}")
}

pub(crate) async fn book(text_hash: TextHash) -> Option<postcard::Result<Book>> {
    Some(postcard::from_bytes(&read(&book_key(text_hash)).await?))
}

pub(crate) async fn keep_book(text_hash: TextHash, book: &Book) {
    let key = book_key(text_hash);
    if let Some(Note { bytes, .. }) = note(&key).await {
        COPIES.apply(&[Note::now(&key, bytes).put()]).await.ok();
    } else if let Ok(bytes) = postcard::to_stdvec(book) {
        write(key, bytes).await;
    }
}

pub(crate) async fn forget_book(text_hash: TextHash) {
    COPIES.apply(&deletions(&book_key(text_hash))).await.ok();
}

/// The copies of one site's series, by its base path. Two sites on one host share the browser's databases.
#[derive(Clone, Copy)]
pub struct SeriesCopies(pub &'static str);

impl SeriesCopies {
    fn key(self, id: &str) -> String {
        format!("series/{READER_VERSION}/{}:{id}", self.0)
    }

    pub async fn get(self, id: &str) -> Option<Series> {
        serde_json::from_slice(&read(&self.key(id)).await?).ok()
    }

    pub async fn keep(self, series: &Series) {
        if let Ok(json) = serde_json::to_vec(series) {
            write(self.key(&series.id), json).await;
        }
    }

    pub async fn forget(self, id: &str) {
        COPIES.apply(&deletions(&self.key(id))).await.ok();
    }

    /// The series of which every book is here.
    pub async fn whole(self) -> Vec<SeriesCard> {
        let (keys, start) = (COPIES.keys("").await.unwrap_or_default(), self.key(""));
        let is_here = |book: &BookManifest| keys.contains(&book_key(book.text_hash()));
        let is_whole = |series: &Series| !series.books.is_empty() && series.manifest.books.iter().all(is_here);
        let mut cards: Vec<SeriesCard> = Vec::new();
        for id in keys.iter().filter_map(|key| key.strip_prefix(&start)) {
            if let Some(card) = self.get(id).await.filter(is_whole).map(|series| series.card()) {
                let place = cards.partition_point(|other| Natural::new(&other.name) < Natural::new(&card.name));
                cards.insert(place, card);
            }
        }
        cards
    }
}

async fn read(key: &str) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&COPIES.get(key).await.ok()??).to_vec())
}

async fn note(key: &str) -> Option<Note> {
    Note::parse(&COPIES.get(&format!("{NOTE}{key}")).await.ok()??.as_string()?)
}

async fn write(key: String, bytes: Vec<u8>) {
    let new = Note::now(&key, bytes.len() as u64);
    let notes = COPIES.values(NOTE).await.unwrap_or_default();
    let others = notes.iter().filter_map(|note| Note::parse(&note.as_string()?)).filter(|note| note.key != key);
    let dropped = least_used(others.collect(), MOST_BYTES.saturating_sub(new.bytes));
    let mut changes: Vec<Change> = dropped.iter().flat_map(|key| deletions(key)).collect();
    changes.extend([new.put(), Change::Put(key, Uint8Array::from(bytes.as_slice()).into())]);
    COPIES.apply(&changes).await.ok();
}

fn deletions(key: &str) -> [Change; 2] {
    [Change::Delete(key.into()), Change::Delete(format!("{NOTE}{key}"))]
}

/// The keys to drop so that the rest fit in `room`.
fn least_used(mut notes: Vec<Note>, room: u64) -> Vec<String> {
    let (mut total, mut dropped) = (notes.iter().map(|note| note.bytes).sum::<u64>(), Vec::new());
    while total > room
        && let Some((oldest, _)) = notes.iter().enumerate().min_by_key(|(_, note)| note.used)
    {
        let note = notes.swap_remove(oldest);
        total -= note.bytes;
        dropped.push(note.key);
    }
    dropped
}

struct Note {
    used: u64,
    bytes: u64,
    key: String,
}

impl Note {
    fn now(key: &str, bytes: u64) -> Self {
        Self { used: js_sys::Date::now() as u64, bytes, key: key.into() }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.splitn(3, ' ');
        Some(Self {
            used: fields.next()?.parse().ok()?,
            bytes: fields.next()?.parse().ok()?,
            key: fields.next()?.into(),
        })
    }

    fn put(&self) -> Change {
        Change::Put(format!("{NOTE}{}", self.key), format!("{} {} {}", self.used, self.bytes, self.key).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copies_that_went_unused_the_longest_are_dropped_until_the_rest_fit() {
        let notes =
            || ["30 10 newest", "10 10 the oldest", "20 10 older"].map(|note| Note::parse(note).unwrap()).into();
        assert!(least_used(notes(), 30).is_empty());
        assert_eq!(least_used(notes(), 29), ["the oldest"]);
        assert_eq!(least_used(notes(), 10), ["the oldest", "older"]);
    }
}
