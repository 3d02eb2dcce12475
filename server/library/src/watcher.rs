//! Keeps the picture of the books folder current. It looks from a thread of its own, so that a folder that
//! hangs can't hang a page.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::lock;
use crate::scan::{Scan, scan};
use crate::shelf::Shelves;
use crate::store::Store;
use crate::tree::{Content, Folder, LibraryPath, Stamp, Tree};

/// Up to this many files, every look checks every file.
const SMALL_LIBRARY: usize = 64;

/// With more folders than this, as Calibre makes, a look checks only those that lead to the files that a page shows.
const MANY_FOLDERS: usize = 128;

/// In a larger library a page waits only for the folders and the files that it shows. A full scan follows unwaited,
/// and rests this many times as long as it took.
const REST_FACTOR: u32 = 50;

/// The library as it was last seen.
#[derive(Clone, Default)]
pub(crate) struct View {
    pub tree: Arc<Tree>,
    /// Replaced only when something on them changes.
    pub shelves: Arc<Shelves>,
    pub state: FolderState,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum FolderState {
    #[default]
    NotYetSeen,
    Present,
    Missing,
    Unreadable(String),
    SuddenlyEmpty,
}

impl View {
    /// The folder has gone, so the shelves are only a memory of it.
    pub fn is_away(&self) -> bool {
        !matches!(self.state, FolderState::Present | FolderState::NotYetSeen)
    }
}

pub(crate) struct Watcher {
    books: PathBuf,
    data: Option<PathBuf>,
    store: Arc<Store>,
    state: Mutex<State>,
    asked: Condvar,
    answered: Condvar,
}

#[derive(Default)]
struct State {
    view: View,
    /// Files that the waiting callers need to be sure of.
    suspects: Vec<LibraryPath>,
    asked: u64,
    answered: u64,
    looking_since: Option<Instant>,
    stopped: bool,
}

impl Watcher {
    pub fn new(books: PathBuf, data: Option<PathBuf>, store: Arc<Store>) -> Self {
        let tree = store.tree(&books).unwrap_or_default();
        let view =
            View { shelves: Arc::new(Shelves::new(&tree)), tree: Arc::new(tree), state: FolderState::NotYetSeen };
        let state = Mutex::new(State { view, ..State::default() });
        Self { books, data, store, state, asked: Condvar::new(), answered: Condvar::new() }
    }

    pub fn last_view(&self) -> View {
        lock(&self.state).view.clone()
    }

    /// Looks at the folders and at `suspects`. If that takes longer than `patience`, the last view has to do.
    pub fn view(&self, suspects: impl IntoIterator<Item = LibraryPath>, patience: Duration) -> View {
        let mut state = lock(&self.state);
        let already_waited = state.looking_since.map_or(Duration::ZERO, |since| since.elapsed());
        let Some(patience) = patience.checked_sub(already_waited) else {
            // The look that is under way may have missed a change, so another follows it.
            state.asked += 1;
            return state.view.clone();
        };
        state.suspects.extend(suspects);
        state.asked += 1;
        let ticket = state.asked;
        self.asked.notify_one();
        let waited = self.answered.wait_timeout_while(state, patience, |state| state.answered < ticket);
        waited.unwrap_or_else(PoisonError::into_inner).0.view.clone()
    }

    pub fn stop(&self) {
        lock(&self.state).stopped = true;
        self.asked.notify_one();
    }

    /// Answers [`Self::view`] until [`Self::stop`]. `on_change` hears of the first view and of each new one.
    pub fn run(&self, on_change: impl Fn(&View)) {
        let mut rest_until = Instant::now();
        loop {
            let idle = |state: &mut State| state.asked == state.answered && !state.stopped;
            let mut state = self.asked.wait_while(lock(&self.state), idle).unwrap_or_else(PoisonError::into_inner);
            if state.stopped {
                return;
            }
            let (view, ticket, suspects) = (state.view.clone(), state.asked, std::mem::take(&mut state.suspects));
            state.looking_since = Some(Instant::now());
            drop(state);

            let seems_current = view.state == FolderState::Present && self.seems_current(&view.tree, &suspects);
            if seems_current {
                self.answer(ticket);
            }
            if !seems_current || Instant::now() >= rest_until {
                let started = Instant::now();
                self.rescan(&view, &on_change);
                rest_until = Instant::now() + started.elapsed() * REST_FACTOR;
                self.answer(ticket);
            }
            lock(&self.state).looking_since = None;
        }
    }

    fn answer(&self, ticket: u64) {
        lock(&self.state).answered = ticket;
        self.answered.notify_all();
    }

    /// Adding, removing or renaming a file changes its folder's stamp. Only writing over one in place doesn't.
    fn seems_current(&self, tree: &Tree, suspects: &[LibraryPath]) -> bool {
        let stamp = |path: &LibraryPath| Stamp::at(&self.books.join(&**path));
        let is_small = tree.files().nth(SMALL_LIBRARY).is_none();
        let folders = folders_to_check(tree, suspects);
        let mut files = (folders.iter().flat_map(|folder| &folder.files))
            .filter(|file| {
                is_small || matches!(file.content, Content::SeriesToml(_) | Content::Themes(_) | Content::Unreadable(_))
            })
            .chain(suspects.iter().filter_map(|path| tree.file(path)));
        folders.iter().all(|folder| folder.stamp.is_some() && stamp(&folder.path) == folder.stamp)
            && files.all(|file| {
                let may_differ = file.stamp.is_fresh() || matches!(file.content, Content::Unreadable(_));
                !may_differ && stamp(&file.path) == Some(file.stamp)
            })
    }

    fn rescan(&self, last: &View, on_change: impl Fn(&View)) {
        let away = |state| View { state, ..last.clone() };
        let view = match scan(&self.books, self.data.as_deref(), &last.tree) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => away(FolderState::Missing),
            Err(error) => away(FolderState::Unreadable(error.to_string())),
            Ok(scan) if is_suddenly_empty(&scan, last) => away(FolderState::SuddenlyEmpty),
            Ok(Scan { tree, .. }) if tree.holds_the_same_as(&last.tree) => {
                View { tree: Arc::new(tree), shelves: last.shelves.clone(), state: FolderState::Present }
            }
            Ok(Scan { tree, .. }) => {
                self.store.save_tree(&self.books, &tree);
                View { shelves: Arc::new(Shelves::new(&tree)), tree: Arc::new(tree), state: FolderState::Present }
            }
        };
        lock(&self.state).view = view.clone();
        if view.state != last.state || !Arc::ptr_eq(&view.shelves, &last.shelves) {
            on_change(&view);
        }
    }
}

fn folders_to_check<'a>(tree: &'a Tree, suspects: &[LibraryPath]) -> Vec<&'a Folder> {
    if tree.folders.len() <= MANY_FOLDERS {
        return tree.folders.iter().collect();
    }
    let mut paths = BTreeSet::from([Path::new("")]);
    paths.extend(suspects.iter().flat_map(|suspect| suspect.ancestors().skip(1)));
    paths.into_iter().filter_map(|path| tree.folder(path)).collect()
}

/// A share that has gone leaves an empty folder behind. A host who did empty the folder says so by restarting.
fn is_suddenly_empty(scan: &Scan, last: &View) -> bool {
    let emptied_on_purpose = last.state == FolderState::NotYetSeen && scan.tree.identity == last.tree.identity;
    scan.is_empty && !last.shelves.series.is_empty() && !emptied_on_purpose
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(authors: u32) -> Vec<String> {
        let root = LibraryPath::default();
        let mut paths = vec![root.clone()];
        for author in (0..authors).map(|number| root.join(format!("{number:04}"))) {
            paths.extend([author.clone(), author.join("Title")]);
        }
        let folders = paths.into_iter().map(|path| Folder { path, ..Folder::default() }).collect();
        let tree = Tree { folders, ..Tree::default() };
        let suspect = root.join("0007").join("Title").join("book.epub");
        folders_to_check(&tree, &[suspect]).iter().map(|folder| folder.path.shown()).collect()
    }

    #[test]
    fn among_thousands_of_folders_a_page_waits_only_for_those_that_lead_to_its_books() {
        assert_eq!(checked(3000), ["", "0007", "0007/Title"]);
        assert_eq!(checked(10).len(), 21);
    }
}
