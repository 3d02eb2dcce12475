//! Walks the books folder and reads the small files that say how its books belong together.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use oracle_epub::{ErrorKind, Format, OtherFormat, Refusal};
use oracle_games::text_file;
use oracle_words::{Worded, msg};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::series_toml;
use crate::tree::{Content, File, Folder, LibraryPath, Stamp, Tree};

/// The most that is read of a `series.toml`, `metadata.opf` or `themes.css`.
const SMALL_FILE_BYTES: u64 = 1 << 20;

/// What operating systems, storage boxes and Calibre leave among the books.
const CLUTTER: [&str; 8] = [
    "#recycle",
    "#snapshot",
    "$RECYCLE.BIN",
    "@eaDir",
    "System Volume Information",
    "__MACOSX",
    "lost+found",
    "metadata_db_prefs_backup.json",
];

pub(crate) struct Scan {
    pub tree: Tree,
    /// The books folder holds nothing at all, not even a hidden file.
    pub is_empty: bool,
}

/// What `previous` knows of an unchanged file is not read again. Nothing in `data` is ever listed.
pub(crate) fn scan(books: &Path, data: Option<&Path>, previous: &Tree) -> io::Result<Scan> {
    let root = fs::canonicalize(books)?;
    let is_empty = fs::read_dir(&root)?.next().is_none();
    let identity = identity(&fs::metadata(&root)?);
    // A host may keep the books inside the data folder; the rest of that folder is then still out of bounds.
    let data = data.and_then(|data| fs::canonicalize(data).ok());
    let mut walk = Walk {
        root: root.clone(),
        data,
        previous,
        folders: Vec::new(),
        seen: HashSet::new(),
        waiting: VecDeque::from([(LibraryPath::default(), root)]),
        linked: VecDeque::new(),
    };
    // Links come last, so that a folder that can be reached both ways is listed under its own name.
    while let Some((path, real)) = walk.waiting.pop_front().or_else(|| walk.linked.pop_front()) {
        if walk.seen.insert(real.clone()) {
            match walk.folder(&path, &real) {
                Ok(folder) => walk.folders.push(folder),
                Err(error) if real == walk.root => return Err(error),
                Err(error) => walk.keep_last_seen(&path, &error),
            }
        }
    }
    walk.folders.sort_by(|a, b| (*a.path).cmp(&b.path));
    walk.folders.dedup_by(|a, b| a.path == b.path);
    Ok(Scan { tree: Tree { folders: walk.folders, identity }, is_empty })
}

#[cfg(unix)]
fn identity(metadata: &fs::Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> (u64, u64) {
    (0, 0)
}

struct Walk<'a> {
    root: PathBuf,
    data: Option<PathBuf>,
    previous: &'a Tree,
    folders: Vec<Folder>,
    /// Real paths, with every link resolved. This is what ends a loop.
    seen: HashSet<PathBuf>,
    waiting: VecDeque<(LibraryPath, PathBuf)>,
    linked: VecDeque<(LibraryPath, PathBuf)>,
}

impl Walk<'_> {
    fn folder(&mut self, path: &LibraryPath, real: &Path) -> io::Result<Folder> {
        let stamp = Some(Stamp::of(&fs::metadata(real)?)).filter(|stamp| !stamp.is_fresh());
        let mut folder = Folder { path: path.clone(), stamp, files: Vec::new(), trouble: None };
        for entry in fs::read_dir(real)?.collect::<io::Result<Vec<_>>>()? {
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") || CLUTTER.iter().any(|clutter| name == *clutter) {
                continue;
            }
            let path = path.join(name);
            match self.entry(&path, &entry) {
                Ok(file) => folder.files.extend(file),
                Err(error) => {
                    folder.stamp = None;
                    folder.files.extend(self.unreachable(path, &entry, &error));
                }
            }
        }
        folder.files.sort_by(|a, b| (*a.path).cmp(&b.path));
        if folder.is_root() || (folder.is_one_book() && folder.sidecar().is_none()) {
            folder.files.iter_mut().for_each(|file| read_series_tag(&self.root, file));
        }
        Ok(folder)
    }

    fn entry(&mut self, path: &LibraryPath, entry: &fs::DirEntry) -> io::Result<Option<File>> {
        let is_link = entry.file_type()?.is_symlink();
        let real = if is_link { fs::canonicalize(entry.path())? } else { entry.path() };
        let is_folder = if is_link { real.is_dir() } else { entry.file_type()?.is_dir() };
        if self.is_out_of_bounds(&real) {
            return Ok(None);
        }
        if is_folder && !(extension(path) == "epub" && real.join("META-INF").is_dir()) {
            let queue = if is_link { &mut self.linked } else { &mut self.waiting };
            queue.push_back((path.clone(), real));
            return Ok(None);
        }
        let Some(role) = Role::of(path) else { return Ok(None) };
        let metadata = if is_link { fs::metadata(&real)? } else { entry.metadata()? };
        let stamp = Stamp::of(&metadata);
        let known = self.previous.file(path).filter(|file| file.stamp == stamp && !stamp.is_fresh());
        let content = match known.map(|file| &file.content) {
            _ if is_folder => Content::OtherFormat(msg!("library-unpacked")),
            // Opening a pipe or a device could block for ever.
            _ if !metadata.is_file() => return Ok(None),
            None | Some(Content::Unreadable(_)) => role.read(&real),
            Some(content) => content.clone(),
        };
        Ok(Some(File { path: path.clone(), stamp, content }))
    }

    /// The data folder, and any folder that holds the books folder: a link to one of those leads round in a circle.
    fn is_out_of_bounds(&self, real: &Path) -> bool {
        let in_data =
            |data: &PathBuf| real.starts_with(data) && !(self.root.starts_with(data) && real.starts_with(&self.root));
        self.root.starts_with(real) || self.data.as_ref().is_some_and(in_data)
    }

    /// An entry that is listed but can't be looked at, such as a link to a share that is away.
    fn unreachable(&mut self, path: LibraryPath, entry: &fs::DirEntry, error: &io::Error) -> Option<File> {
        let was_just_removed = error.kind() == io::ErrorKind::NotFound && fs::symlink_metadata(entry.path()).is_err();
        if was_just_removed {
            return None;
        }
        if Role::of(&path).is_none() {
            self.keep_last_seen(&path, error);
            return None;
        }
        let unreadable = || File { path: path.clone(), stamp: Stamp::default(), content: unreadable(error) };
        let known = self.previous.file(&path).filter(|file| file.is_book());
        Some(known.cloned().unwrap_or_else(unreadable))
    }

    /// A folder that can't be read keeps what it held.
    fn keep_last_seen(&mut self, path: &LibraryPath, error: &io::Error) {
        let mut top = self.previous.folder(path).cloned().unwrap_or_default();
        (top.path, top.stamp, top.trouble) = (path.clone(), None, Some(error.to_string()));
        self.folders.push(top);
        let below =
            self.previous.folders.iter().filter(|folder| folder.path.starts_with(&**path) && folder.path != *path);
        self.folders.extend(below.cloned());
    }
}

/// What a file is to the library, going by its name.
enum Role {
    Book,
    OtherFormat(OtherFormat),
    Archive,
    SeriesToml,
    /// As an editor saves it, on a system that hides the endings of names.
    MisnamedSeriesToml,
    Sidecar,
    Cover,
    Themes,
    Activity,
}

impl Role {
    fn of(path: &LibraryPath) -> Option<Self> {
        let name = path.name().to_lowercase();
        Some(match (name.as_str(), extension(path).as_str()) {
            (series_toml::FILE_NAME, _) => Self::SeriesToml,
            ("series.toml.txt" | "series.toml.rtf", _) => Self::MisnamedSeriesToml,
            ("metadata.opf", _) => Self::Sidecar,
            ("cover.jpg", _) => Self::Cover,
            ("themes.css", _) if path.components().count() == 1 => Self::Themes,
            (_, "h5p" | "json") => Self::Activity,
            _ if Format::of_name(&name).is_some() => Self::Book,
            (_, "zip") => Self::Archive,
            _ => Self::OtherFormat(OtherFormat::of_name(&name)?),
        })
    }

    fn read(self, real: &Path) -> Content {
        let text = || read_small(real).map(|bytes| text_file::decode(&bytes));
        let content = match self {
            Self::Book => Ok(Content::Book(None)),
            // Programs that read `check` may look for the words that it has always begun this with.
            Self::OtherFormat(OtherFormat::Pdf) => Ok(Content::OtherFormat(msg!("library-pdf"))),
            Self::OtherFormat(format) => Ok(Content::OtherFormat(Refusal::from(format).message())),
            Self::Archive => read_archive(real),
            Self::MisnamedSeriesToml => Ok(Content::OtherFormat(msg!("library-misnamed-series-toml"))),
            Self::SeriesToml => text().map(Content::SeriesToml),
            Self::Themes => text().map(Content::Themes),
            Self::Sidecar => read_small(real).map(|bytes| match oracle_epub::metadata_from_opf(&bytes) {
                Ok(metadata) => Content::Sidecar(Box::new(metadata)),
                Err(_) => Content::Unreadable(msg!("library-sidecar-damaged")),
            }),
            Self::Cover => Ok(Content::Cover),
            Self::Activity => Ok(Content::Activity),
        };
        content.unwrap_or_else(|error| unreadable(&error))
    }
}

/// Reads only the list of its files.
fn read_archive(path: &Path) -> io::Result<Content> {
    let archive = match ZipArchive::new(io::BufReader::new(fs::File::open(path)?)) {
        Ok(archive) => archive,
        // Only an operating system error may be temporary. Any other means that the file is not a ZIP archive.
        Err(ZipError::Io(error)) if error.raw_os_error().is_some() => return Err(error),
        Err(_) => return Ok(Content::Unrelated),
    };
    let names = || archive.file_names_raw().map(String::from_utf8_lossy);
    Ok(if names().any(|name| name == "META-INF/container.xml") {
        Content::OtherFormat(msg!("library-misnamed-epub"))
    } else if names().any(|name| Format::of_name(&name).is_some()) {
        Content::OtherFormat(Refusal::Zipped.message())
    } else {
        Content::Unrelated
    })
}

fn read_series_tag(root: &Path, file: &mut File) {
    let Content::Book(metadata @ None) = &mut file.content else { return };
    let Ok(opened) = fs::File::open(root.join(&*file.path)) else { return };
    *metadata = match oracle_epub::metadata(opened) {
        Ok(read) => Some(Box::new(read)),
        Err(error) if error.kind == ErrorKind::Unreadable => None,
        Err(_) => Some(Box::default()),
    };
}

fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(SMALL_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SMALL_FILE_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    Ok(bytes)
}

fn unreadable(error: &io::Error) -> Content {
    Content::Unreadable(crate::cannot_read(error))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
