//! What a scan saw in the books folder. It is kept in the index, so pages can be served while the folder is away.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use oracle_epub::{Format, Metadata, copies_by_book};
use oracle_words::Message;
use serde::{Deserialize, Serialize};

/// FAT and some network shares keep times only this finely.
pub(crate) const CLOCK_TICK: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tree {
    /// Sorted by path, so the books folder itself comes first.
    pub folders: Vec<Folder>,
    /// Tells the books folder from the empty mount point that shows in its place when a share is away.
    pub identity: (u64, u64),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Folder {
    pub path: LibraryPath,
    /// `None` when the folder may change again without its stamp changing.
    pub stamp: Option<Stamp>,
    /// Only the files that matter to the library, sorted by name.
    pub files: Vec<File>,
    /// Why the folder couldn't be read. Its files are then those that it last held.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct File {
    pub path: LibraryPath,
    pub stamp: Stamp,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Content {
    /// The metadata is read during the scan only where it decides the series.
    Book(Option<Box<Metadata>>),
    /// A book in a form that can't be read, with the cause and the cure.
    OtherFormat(Message),
    SeriesToml(String),
    /// Calibre's `metadata.opf`.
    Sidecar(Box<Metadata>),
    /// Calibre's `cover.jpg`.
    Cover,
    Themes(String),
    /// Perhaps a Guess It set or a Study book.
    Activity,
    /// Reading it failed, so the next scan tries again.
    Unreadable(Message),
    /// An archive with no book in it. It is listed so that it is looked into only once.
    Unrelated,
}

/// A path from the books folder down. Unlike a `PathBuf`, it can be stored whatever its encoding.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct LibraryPath(OsString);

/// Tells one version of a file from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub size: u64,
    /// Since 1970.
    pub modified: Duration,
}

impl Tree {
    pub fn folder(&self, path: &Path) -> Option<&Folder> {
        let position = self.folders.binary_search_by(|folder| (*folder.path).cmp(path)).ok()?;
        self.folders.get(position)
    }

    pub fn file(&self, path: &Path) -> Option<&File> {
        let files = &self.folder(path.parent()?)?.files;
        files.get(files.binary_search_by(|file| (*file.path).cmp(path)).ok()?)
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.folders.iter().flat_map(|folder| &folder.files)
    }

    /// Whether two trees differ in nothing but the stamps of their folders.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        let same = |(a, b): (&Folder, &Folder)| a.path == b.path && a.files == b.files && a.trouble == b.trouble;
        self.identity == other.identity
            && self.folders.len() == other.folders.len()
            && self.folders.iter().zip(&other.folders).all(same)
    }
}

impl Folder {
    pub fn book_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.is_book())
    }

    /// The files of each book, the best format first. Those that can't be used are among them.
    pub fn copies(&self) -> Vec<Vec<&File>> {
        let matters = |file: &&File| matches!(file.content, Content::Book(_) | Content::OtherFormat(_));
        let files: Vec<_> = self.files.iter().filter(matters).collect();
        let names: Vec<_> = files.iter().map(|file| file.path.name()).collect();
        let pick = |indexes: Vec<usize>| indexes.into_iter().filter_map(|index| files.get(index).copied()).collect();
        let books: Vec<Vec<_>> = copies_by_book(&names).into_iter().map(pick).collect();
        if self.sidecar().is_none() || self.book_files().next().is_none() {
            return books;
        }
        let mut copies = books.concat();
        copies.sort_by_key(|file| Format::of_name(&file.path.name()));
        vec![copies]
    }

    /// Beside Calibre's metadata, files of different formats are one book whatever their names.
    fn has_several_books(&self) -> bool {
        let names: Vec<_> = self.book_files().take(Format::endings().count() + 1).map(|it| it.path.name()).collect();
        if self.files.iter().any(|file| matches!(file.content, Content::Sidecar(_))) {
            names.iter().map(|name| Format::of_name(name)).collect::<BTreeSet<_>>().len() < names.len()
        } else {
            copies_by_book(&names).len() > 1
        }
    }

    pub fn series_toml(&self) -> Option<&str> {
        self.files.iter().find_map(|file| match &file.content {
            Content::SeriesToml(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// Calibre's metadata, which speaks for the one book in its folder.
    pub fn sidecar(&self) -> Option<&Metadata> {
        let sidecar = self.files.iter().find_map(|file| match &file.content {
            Content::Sidecar(metadata) => Some(&**metadata),
            _ => None,
        });
        sidecar.filter(|_| !self.has_several_books())
    }

    pub fn cover(&self) -> Option<&File> {
        self.files.iter().find(|file| file.content == Content::Cover).filter(|_| !self.has_several_books())
    }

    /// Whether this folder is one book's, as in `Author/Title/book.epub`, and so not a series of its own.
    pub fn is_one_book(&self) -> bool {
        let depth = self.path.components().count();
        let tagged = self.sidecar().is_some_and(|sidecar| sidecar.series.is_some());
        (depth > 1 || (depth == 1 && tagged)) && !self.has_several_books() && self.series_toml().is_none()
    }

    pub fn is_root(&self) -> bool {
        self.path.0.is_empty()
    }
}

impl File {
    pub fn is_book(&self) -> bool {
        matches!(self.content, Content::Book(_))
    }
}

impl LibraryPath {
    pub fn join(&self, name: impl AsRef<OsStr>) -> Self {
        Self(Path::join(self, name.as_ref()).into_os_string())
    }

    pub fn name(&self) -> String {
        self.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The path as text, with `/` between its parts on every system.
    pub fn shown(&self) -> String {
        self.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/")
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_encoded_bytes()
    }
}

impl Deref for LibraryPath {
    type Target = Path;

    fn deref(&self) -> &Path {
        Path::new(&self.0)
    }
}

impl Stamp {
    pub fn of(metadata: &fs::Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { size: metadata.len(), modified: modified.unwrap_or_default() }
    }

    pub fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().as_ref().map(Self::of)
    }

    /// Whether the file is so new that another write could leave this stamp as it is.
    pub fn is_fresh(&self) -> bool {
        SystemTime::now().duration_since(UNIX_EPOCH).is_ok_and(|now| now.abs_diff(self.modified) < CLOCK_TICK)
    }
}
