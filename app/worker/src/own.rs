//! The worker's jobs on a player's own series.

use std::sync::LazyLock;

use futures::lock::Mutex;
use js_sys::{Array, Uint8Array};
use oracle_common::order::Natural;
use oracle_epub::{Book, Format, READER_VERSION, Refusal};
use oracle_quiz::{
    catalog::SeriesCard,
    engine::{BookSummary, QuizBook, Token},
    own::{NotAdded, OwnBook, OwnSeries},
};
use oracle_words::{Worded, msg};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::{
    database::Change,
    jobs::{Done, Listing, OpenError, OwnJob},
    outside::OutsideBytes,
    own_removed,
    own_store::{self, DATABASE, Part, books_of, series_key},
};

const MAX_FILE_MIB: u32 = 256;

/// A job reads a record, waits, and writes it back, so jobs take turns.
static TURN: LazyLock<Mutex<()>> = LazyLock::new(Mutex::default);

pub async fn perform(job: OwnJob, file: Option<File>) -> Result<Done, OpenError> {
    let _turn = TURN.lock().await;
    match job {
        OwnJob::List => return Ok(Done::Listings(list().await)),
        OwnJob::Series { id, build } => return series(&id, &build).await.map(Done::Series),
        OwnJob::Add { id, new_name, build } => add(&id, new_name, &build, file.ok_or(OpenError::Crashed)?).await?,
        OwnJob::Rename { id, name } => change(&id, |series| series.rename(&name)).await?,
        OwnJob::RemoveBook { id, book } => return own_removed::remove(&id, Some(book.into())).await.map(Done::Removed),
        OwnJob::Remove { id } => return own_removed::remove(&id, None).await.map(Done::Removed),
        OwnJob::Restore(number) => own_removed::restore(number).await?,
        OwnJob::LetGo(number) => own_removed::let_go(number),
        OwnJob::SaveAgain => own_store::save_again().await,
    }
    Ok(Done::Nothing)
}

/// Reads the file under a key of [`Part::File`].
pub async fn read(key: &str) -> Result<Book, OpenError> {
    let file = own_store::get(key).await.map_err(|_| OpenError::Storage)?.ok_or(OpenError::Gone)?;
    oracle_epub::open_from(OutsideBytes::new(&file.into()))
        .map_err(|refusal| OpenError::NotAdded(refusal.for_players()))
}

pub async fn record(id: &str) -> Result<Option<OwnSeries>, OpenError> {
    let stored = own_store::get(&series_key(id)).await.map_err(|_| OpenError::Storage)?;
    let parse = |json: JsValue| json.as_string().as_deref().and_then(OwnSeries::from_json).ok_or(OpenError::Unreadable);
    stored.map(parse).transpose()
}

pub async fn change(id: &str, change: impl FnOnce(&mut OwnSeries)) -> Result<(), OpenError> {
    let read = record(id).await?;
    let mut series = read.clone().ok_or(OpenError::Gone)?;
    change(&mut series);
    own_store::put(id, read, &series, Vec::new()).await;
    Ok(())
}

pub async fn delete(prefixes: &[String]) -> Result<(), OpenError> {
    own_store::delete(prefixes).await.map_err(|_| OpenError::Storage)
}

async fn list() -> Vec<Listing> {
    let mut listings = Vec::new();
    for id in own_store::ids().await {
        let unsaved = own_store::unsaved(&id);
        listings.push(match record(&id).await {
            Ok(Some(series)) => {
                let books = series.titles().into_iter().map(|(key, title)| (key.into(), title)).collect();
                let languages = series.books().iter().map(|book| book.metadata.language.clone()).collect();
                let given_name = series.given_name().map(String::from);
                Listing { card: series.card(), books, languages, given_name, unsaved }
            }
            Ok(None) => continue,
            // A series that can't be read is still listed, so that the player can remove it.
            Err(_) => {
                let card = SeriesCard {
                    id,
                    name: msg!("own-unreadable-series").to_string(),
                    problem_count: 1,
                    ..Default::default()
                };
                Listing { card, books: Vec::new(), languages: Vec::new(), given_name: None, unsaved }
            }
        });
    }
    listings.sort_by_cached_key(|listing| Natural::new(&listing.card.name));
    listings
}

/// As JSON, which the page can read already.
async fn series(id: &str, build: &str) -> Result<Option<String>, OpenError> {
    let Some(record) = record(id).await? else { return Ok(None) };
    let mut readings = Vec::new();
    for book in record.books() {
        readings.push(summary(id, book.key, build).await.map_err(|error| error.to_string()));
    }
    Ok(serde_json::to_string(&record.series(&readings)).ok())
}

/// Another build may find other chapters or blanks, so after an upgrade each book is read once more.
async fn summary(id: &str, book: Token, build: &str) -> Result<BookSummary, OpenError> {
    let key = Part::Summary.key(id, book);
    let stored = own_store::get(&key).await.ok().flatten().map(|bytes| Uint8Array::new(&bytes).to_vec());
    if let Some((made_by, summary)) =
        stored.as_deref().and_then(|bytes| postcard::from_bytes::<((&str, u32), _)>(bytes).ok())
        && made_by == (build, READER_VERSION)
    {
        return Ok(summary);
    }
    let summary = QuizBook::new(read(&Part::File.key(id, book)).await?).summary();
    // A failure is harmless: if there is no room to store the summary, it is made again next time.
    DATABASE.apply(&[Change::Put(key, stamped(&summary, build))]).await.ok();
    Ok(summary)
}

fn stamped(summary: &BookSummary, build: &str) -> JsValue {
    Uint8Array::from(postcard::to_stdvec(&((build, READER_VERSION), summary)).unwrap_or_default().as_slice()).into()
}

async fn add(id: &str, new_name: Option<String>, build: &str, file: File) -> Result<(), OpenError> {
    let (bytes, book) = read_picked(&file, MAX_FILE_MIB).await?;
    let mut metadata = book.metadata.clone();
    let cover = metadata.cover.as_ref().and_then(|path| oracle_epub::cover(OutsideBytes::new(&bytes), path).ok());
    metadata.cover.take_if(|_| cover.is_none());
    let summary = QuizBook::new(book).summary();

    let read = match record(id).await {
        // Where storage is blocked a series can still be made, for this visit.
        Err(OpenError::Storage) => None,
        read => read?,
    };
    let mut series = read.clone().unwrap_or_else(|| {
        let mut series = OwnSeries::new(id.into());
        series.rename(&new_name.unwrap_or_default());
        series
    });
    let mut others = Vec::new();
    let mut key = summary.text_hash;
    for old in series.books() {
        let read_now = self::summary(id, old.key, build).await.ok();
        // A book's key is the hash that its text had when it was added, which a later reader may not give again.
        if read_now.as_ref().is_some_and(|it| it.text_hash == summary.text_hash) {
            key = old.key;
        }
        others.push(read_now.map_or(0, |it| it.passage_hashes.len()));
    }
    let book = OwnBook { key, file_name: file.name(), metadata };
    let replaced = series.make_way_for(&book, summary.passage_hashes.len(), &others);
    let replaced = replaced.map_err(|refusal| OpenError::NotAdded(refusal.message()))?;
    match series.add(book) {
        Ok(()) => {}
        Err(NotAdded::Repeat(_)) if matches!(own_store::get(&Part::File.key(id, key)).await, Ok(None)) => {}
        Err(refusal) => return Err(OpenError::NotAdded(refusal.message())),
    }
    let mut entries = vec![
        // As bytes, since Safari won't store a `File` in a private window.
        (Part::File.key(id, key), bytes.into()),
        (Part::Summary.key(id, key), stamped(&summary, build)),
    ];
    entries.extend(cover.map(|cover| {
        (Part::Cover.key(id, key), Array::of2(&cover.media_type.into(), &Uint8Array::from(&*cover.bytes)).into())
    }));
    own_store::put(id, read, &series, entries).await;
    // While the stored record is behind, it still names the old copy.
    if let Some(old) = replaced.filter(|&old| old != key && own_store::unsaved(id).is_none()) {
        delete(&[format!("{}{old}/", books_of(id))]).await.ok();
    }
    Ok(())
}

pub async fn read_picked(file: &File, max_mib: u32) -> Result<(Uint8Array, Book), OpenError> {
    if file.size() > f64::from(max_mib << 20) {
        return Err(OpenError::NotAdded(msg!("own-file-too-large", megabytes = max_mib)));
    }
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(|_| OpenError::NoAccess)?);
    match oracle_epub::open_from(OutsideBytes::new(&bytes)) {
        Ok(book) => Ok((bytes, book)),
        // A photo is no damaged book.
        Err(Refusal::Damaged(_)) if Format::of_name(&file.name()).is_none() => {
            Err(OpenError::NotAdded(msg!("own-no-book")))
        }
        Err(refusal) => Err(OpenError::NotAdded(refusal.for_players())),
    }
}
