//! The data folder's lock, and writing a file so that it is whole or absent.

use std::{
    fs::{self, File, Metadata, TryLockError},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::StoreError;

const LOCK_FILE: &str = "lock";

/// Holds the data folder until the file is closed. The system lets go of it however the process ends.
pub(crate) fn lock(dir: &Path) -> Result<File, StoreError> {
    let path = dir.join(LOCK_FILE);
    // Reading is enough for a lock, and works on a file that another user made.
    let file = File::open(&path).or_else(|_| File::create(&path)).map_err(StoreError::file("create", &path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked(dir.into())),
        Err(TryLockError::Error(cause)) => Err(StoreError::file("lock", path)(cause)),
    }
}

pub(crate) fn create_folder(dir: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(dir).map_err(StoreError::file("create", dir))
}

/// An empty file that [`publish`] can turn into `target`. It is removed if that never happens.
pub(crate) fn draft_of(target: &Path) -> Result<NamedTempFile, StoreError> {
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(folder_of(target), create)
        .map_err(StoreError::file("write", target))
}

pub(crate) fn publish(draft: NamedTempFile, target: &Path) -> Result<(), StoreError> {
    draft.as_file().sync_all().map_err(StoreError::file("write", target))?;
    draft.persist(target).map_err(|failed| StoreError::file("write", target)(failed.error))?;
    // Not every system can sync a folder.
    let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// One of the files that SQLite keeps beside a database: `-wal` or `-shm`.
pub(crate) fn companion(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Tells a file from another that has taken its name.
#[cfg(unix)]
pub(crate) fn identity(file: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Here no file can take the name of an open one.
#[cfg(not(unix))]
pub(crate) fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}

/// Gives a new file to the owner of its folder, so that a command run with `sudo` doesn't lock the server out.
/// Only root may do that, and only root needs to.
pub(crate) fn give_to_folder_owner(file: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(folder_of(file)) {
        use std::os::unix::fs::{MetadataExt, lchown};
        let _ = lchown(file, Some(folder.uid()), Some(folder.gid()));
    }
    #[cfg(not(unix))]
    let _ = file;
}
