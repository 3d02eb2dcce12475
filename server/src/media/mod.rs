//! What the server makes from the library's files to send: thumbnails, recordings, and books without their pictures.
//! The memory for it depends neither on how many ask nor on how slowly they read.

mod cache;
mod crew;
mod svg_cover;
#[cfg(test)]
mod tests;
mod thumbnail;

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::body::Body;
use cache::Cache;
pub use cache::Content;
use crew::Crew;
use oracle_library::{Cover, Library, Unavailable};
use tokio::sync::{Semaphore, oneshot::error::RecvError};

/// Raise it when thumbnails change, so that they are made again.
const THUMBNAIL_VERSION: u32 = 2;
/// Enough of a picture to tell its format.
const HEAD_BYTES: usize = 1024;
/// For all the copies of books that are being sent. A temporary folder may well be in memory.
const COPIES_BYTES: usize = 64 << 20;

pub struct Media {
    library: Arc<Library>,
    data: PathBuf,
    covers: Cache,
    recordings: Cache,
    room_for_copies: Arc<Semaphore>,
    /// Threads that only look up finished files, so those never wait behind files that are still being made.
    finders: Crew,
    painter: Crew,
    unpacker: Crew,
    copiers: Crew,
}

#[derive(Debug, thiserror::Error)]
pub enum MediaError {
    #[error(transparent)]
    Library(#[from] Unavailable),
    #[error("The server has no room for this file just now. Try again shortly.")]
    NoRoom,
    #[error("The server failed to make this file.")]
    Failed(#[from] RecvError),
}

type Found<T> = Result<Option<T>, MediaError>;

/// A cover, with its media type.
pub type Picture = (&'static str, Content);

enum Lookup<T> {
    Settled(Option<T>),
    /// The file has not been made yet. This is the name that it will have in the cache.
    Unmade(String),
}

impl Media {
    pub fn start(library: Arc<Library>, data: &Path) -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            library,
            data: data.into(),
            covers: Cache::new(data.join("cache/covers"), 128 << 20, 16 << 20),
            recordings: Cache::new(data.join("cache/recordings"), 128 << 20, 40 << 20),
            room_for_copies: Arc::new(Semaphore::new(COPIES_BYTES)),
            finders: Crew::start("media-find", 4)?,
            painter: Crew::start("media-paint", 1)?,
            unpacker: Crew::start("media-unpack", 1)?,
            copiers: Crew::start("media-copy", 2)?,
        }))
    }

    pub async fn cover(self: &Arc<Self>, series: &str, file: &str) -> Found<Picture> {
        let (media, book) = (self.clone(), (series.to_owned(), file.to_owned()));
        let name = match self.finders.run(move || media.find_cover(&book.0, &book.1)).await?? {
            Lookup::Settled(cover) => return Ok(cover),
            Lookup::Unmade(name) => name,
        };
        let (media, series, file) = (self.clone(), series.to_owned(), file.to_owned());
        self.painter.run(move || media.paint(&series, &file, &name)).await?
    }

    fn find_cover(&self, series: &str, file: &str) -> Result<Lookup<Picture>, Unavailable> {
        let Some(id) = self.library.cover_id(series, file)? else { return Ok(Lookup::Settled(None)) };
        let name = format!("{id:016x}-{THUMBNAIL_VERSION}");
        Ok(self.covers.get(&name).and_then(picture).map_or(Lookup::Unmade(name), |cover| Lookup::Settled(Some(cover))))
    }

    fn paint(&self, series: &str, file: &str, name: &str) -> Found<Picture> {
        // Somebody who was ahead in the queue may have asked for the same.
        if let Some(cover) = self.covers.get(name).and_then(picture) {
            return Ok(Some(cover));
        }
        let Some(cover) = self.library.cover(series, file)?.map(thumbnail::of) else { return Ok(None) };
        Ok(Some((cover.media_type, self.covers.keep(name, cover.bytes).ok_or(MediaError::NoRoom)?)))
    }

    pub async fn recording(self: &Arc<Self>, set: &str, name: &str) -> Found<Content> {
        let (media, id, name) = (self.clone(), set.to_owned(), name.to_owned());
        // Only a name that the set really has is looked up in the cache. The name is a hash of the recording.
        let find = move || match media.library.recording_size(&id, &name) {
            None => Lookup::Settled(None),
            Some(size) => {
                let kept = media.recordings.get(&name).filter(|kept| kept.size() == size);
                kept.map_or(Lookup::Unmade(name), |kept| Lookup::Settled(Some(kept)))
            }
        };
        let name = match self.finders.run(find).await? {
            Lookup::Settled(recording) => return Ok(recording),
            Lookup::Unmade(name) => name,
        };
        let (media, id) = (self.clone(), set.to_owned());
        self.unpacker.run(move || media.unpack(&id, &name)).await?
    }

    fn unpack(&self, set: &str, name: &str) -> Found<Content> {
        let size = self.library.recording_size(set, name);
        if let Some(kept) = self.recordings.get(name).filter(|kept| Some(kept.size()) == size) {
            return Ok(Some(kept));
        }
        let bytes = self.library.recording(set, name)?;
        bytes.map(|bytes| self.recordings.keep(name, bytes).ok_or(MediaError::NoRoom)).transpose()
    }

    /// A book without its pictures and fonts, and its length. It takes milliseconds to make, so it isn't kept.
    /// Where it can't be made, or too many are being sent, the whole book will do.
    pub async fn text_only(&self, book: PathBuf) -> Option<(Body, u64)> {
        let (data, room) = (self.data.clone(), self.room_for_copies.clone());
        let copy = move || {
            let mut copy = tempfile::tempfile().or_else(|_| tempfile::tempfile_in(data)).ok()?;
            oracle_epub::copy_text_only(File::open(book).ok()?, &copy).ok()?;
            let size = copy.metadata().ok()?.len();
            copy.rewind().ok()?;
            Some((copy, size, room.try_acquire_many_owned(size.try_into().ok()?).ok()?))
        };
        let (copy, size, room) = self.copiers.run(copy).await.ok()??;
        Some((oracle_edge::holding(Content::File(copy, size).into_body(), room), size))
    }
}

/// `None` if what was kept is no picture any more.
fn picture(content: Content) -> Option<Picture> {
    let mut head = Vec::new();
    match &content {
        Content::Memory(bytes) => head.extend(bytes.iter().take(HEAD_BYTES)),
        Content::File(file, _) => {
            let mut file: &File = file;
            file.take(HEAD_BYTES as u64).read_to_end(&mut head).ok()?;
            file.rewind().ok()?;
        }
    }
    Some((Cover::from_bytes(head)?.media_type, content))
}
