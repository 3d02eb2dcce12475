//! The library as the server uses it, on real folders.

mod changes;
mod corrections;
mod epub;
mod formats;
mod index;
mod large;
mod layouts;
mod made_up;
mod mends;
mod reports;
mod sets;
mod shelves;
mod study;
mod text;
mod unused;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use oracle_games::catalog::Series;
use tempfile::TempDir;

use crate::Library;
use epub::Epub;

/// A books folder, a data folder, and a library that is open on them.
struct Site {
    library: Arc<Library>,
    root: TempDir,
}

impl Site {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir(root.path().join("books")).unwrap();
        Self { library: Self::open(&root), root }
    }

    /// With no deadline, so that a busy machine can't fail a test.
    fn open(root: &TempDir) -> Arc<Library> {
        Library::start(&root.path().join("books"), Some(&root.path().join("data")), Duration::MAX)
    }

    fn restart(&mut self) {
        self.library = Self::open(&self.root);
    }

    fn outside(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn path(&self, path: &str) -> PathBuf {
        self.outside("books").join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn add(&self, path: &str, title: &str) {
        self.write(path, Epub::titled(title).bytes());
    }

    /// Makes it look as if this file or folder had been there since long ago.
    fn age(&self, path: &str) {
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000);
        fs::File::open(self.path(path)).unwrap().set_modified(long_ago).unwrap();
    }

    fn ids(&self) -> Vec<String> {
        self.library.catalog().series.into_iter().map(|card| card.id).collect()
    }

    fn series(&self, id: &str) -> Arc<Series> {
        self.library.series(id).unwrap().unwrap()
    }

    fn titles(&self, id: &str) -> Vec<String> {
        self.series(id).books.iter().map(|book| book.title.clone()).collect()
    }

    fn problems(&self, id: &str) -> Vec<String> {
        self.series(id).problems.iter().map(|problem| format!("{}: {}", problem.file, problem.message)).collect()
    }
}
