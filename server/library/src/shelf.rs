//! Sorts the files of a scan into series. A shelf is a series before its books have been read.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use oracle_epub::Metadata;
use oracle_games::catalog::LOOSE_BOOKS_ID;
use oracle_games::file_names::{shown_name, stem};
use oracle_games::findings::Fault;
use oracle_games::made_up::BookCode;
use oracle_games::order::{Natural, loose};
use oracle_words::{Message, msg};
use xxhash_rust::xxh64::xxh64;

use crate::loans::{Lenders, Loan};
use crate::series_toml::{self, BookEntry, Cut, Lined, Mend, MendEntry, Mistake, SeriesToml};
use crate::tree::{Content, File, Folder, LibraryPath, Stamp, Tree};

#[derive(Debug, Default)]
pub(crate) struct Shelves {
    /// Sorted by name.
    pub series: Vec<Arc<Shelf>>,
    /// The starter series, if a folder of its name has a `series.toml` and no books.
    pub corrected_starter: Option<Arc<Shelf>>,
    /// Unusable files that have no book near them, and so no series to be listed under.
    pub strays: Vec<Fault>,
    /// Made when a book is first asked for by its code.
    pub lenders: OnceLock<Lenders>,
    /// Indexes into `series`.
    by_id: HashMap<String, usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Shelf {
    pub id: String,
    pub name: String,
    /// In the natural order of their paths.
    pub books: Vec<Arc<ShelvedBook>>,
    /// Some book is here because its metadata names this series.
    pub by_metadata: bool,
    /// Where its `series.toml` is, or would have to be, from the books folder down.
    pub series_toml: String,
    pub problems: Vec<Fault>,
    pub mistakes: Vec<Mistake>,
    /// The books of a made-up series, which are all other shelves'. An ordinary series has none.
    pub loans: Vec<Loan>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ShelvedBook {
    /// Its name in addresses: the file's name, made unique in the series.
    pub name: String,
    pub path: LibraryPath,
    pub stamp: Stamp,
    /// The bytes of a starter book, which has no file.
    pub embedded: Option<&'static [u8]>,
    pub sidecar: Option<Metadata>,
    pub cover: Option<(LibraryPath, Stamp)>,
    /// The same book in better formats, the best first. This file is played only if they are all refused.
    pub better: Vec<(LibraryPath, Stamp)>,
    /// The entries of `series.toml` that name this file, each with its place there.
    pub entries: Vec<(usize, BookEntry)>,
    pub mends: Vec<Lined<Mend>>,
    /// Whether the book is in no series: it is on this shelf only as a loose file, or because of its author.
    pub is_novel: bool,
}

impl ShelvedBook {
    /// One cut for each book that is to be made from this file.
    pub fn cuts(&self) -> Vec<Cut> {
        if self.entries.is_empty() {
            return vec![Cut::default()];
        }
        self.entries.iter().map(|(_, entry)| Cut::from(entry)).collect()
    }

    /// The same for each of its formats. `volume` counts from 1.
    pub fn code(&self, volume: usize) -> BookCode {
        BookCode::new(stem(&self.best_copy().shown()), volume as u64)
    }

    fn best_copy(&self) -> &LibraryPath {
        self.better.first().map_or(&self.path, |(path, _)| path)
    }

    pub fn mends(&self) -> Vec<Mend> {
        self.mends.iter().map(|mend| mend.value.clone()).collect()
    }

    /// Changes with the file and with the cover beside it.
    pub fn version(&self) -> String {
        let stamps = [Some(self.stamp), self.cover.as_ref().map(|(_, stamp)| *stamp)].into_iter().flatten();
        let numbers = stamps.flat_map(|stamp| [u128::from(stamp.size), stamp.modified.as_nanos()]);
        format!("{:016x}", xxh64(&numbers.flat_map(u128::to_le_bytes).collect::<Vec<u8>>(), 0))
    }
}

impl Shelf {
    pub fn starter() -> Self {
        Self::corrected_starter(None)
    }

    fn corrected_starter(folder: Option<&Folder>) -> Self {
        let books = oracle_starter::BOOKS.iter().map(|book| ShelvedBook {
            name: book.file_name.to_owned(),
            // No scan lists a name that starts with a dot.
            path: LibraryPath::default().join(".starter").join(book.file_name),
            stamp: Stamp { size: xxh64(book.bytes, 0), modified: Duration::ZERO },
            embedded: Some(book.bytes),
            ..ShelvedBook::default()
        });
        let id = oracle_starter::SERIES_ID.into();
        Pile { id, folder, by_metadata: true, books: books.collect(), ..Pile::default() }.corrected()
    }

    /// Where the files are, or would be, that correct its books.
    pub fn series_tomls(&self) -> Vec<LibraryPath> {
        let path = |shelf: &Self| LibraryPath::default().join(&shelf.series_toml);
        if self.loans.is_empty() { vec![path(self)] } else { self.loans.iter().map(|loan| path(&loan.home)).collect() }
    }

    pub fn book(&self, name: &str) -> Option<&Arc<ShelvedBook>> {
        if self.loans.is_empty() {
            return self.books.iter().find(|book| book.name == name);
        }
        self.loans.iter().find_map(|loan| loan.file(name))
    }
}

impl Shelves {
    pub fn new(tree: &Tree) -> Self {
        let mut sorter = Sorter::default();
        // Shallow folders choose their ids first, and all folders choose before any book's metadata does.
        let mut folders: Vec<&Folder> = tree.folders.iter().collect();
        folders.sort_by_key(|folder| folder.path.components().count());
        for folder in folders.iter().filter(|folder| !folder.is_root() && !folder.is_one_book()) {
            if folder.book_files().next().is_some() || folder.series_toml().is_some() {
                sorter.pile_of_folder(folder);
            }
        }
        for folder in folders {
            sorter.sort(tree, folder);
        }
        sorter.finish()
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Shelf>> {
        self.series.get(*self.by_id.get(id)?)
    }
}

/// The files gathered so far for one series.
#[derive(Default)]
struct Pile<'a> {
    id: String,
    folder: Option<&'a Folder>,
    by_metadata: bool,
    books: Vec<ShelvedBook>,
    problems: Vec<(&'a LibraryPath, &'a Message)>,
}

/// Why a book is in its pile.
#[derive(Clone, Copy, PartialEq)]
enum Tie {
    Folder,
    Metadata,
    /// The file is loose in the books folder, or has only its author in common with the others.
    Nothing,
}

#[derive(Default)]
struct Sorter<'a> {
    piles: Vec<Pile<'a>>,
    ids: HashSet<String>,
    by_folder: HashMap<&'a Path, usize>,
    /// By the loose spelling of their ids.
    by_name: HashMap<String, usize>,
}

impl<'a> Sorter<'a> {
    fn sort(&mut self, tree: &'a Tree, folder: &'a Folder) {
        let unreadable = folder.files.iter().filter(|file| matches!(file.content, Content::Unreadable(_)));
        for copies in folder.copies().into_iter().chain(unreadable.map(|file| vec![file])) {
            let Some(best) = copies.iter().find(|file| file.is_book()).or(copies.first()) else { continue };
            let (position, tie) = self.pile_for(tree, folder, best);
            let Some(pile) = self.piles.get_mut(position) else { continue };
            if let Content::OtherFormat(message) | Content::Unreadable(message) = &best.content {
                pile.problems.push((&best.path, message));
            }
            let mut better = Vec::new();
            for file in copies.iter().filter(|file| file.is_book()) {
                pile.by_metadata |= tie == Tie::Metadata;
                pile.books.push(ShelvedBook {
                    name: file.path.name(),
                    path: file.path.clone(),
                    stamp: file.stamp,
                    sidecar: folder.sidecar().cloned(),
                    cover: folder.cover().map(|cover| (cover.path.clone(), cover.stamp)),
                    better: better.clone(),
                    is_novel: tie == Tie::Nothing && pile.folder.and_then(Folder::series_toml).is_none(),
                    ..ShelvedBook::default()
                });
                better.push((file.path.clone(), file.stamp));
            }
        }
    }

    fn pile_for(&mut self, tree: &'a Tree, folder: &'a Folder, file: &File) -> (usize, Tie) {
        if !folder.is_root() && !folder.is_one_book() {
            return (self.pile_of_folder(folder), Tie::Folder);
        }
        let parent = folder.path.parent().and_then(|parent| tree.folder(parent)).unwrap_or(folder);
        let own = match &file.content {
            Content::Book(metadata) => metadata.as_deref(),
            _ => None,
        };
        let tag = folder.sidecar().or(own).and_then(|metadata| metadata.series.as_ref());
        let author = folder.sidecar().and_then(|sidecar| sidecar.author.as_ref());
        // A series.toml says that the host has made this folder a series, whatever its books claim.
        match (parent.series_toml(), tag, author) {
            (None, Some(tag), _) => (self.pile_named(&tag.name), Tie::Metadata),
            (None, None, Some(author)) => (self.pile_named(author), Tie::Nothing),
            _ if parent.is_root() => (self.pile_of_folder(parent), Tie::Nothing),
            _ => (self.pile_of_folder(parent), Tie::Folder),
        }
    }

    fn pile_of_folder(&mut self, folder: &'a Folder) -> usize {
        if let Some(position) = self.by_folder.get(&*folder.path) {
            return *position;
        }
        let id = if folder.is_root() { LOOSE_BOOKS_ID.into() } else { folder.path.name() };
        let with_parents = folder.path.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" - ");
        let id = if self.ids.contains(&id) && !folder.is_root() { with_parents } else { id };
        let position = self.new_pile(&id, Some(folder));
        self.by_folder.insert(&folder.path, position);
        position
    }

    fn pile_named(&mut self, name: &str) -> usize {
        // An id is one segment of an address.
        let id = name.replace(['/', '\\'], "-").replace(char::is_control, " ");
        let id = Some(id.trim_start_matches('.').trim()).filter(|id| !id.is_empty()).unwrap_or(LOOSE_BOOKS_ID);
        self.by_name.get(&loose(id)).copied().unwrap_or_else(|| self.new_pile(id, None))
    }

    fn new_pile(&mut self, id: &str, folder: Option<&'a Folder>) -> usize {
        let id = unique(&mut self.ids, id, "");
        self.by_name.entry(loose(&id)).or_insert(self.piles.len());
        self.piles.push(Pile { id, folder, ..Pile::default() });
        self.piles.len() - 1
    }

    fn finish(self) -> Shelves {
        let mut shelves = Shelves::default();
        for pile in self.piles {
            if pile.books.is_empty() {
                if pile.id == oracle_starter::SERIES_ID {
                    shelves.corrected_starter = Some(Arc::new(Shelf::corrected_starter(pile.folder)));
                }
                shelves.strays.extend(pile.problems.iter().map(|(path, message)| problem(path.shown(), message)));
            } else {
                shelves.series.push(Arc::new(pile.into_shelf()));
            }
        }
        shelves.series.sort_by_cached_key(|shelf| (Natural::new(&shelf.name), shelf.id.clone()));
        shelves.by_id = shelves.series.iter().map(|shelf| shelf.id.clone()).zip(0..).collect();
        shelves
    }
}

impl Pile<'_> {
    fn into_shelf(mut self) -> Shelf {
        self.books.sort_by_cached_key(|book| {
            let folder = book.path.parent().unwrap_or(Path::new("")).to_string_lossy();
            let name = book.best_copy().name();
            (Natural::new(&folder), Natural::new(stem(&name)), name, book.better.len())
        });
        let mut names = HashSet::new();
        for book in &mut self.books {
            let stem = stem(&book.name);
            book.name = unique(&mut names, stem, book.name.get(stem.len()..).unwrap_or_default());
        }
        self.corrected()
    }

    /// Gives each book what `series.toml` says of it.
    fn corrected(mut self) -> Shelf {
        let SeriesToml { name, books: entries, mends, mut mistakes } =
            self.folder.and_then(Folder::series_toml).map(SeriesToml::parse).unwrap_or_default();
        for (place, entry) in entries.into_iter().enumerate() {
            match named_files(&mut self.books, &entry.file) {
                Ok(copies) => copies.into_iter().for_each(|book| book.entries.push((place, entry.clone()))),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        for MendEntry { file, mend } in mends {
            match named_files(&mut self.books, &file) {
                Ok(copies) => copies.into_iter().for_each(|book| book.mends.push(mend.clone())),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        let folder = self.folder.map_or_else(|| LibraryPath::default().join(&self.id), |folder| folder.path.clone());
        Shelf {
            series_toml: folder.join(series_toml::FILE_NAME).shown(),
            name: name.unwrap_or_else(|| if self.by_metadata { self.id.clone() } else { shown_name(&self.id) }),
            id: self.id,
            books: self.books.into_iter().map(Arc::new).collect(),
            by_metadata: self.by_metadata,
            problems: self.problems.iter().map(|(path, message)| problem(path.name(), message)).collect(),
            mistakes,
            loans: Vec::new(),
        }
    }
}

impl From<&Mistake> for Fault {
    fn from(mistake: &Mistake) -> Self {
        Self::new(series_toml::FILE_NAME.into(), mistake.with_line())
    }
}

fn problem(file: String, message: &Message) -> Fault {
    Fault::new(file, message.clone())
}

/// The named book in each of its formats, so that what is said of it holds for whichever is played.
fn named_files<'a>(books: &'a mut [ShelvedBook], file: &Lined<String>) -> Result<Vec<&'a mut ShelvedBook>, Mistake> {
    let named = find_file(books, &file.value)
        .and_then(|position| books.get(position))
        .ok_or_else(|| Mistake { line: file.line, message: msg!("toml-no-such-file", file = &file.value) })?;
    let best = named.best_copy().clone();
    Ok(books.iter_mut().filter(|book| *book.best_copy() == best).collect())
}

/// The file that `series.toml` means: by its exact name, else by a near one, with or without its ending or its folder.
fn find_file(books: &[ShelvedBook], wanted: &str) -> Option<usize> {
    let exact = books.iter().position(|book| book.name == wanted || book.path.ends_with(wanted));
    exact.or_else(|| {
        let wanted = loose(wanted);
        books.iter().position(|book| loose(&book.name) == wanted || loose(stem(&book.name)) == wanted)
    })
}

/// Numbers a name that is taken: `book.epub`, `book (2).epub`.
fn unique(taken: &mut HashSet<String>, stem: &str, extension: &str) -> String {
    let numbered = (2u64..).map(|number| format!("{stem} ({number}){extension}"));
    let free = std::iter::once(format!("{stem}{extension}")).chain(numbered).find(|name| taken.insert(name.clone()));
    free.unwrap_or_default()
}
