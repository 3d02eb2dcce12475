//! Reads books into the index. One thread reads one book at a time, which is what bounds memory. Books that
//! somebody is waiting for go first.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use oracle_games::quiz::{BookSummary, Token};

use crate::reading::{Reading, Record};
use crate::shelf::{Shelf, ShelvedBook, Shelves};
use crate::store::Store;
use crate::tree::{CLOCK_TICK, LibraryPath};
use crate::waits::{Ticket, Waits};
use crate::{lock, notices};

/// A read that has taken this long is taken to hang.
const STUCK: Duration = Duration::from_secs(30);

/// A file's record, and what goes with it in memory only.
pub(crate) struct Entry {
    pub record: Record,
    /// Set when the record is not final, or the index has lost some of the text.
    retry_at: Option<Instant>,
    /// Kept here when the index couldn't be written, so that a full disk stops no game.
    unsaved: Vec<BookSummary>,
}

pub(crate) struct Indexer {
    books: PathBuf,
    store: Arc<Store>,
    with_text: bool,
    state: Mutex<State>,
    work_came: Condvar,
    work_done: Condvar,
}

#[derive(Default)]
struct State {
    entries: HashMap<LibraryPath, Arc<Entry>>,
    /// Goes up whenever `entries` changes.
    generation: u64,
    urgent: Waits,
    in_background: bool,
    background: VecDeque<Arc<ShelvedBook>>,
    /// The library to tidy the index for, once the background work is done.
    untidy: Option<Arc<Shelves>>,
    reading_since: Option<Instant>,
    files_read: u64,
    stopped: bool,
}

enum Job {
    Urgent(Ticket, Arc<ShelvedBook>),
    Background(Arc<ShelvedBook>),
    Tidy(Arc<Shelves>),
}

impl State {
    fn entry(&self, book: &ShelvedBook) -> Option<&Arc<Entry>> {
        self.entries.get(&book.path).filter(|entry| entry.record.is_of(book))
    }

    fn needs_reading(&self, book: &ShelvedBook) -> bool {
        let is_due = |entry: &Arc<Entry>| entry.retry_at.is_some_and(|time| time <= Instant::now());
        self.entry(book).is_none_or(is_due) && !self.is_spare(book)
    }

    fn is_spare(&self, book: &ShelvedBook) -> bool {
        book.better.iter().any(|(path, stamp)| {
            self.entries.get(path).is_some_and(|entry| entry.record.stamp == *stamp && entry.record.outcome.is_ok())
        })
    }

    fn next_job(&mut self) -> Option<Job> {
        let urgent = self.urgent.next_book().map(|(ticket, book)| Job::Urgent(ticket, book));
        if urgent.is_some() || !self.in_background {
            return urgent;
        }
        self.background.pop_front().map(Job::Background).or_else(|| self.untidy.take().map(Job::Tidy))
    }
}

impl Indexer {
    pub fn new(books: PathBuf, store: Arc<Store>, with_text: bool) -> Self {
        let entry = |record: Record| (record.path.clone(), Arc::new(Entry { record, retry_at: None, unsaved: vec![] }));
        let state = Mutex::new(State { entries: store.records().into_iter().map(entry).collect(), ..State::default() });
        Self { books, store, with_text, state, work_came: Condvar::new(), work_done: Condvar::new() }
    }

    /// What is known of each of these books in its present version.
    pub fn entries(&self, books: &[Arc<ShelvedBook>]) -> Vec<Option<Arc<Entry>>> {
        let state = lock(&self.state);
        books.iter().map(|book| state.entry(book).cloned()).collect()
    }

    /// Those of `books` that have never been read in their present version, or are due for another try.
    pub fn unread(&self, books: &[Arc<ShelvedBook>]) -> Vec<Arc<ShelvedBook>> {
        let state = lock(&self.state);
        books.iter().filter(|book| state.needs_reading(book)).cloned().collect()
    }

    /// Whether the same book has been read in a better format. Such a file is never read.
    pub fn is_spare(&self, book: &ShelvedBook) -> bool {
        lock(&self.state).is_spare(book)
    }

    pub fn generation(&self) -> u64 {
        lock(&self.state).generation
    }

    pub fn files_read(&self) -> u64 {
        lock(&self.state).files_read
    }

    /// What to tell the host while there are books that the index couldn't take.
    pub fn trouble(&self) -> Option<oracle_words::Message> {
        let unsaved = lock(&self.state).entries.values().filter(|entry| !entry.unsaved.is_empty()).count();
        (self.with_text && unsaved > 0).then(|| notices::about_index(unsaved))
    }

    /// If the index has lost the summary, the file counts as unread again.
    pub fn summary(&self, entry: &Entry, text: Token) -> Option<BookSummary> {
        let unsaved = entry.unsaved.iter().find(|summary| summary.text_hash == text).cloned();
        let summary = unsaved.or_else(|| self.store.summary(&entry.record.path, text));
        if summary.is_none() {
            self.forget(&entry.record.path);
        }
        summary
    }

    /// Makes the files that hold this text due for another read, and names them. They stay known meanwhile, so that
    /// all who miss the text at once find them, and wait for one read.
    pub fn doubt(&self, text: Token) -> Vec<LibraryPath> {
        let mut paths = Vec::new();
        for (path, entry) in lock(&self.state).entries.iter_mut().filter(|(_, entry)| entry.record.has_text(text)) {
            let (record, unsaved) = (entry.record.clone(), entry.unsaved.clone());
            *entry = Arc::new(Entry { record, retry_at: Some(Instant::now()), unsaved });
            paths.push(path.clone());
        }
        paths
    }

    pub fn forget(&self, path: &LibraryPath) {
        let mut state = lock(&self.state);
        state.entries.remove(path);
        state.generation += 1;
    }

    /// Reads those of `books` that need it, and waits for that, though not beyond `patience` or for a read that hangs.
    pub fn read_now(&self, books: &[Arc<ShelvedBook>], patience: Duration) {
        let started = Instant::now();
        let needed = self.unread(books);
        let mut state = lock(&self.state);
        let is_stuck = |state: &State| state.reading_since.is_some_and(|since| since.elapsed() > STUCK);
        if needed.is_empty() || is_stuck(&state) {
            return;
        }
        let ticket = state.urgent.add(needed);
        self.work_came.notify_one();
        while state.urgent.has(ticket) && !is_stuck(&state) {
            let Some(left) = patience.checked_sub(started.elapsed()) else { break };
            let waited = self.work_done.wait_timeout(state, left.min(Duration::from_secs(1)));
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        state.urgent.withdraw(ticket);
    }

    /// Makes these shelves the work to do in the background, once that is allowed.
    pub fn follow(&self, shelves: &Arc<Shelves>) {
        let mut state = lock(&self.state);
        let books = shelves.series.iter().flat_map(|shelf| &shelf.books);
        state.background = books.filter(|book| state.needs_reading(book)).cloned().collect();
        state.untidy = Some(shelves.clone());
        self.work_came.notify_one();
    }

    pub fn allow_background(&self) {
        lock(&self.state).in_background = true;
        self.work_came.notify_one();
    }

    pub fn stop(&self) {
        lock(&self.state).stopped = true;
        self.work_came.notify_one();
    }

    /// Works until [`Self::stop`].
    pub fn run(&self) {
        while let Some(job) = self.wait_for_job() {
            match job {
                Job::Urgent(ticket, book) => {
                    self.read(&book);
                    let mut state = lock(&self.state);
                    state.urgent.note_read(ticket);
                    if !state.urgent.has(ticket) {
                        self.work_done.notify_all();
                    }
                }
                Job::Background(book) => self.read(&book),
                Job::Tidy(shelves) => self.tidy(&shelves),
            }
        }
    }

    fn wait_for_job(&self) -> Option<Job> {
        let mut state = lock(&self.state);
        while !state.stopped {
            if let Some(job) = state.next_job() {
                return Some(job);
            }
            state = self.work_came.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn read(&self, book: &ShelvedBook) {
        let mut state = lock(&self.state);
        if !state.needs_reading(book) {
            return;
        }
        state.reading_since = Some(Instant::now());
        drop(state);

        let reading = Reading::of(&self.books, book, self.with_text);
        let is_final = reading.record.is_final();
        let is_saved = is_final && self.store.save(&reading);
        if let (Err(error), true) = (&reading.record.outcome, is_final) {
            tracing::warn!("{}: {error}", book.path.shown());
        }
        if !is_saved {
            self.store.hold(reading.parts);
        }
        let entry = Entry {
            retry_at: (!is_final).then(|| Instant::now() + CLOCK_TICK),
            unsaved: if is_saved { Vec::new() } else { reading.summaries },
            record: reading.record,
        };

        let mut state = lock(&self.state);
        state.entries.insert(book.path.clone(), Arc::new(entry));
        state.generation += 1;
        state.files_read += 1;
        state.reading_since = None;
    }

    fn tidy(&self, shelves: &Shelves) {
        let starter = Shelf::starter();
        let books = shelves.series.iter().flat_map(|shelf| &shelf.books).chain(&starter.books);
        let present: HashSet<&[u8]> = books.map(|book| book.path.as_bytes()).collect();
        self.store.tidy(&present, SystemTime::now());
        let (series, read) = (shelves.series.len(), self.files_read());
        if let Some(trouble) = self.trouble() {
            tracing::warn!("{trouble}");
        } else {
            tracing::info!("The index is up to date, with {series} series. Files read since the start: {read}");
        }
    }
}
