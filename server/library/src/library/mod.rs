//! The `Library`, and the methods by which the server queries it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use oracle_epub::{ErrorKind, Format};
use oracle_games::catalog::{Catalog, Series};
use oracle_games::findings::{Fault, Findings};
use oracle_games::quiz::Manifest;
use oracle_games::report::Report;
use oracle_games::shelves::Directory;
use oracle_words::Message;

use crate::deadline::Errands;
use crate::indexer::{Entry, Indexer};
use crate::lineup::Lineup;
use crate::shelf::{Shelf, ShelvedBook, Shelves};
use crate::store::Store;
use crate::tree::{Content, LibraryPath};
use crate::watcher::{FolderState, View, Watcher};
use crate::{Unavailable, lock, notices};

mod census;
mod directory;
mod files;
mod in_play;
mod made_up;
mod pages;
mod readings;
mod reports;
mod sets;
mod study;
mod text;

pub use census::Census;
pub use files::BookSource;
pub use reports::Unmended;

/// How long a page waits for a scan, and for the few books that the scan turned up.
const PAGE_PATIENCE: Duration = Duration::from_millis(750);

/// The picker waits for this many new books to be read, so that their covers and faults show at once.
const FEW_BOOKS: usize = 16;

const SERIES_CACHED: usize = 16;

/// A folder of books. Every call may block, but none for long on a folder that hangs.
pub struct Library {
    books: PathBuf,
    patience: Duration,
    starter: Arc<Shelf>,
    store: Arc<Store>,
    watcher: Arc<Watcher>,
    indexer: Arc<Indexer>,
    errands: Arc<Errands>,
    /// Apart from `errands`, so that a passage never waits for covers.
    glances: Arc<Errands>,
    set_files: readings::Readings<sets::Reading>,
    study_files: readings::Readings<study::Reading>,
    examined: Mutex<reports::Examined>,
    picker: Mutex<Option<Arc<Picker>>>,
    /// The most recently used comes first.
    series: Mutex<VecDeque<BuiltSeries>>,
    /// Held while a series is put together, so that only one series' summaries are in memory at a time.
    assembling: Mutex<()>,
}

/// A series as `series.php` lists it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ListedSeries {
    pub id: String,
    pub name: String,
    /// File names, in reading order.
    pub books: Vec<String>,
}

/// An `.h5p` or `.json` file: perhaps a Guess It set or a Study book.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ActivityFile {
    /// The path relative to the books folder, with `/` between its parts.
    pub relative_path: String,
    pub path: PathBuf,
    pub size: u64,
    pub modified: SystemTime,
}

/// The catalog, and what it was made from.
struct Picker {
    view: View,
    generation: u64,
    catalog: Catalog,
    /// The catalog's notices, for a page to word.
    notices: Vec<Message>,
    /// Files that are unread or unusable, which a host is likely to write over.
    unsettled: Vec<Arc<ShelvedBook>>,
    /// Made when it is first searched.
    directory: OnceLock<Directory>,
}

struct BuiltSeries {
    shelf: Arc<Shelf>,
    entries: Vec<Option<Arc<Entry>>>,
    series: Arc<Series>,
}

impl Library {
    /// Never fails: a missing books folder gives a notice in the catalog, and an unwritable data folder a log line.
    pub fn open(books: &Path, data: &Path) -> Arc<Self> {
        Self::start(books, Some(data), PAGE_PATIENCE)
    }

    /// A library for one [`Self::check`]. It writes nothing, and waits for a slow folder as long as it takes.
    pub fn open_to_check(books: &Path) -> Arc<Self> {
        Self::start(books, None, Duration::MAX)
    }

    pub(crate) fn start(books: &Path, data: Option<&Path>, patience: Duration) -> Arc<Self> {
        let store = Arc::new(Store::open(data));
        let watcher = Arc::new(Watcher::new(books.into(), data.map(Path::to_path_buf), store.clone()));
        let indexer = Arc::new(Indexer::new(books.into(), store.clone(), data.is_some()));
        let (watching, following, indexing) = (watcher.clone(), indexer.clone(), indexer.clone());
        spawn("library-scan", move || {
            watching.run(|view| {
                if view.state == FolderState::Present {
                    following.follow(&view.shelves);
                }
            });
        });
        spawn("library-index", move || indexing.run());
        Arc::new(Self {
            books: books.into(),
            patience,
            starter: Arc::new(Shelf::starter()),
            store,
            watcher,
            indexer,
            errands: Arc::default(),
            glances: Arc::default(),
            set_files: Mutex::default(),
            study_files: Mutex::default(),
            examined: Mutex::default(),
            picker: Mutex::default(),
            series: Mutex::default(),
            assembling: Mutex::default(),
        })
    }

    #[cfg(test)]
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// From now on, books are read before anybody asks for them. Returns at once.
    pub fn index_in_background(&self) {
        self.indexer.allow_background();
        self.watcher.view([], Duration::ZERO);
    }

    /// How many files have been parsed since the library was opened.
    pub fn files_read(&self) -> u64 {
        self.indexer.files_read()
    }

    pub fn catalog(&self) -> Catalog {
        self.picker().catalog.clone()
    }

    /// Reads those of the series' books that aren't in the index yet.
    ///
    /// The id may be that of one book alone or of a mix: see [`oracle_games::made_up`].
    /// The starter series is always found, so that a run of it outlasts the arrival of the host's first book.
    pub fn series(&self, id: &str) -> Result<Option<Arc<Series>>, Unavailable> {
        let Some(shelf) = self.shelf(id, |_| true)? else { return Ok(None) };
        // The first try finds out if the index has lost a book, and the second reads that again.
        self.build(&shelf).or_else(|_| self.build(&shelf)).map(Some)
    }

    /// A series that the last scan saw costs no look at the disk.
    pub fn has_series(&self, id: &str) -> bool {
        self.last_saw_series(id) || self.find(&self.watcher.view([], self.patience), id).is_some()
    }

    /// Never waits for a scan, so async code may call it.
    pub fn last_saw_series(&self, id: &str) -> bool {
        self.find(&self.watcher.last_view(), id).is_some()
    }

    /// The series of the catalog that have an EPUB to play. The clients of `series.php` read no other format.
    pub fn listing(&self) -> Vec<ListedSeries> {
        let picker = self.picker();
        let shelves = picker.catalog.series.iter().filter_map(|card| self.find(&picker.view, &card.id));
        let is_epub = |name: &String| Format::of_name(name).is_some_and(Format::is_epub);
        let listed = shelves.map(|shelf| ListedSeries {
            id: shelf.id.clone(),
            name: shelf.name.clone(),
            books: self.with_lineup(&shelf, |lineup| lineup.file_names()).into_iter().filter(is_epub).collect(),
        });
        listed.filter(|series| !series.books.is_empty()).collect()
    }

    /// The host's `themes.css`.
    pub fn host_themes(&self) -> Option<String> {
        themes_in(&self.watcher.view([], self.patience)).cloned()
    }

    /// Never waits for a scan, so async code may call it.
    pub fn last_saw_no_themes(&self) -> bool {
        let view = self.watcher.last_view();
        view.state == FolderState::Present && themes_in(&view).is_none()
    }

    /// Sorted by path.
    pub fn activity_files(&self) -> Vec<ActivityFile> {
        let is_activity = |file: &&crate::tree::File| file.content == Content::Activity;
        let known = self.watcher.last_view();
        let view =
            self.watcher.view(known.tree.files().filter(is_activity).map(|file| file.path.clone()), self.patience);
        let files = view.tree.files().filter(is_activity).map(|file| ActivityFile {
            relative_path: file.path.shown(),
            path: self.books.join(&*file.path),
            size: file.stamp.size,
            modified: UNIX_EPOCH + file.stamp.modified,
        });
        files.collect()
    }

    /// A series' problems, as a player is to be told of them. No book is read for this.
    pub fn faults(&self, id: &str) -> Vec<Fault> {
        let Some(shelf) = self.find(&self.watcher.last_view(), id) else { return Vec::new() };
        let for_players = |Fault { file, message }| Fault { file, message: notices::for_players(&message) };
        self.faults_of(&shelf).into_iter().map(for_players).collect()
    }

    /// [`Self::findings`], in English.
    pub fn report(&self) -> Report {
        self.findings().into()
    }

    /// What is known of every book so far.
    pub fn findings(&self) -> Findings {
        let view = &self.picker().view;
        let series = view.shelves.series.iter().map(|shelf| self.with_lineup(shelf, |lineup| lineup.findings()));
        let mut report = Findings {
            notices: notices::about_folders(&self.books, view),
            series: series.collect(),
            activities: Vec::new(),
            problems: view.shelves.strays.clone(),
        };
        report.notices.extend(self.indexer.trouble());
        self.report_sets(&mut report);
        self.report_study_books(&mut report);
        report
    }

    /// Reads every book and then reports. Before each book, `progress` hears how many are done, out of how many.
    pub fn check(&self, mut progress: impl FnMut(usize, usize, &str)) -> Report {
        let view = self.watcher.view([], self.patience);
        let books: Vec<_> = view.shelves.series.iter().flat_map(|shelf| &shelf.books).cloned().collect();
        for (done, book) in books.iter().enumerate() {
            progress(done, books.len(), &book.name);
            self.indexer.read_now(std::slice::from_ref(book), Duration::MAX);
        }
        self.report()
    }

    fn picker(&self) -> Arc<Picker> {
        let started = Instant::now();
        let last = lock(&self.picker).clone();
        let unsettled = last.iter().flat_map(|last| &last.unsettled).take(FEW_BOOKS);
        let view = self.watcher.view(unsettled.map(|book| book.path.clone()), self.patience);
        let picker = self.picker_for(&view);
        let unread = self.indexer.unread(&picker.unsettled);
        if unread.is_empty() || unread.len() > FEW_BOOKS {
            return picker;
        }
        self.indexer.read_now(&unread, self.patience.saturating_sub(started.elapsed()));
        self.picker_for(&view)
    }

    fn picker_for(&self, view: &View) -> Arc<Picker> {
        let mut cached = lock(&self.picker);
        let generation = self.indexer.generation();
        let is_current = |last: &&Arc<Picker>| {
            last.generation == generation
                && last.view.state == view.state
                && Arc::ptr_eq(&last.view.shelves, &view.shelves)
        };
        if let Some(last) = cached.as_ref().filter(is_current) {
            return last.clone();
        }
        let Shelves { series: shelves, strays, .. } = &*view.shelves;
        let mut unsettled = Vec::new();
        let mut card = |shelf: &Arc<Shelf>| {
            let entries = self.indexer.entries(&shelf.books);
            let is_settled =
                |entry: &Option<Arc<Entry>>| entry.as_ref().is_some_and(|entry| entry.record.outcome.is_ok());
            let open = shelf.books.iter().zip(&entries).filter(|(_, entry)| !is_settled(entry)).map(|(book, _)| book);
            unsettled.extend(open.filter(|book| !self.indexer.is_spare(book)).cloned());
            Lineup::new(shelf, &entries).card()
        };
        let mut series: Vec<_> = shelves.iter().map(&mut card).collect();
        let starter_only = series.iter().all(|card| card.book_count == 0) && view.state != FolderState::NotYetSeen;
        if (starter_only || view.is_away()) && view.shelves.get(&self.starter.id).is_none() {
            series.insert(0, card(self.starter(view)));
        }
        let notices = [notices::about_folders(&self.books, view), notices::about_strays(strays)].concat();
        let catalog = Catalog { series, starter_only, notices: notices.iter().map(Message::to_string).collect() };
        let picker = Picker { view: view.clone(), generation, catalog, notices, unsettled, directory: OnceLock::new() };
        cached.insert(Arc::new(picker)).clone()
    }

    fn with_lineup<T>(&self, shelf: &Shelf, work: impl FnOnce(&Lineup) -> T) -> T {
        work(&Lineup::new(shelf, &self.indexer.entries(&shelf.books)))
    }

    /// The shelf as it is now, after a look at those of its files that matter to the caller.
    fn shelf(&self, id: &str, matters: impl Fn(&ShelvedBook) -> bool) -> Result<Option<Arc<Shelf>>, Unavailable> {
        let known = self.find(&self.watcher.last_view(), id);
        let books = known.iter().flat_map(|shelf| &shelf.books).filter(|book| matters(book));
        let mut suspects: Vec<LibraryPath> = books.map(|book| book.path.clone()).collect();
        suspects.extend(known.iter().flat_map(|shelf| shelf.series_tomls()));
        let view = self.watcher.view(suspects, self.patience);
        match self.find(&view, id) {
            None if view.state == FolderState::NotYetSeen => Err(Unavailable::no_answer()),
            shelf => Ok(shelf),
        }
    }

    fn find(&self, view: &View, id: &str) -> Option<Arc<Shelf>> {
        let ordinary = view.shelves.get(id).or((id == self.starter.id).then(|| self.starter(view)));
        ordinary.cloned().or_else(|| Shelf::made_up(id, &view.shelves, self.starter(view)).map(Arc::new))
    }

    fn starter<'a>(&'a self, view: &'a View) -> &'a Arc<Shelf> {
        view.shelves.corrected_starter.as_ref().unwrap_or(&self.starter)
    }

    fn build(&self, shelf: &Arc<Shelf>) -> Result<Arc<Series>, Unavailable> {
        self.indexer.read_now(&shelf.books, Duration::MAX);
        let entries = self.indexer.entries(&shelf.books);
        let pointer = |entry: &Option<Arc<Entry>>| entry.as_ref().map(Arc::as_ptr);
        let is_current = |built: &BuiltSeries| built.entries.iter().map(pointer).eq(entries.iter().map(pointer));
        if let Some(series) = self.built(shelf, &is_current) {
            return Ok(series);
        }
        let _turn = lock(&self.assembling);
        if let Some(series) = self.built(shelf, &is_current) {
            return Ok(series);
        }
        let series = Arc::new(self.assemble(shelf, &entries)?);
        let mut cache = lock(&self.series);
        cache.retain(|built| built.shelf.id != shelf.id);
        cache.push_front(BuiltSeries { shelf: shelf.clone(), entries, series: series.clone() });
        cache.truncate(SERIES_CACHED);
        Ok(series)
    }

    /// The series that was last made of this very shelf.
    fn built(&self, shelf: &Arc<Shelf>, is_current: &dyn Fn(&BuiltSeries) -> bool) -> Option<Arc<Series>> {
        let mut cache = lock(&self.series);
        let position = cache.iter().position(|built| {
            built.shelf.id == shelf.id
                && (Arc::ptr_eq(&built.shelf, shelf) || built.shelf.has_loans_of(shelf))
                && is_current(built)
        })?;
        let built = cache.remove(position)?;
        let series = built.series.clone();
        cache.push_front(built);
        Some(series)
    }

    fn assemble(&self, shelf: &Shelf, entries: &[Option<Arc<Entry>>]) -> Result<Series, Unavailable> {
        let lineup = Lineup::new(shelf, entries);
        let mut errors = entries.iter().flatten().filter_map(|entry| entry.record.outcome.as_ref().err());
        if let Some(error) = errors.find(|error| error.kind == ErrorKind::Unreadable && lineup.books.is_empty()) {
            return Err(Unavailable(error.message.clone()));
        }
        if !shelf.loans.is_empty() {
            return self.assemble_made_up(shelf);
        }
        // Every summary is asked for, so that the indexer hears of all that are lost.
        let summaries: Vec<_> =
            lineup.books.iter().map(|book| self.indexer.summary(book.entry, book.volume.text)).collect();
        if !lineup.waiting.is_empty() || summaries.contains(&None) {
            return Err(Unavailable::no_answer());
        }
        Ok(lineup.series(Manifest::new(summaries.iter().flatten())))
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        self.watcher.stop();
        self.indexer.stop();
    }
}

fn themes_in(view: &View) -> Option<&String> {
    view.tree.folders.first()?.files.iter().find_map(|file| match &file.content {
        Content::Themes(css) => Some(css),
        _ => None,
    })
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().name(name.into()).spawn(work) {
        tracing::error!("Could not start the thread {name}: {error}");
    }
}
