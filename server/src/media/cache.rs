//! Keeps what is costly to make in a folder, from which any number of slow readers can have it at little cost.
//! Where the folder can't be written to, they share one copy in memory.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use axum::body::{Body, Bytes};
use tokio_util::io::ReaderStream;

/// How much of a file is read at a time.
const PIECE_BYTES: usize = 32 << 10;
/// What is left free on the disk, for the scores.
const SPARE_BYTES: u64 = 64 << 20;

pub struct Cache {
    folder: PathBuf,
    disk_budget: u64,
    memory_budget: usize,
    /// The bytes in the folder, once they have been counted.
    on_disk: Mutex<Option<u64>>,
    in_memory: Mutex<HashMap<String, Bytes>>,
    warning: Once,
}

pub enum Content {
    Memory(Bytes),
    /// An open file, with its length.
    File(File, u64),
}

impl Content {
    pub fn size(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::File(_, size) => *size,
        }
    }

    pub fn into_body(self) -> Body {
        match self {
            Self::Memory(bytes) => bytes.into(),
            Self::File(file, _) => {
                Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from_std(file), PIECE_BYTES))
            }
        }
    }
}

impl Cache {
    pub fn new(folder: PathBuf, disk_budget: u64, memory_budget: usize) -> Self {
        let (on_disk, in_memory) = (Mutex::default(), Mutex::default());
        Self { folder, disk_budget, memory_budget, on_disk, in_memory, warning: Once::new() }
    }

    /// `name` is a file's name, and never comes from a visitor unchecked.
    pub fn get(&self, name: &str) -> Option<Content> {
        let shared = hold(&self.in_memory).get(name).cloned();
        if let Some(bytes) = shared {
            return Some(Content::Memory(bytes));
        }
        let mut file = File::open(self.folder.join(name)).ok()?;
        let size = file.metadata().ok()?.len();
        if size > PIECE_BYTES as u64 {
            return Some(Content::File(file, size));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        (!bytes.is_empty()).then(|| Content::Memory(bytes.into()))
    }

    /// `None` if the disk fails, and the memory is taken by what is being sent.
    pub fn keep(&self, name: &str, mut bytes: Vec<u8>) -> Option<Content> {
        match self.write(name, &bytes) {
            Ok(()) => return self.get(name),
            Err(error) => self.warning.call_once(|| {
                let folder = self.folder.display();
                tracing::warn!("Can't write to {folder}: {error}. What belongs there is kept in memory instead.");
            }),
        }
        let mut kept = hold(&self.in_memory);
        let size = bytes.len();
        let fits =
            |kept: &HashMap<String, Bytes>| kept.values().map(Bytes::len).sum::<usize>() + size <= self.memory_budget;
        if !fits(&kept) {
            kept.retain(|_, bytes| !bytes.is_unique());
        }
        bytes.shrink_to_fit();
        fits(&kept).then(|| Content::Memory(kept.entry(name.into()).or_insert(bytes.into()).clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let size = bytes.len() as u64;
        fs::create_dir_all(&self.folder)?;
        let mut on_disk = hold(&self.on_disk);
        let taken = match *on_disk {
            Some(taken) if taken + size <= self.disk_budget => taken,
            _ => self.make_room(size)?,
        };
        *on_disk = Some(taken);
        if fs4::available_space(&self.folder).is_ok_and(|free| free < size + SPARE_BYTES) {
            return Err(io::Error::other("the disk is nearly full"));
        }
        // Whole or absent, also after a power cut.
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_data()?;
        draft.persist(self.folder.join(name))?;
        *on_disk = Some(taken + size);
        Ok(())
    }

    /// Counts the folder's bytes. If `size` more won't fit, the oldest files go until a quarter of the budget is free.
    fn make_room(&self, size: u64) -> io::Result<u64> {
        let describe = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok()?;
            let file = entry.metadata().ok()?;
            Some((file.modified().ok()?, file.len(), entry.path()))
        };
        let mut files: Vec<_> = fs::read_dir(&self.folder)?.filter_map(describe).collect();
        let mut taken: u64 = files.iter().map(|(_, size, _)| size).sum();
        if taken + size > self.disk_budget {
            files.sort();
            for (_, freed, path) in files {
                if taken + size > self.disk_budget / 4 * 3 && fs::remove_file(path).is_ok() {
                    taken -= freed;
                }
            }
        }
        Ok(taken)
    }
}

fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_stays_within_its_budget_across_restarts() {
        let dir = tempfile::tempdir().unwrap();
        for run in 0..3 {
            let cache = Cache::new(dir.path().into(), 1000, 0);
            for number in 0..7 {
                assert_eq!(cache.keep(&format!("{run}-{number}"), vec![1; 100]).unwrap().size(), 100);
                assert!(fs::read_dir(dir.path()).unwrap().count() <= 10);
            }
        }
    }

    #[test]
    fn without_a_folder_readers_share_a_copy_within_the_budget() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        let cache = Cache::new(in_the_way.path().join("cache"), 1000, 150);
        let (Some(Content::Memory(first)), Some(Content::Memory(second))) =
            (cache.keep("a", vec![1; 100]), cache.get("a"))
        else {
            panic!("it is not in memory");
        };
        assert_eq!(first.as_ptr(), second.as_ptr());
        assert!(cache.keep("b", vec![2; 100]).is_none());

        drop((first, second));
        assert!(cache.keep("b", vec![2; 100]).is_some() && cache.get("a").is_none());
    }
}
