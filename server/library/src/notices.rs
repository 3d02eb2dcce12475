//! Words for what is wrong with the library as a whole.

use std::path::Path;

use oracle_games::catalog::Problem;

use crate::store::KEPT_FREE;
use crate::watcher::{FolderState, View};

/// More unusable files than this outside any series are counted, not listed.
const STRAYS_LISTED: usize = 3;

pub(crate) fn about_folders(books: &Path, view: &View) -> Vec<String> {
    let books = books.display();
    let has_series = !view.shelves.series.is_empty();
    let root = match &view.state {
        FolderState::Present => None,
        FolderState::NotYetSeen => Some("The books folder is still being read. Reload in a moment.".to_owned()),
        FolderState::Missing => Some(format!(
            "There is no books folder at “{books}”. Create it and put EPUB files in it, or name another with --books."
        )),
        FolderState::Unreadable(cause) => {
            Some(format!("The books folder “{books}” can't be read: {cause}. Check its permissions and its disk."))
        }
        FolderState::SuddenlyEmpty => Some(format!(
            "The books folder “{books}” is suddenly empty. If it is a network share, mount it again. If it is meant \
             to be empty, put any file in it."
        )),
    };
    let meanwhile = if has_series && view.is_away() { " The series that it last held stay listed." } else { "" };
    let folders = view.tree.folders.iter().filter_map(|folder| {
        let (path, cause) = (folder.path.shown(), folder.trouble.as_ref()?);
        Some(format!(
            "“{path}” in the books folder can't be read: {cause}. Check its permissions, or where it links to."
        ))
    });
    root.map(|notice| notice + meanwhile).into_iter().chain(folders).collect()
}

pub(crate) fn about_strays(strays: &[Problem]) -> Vec<String> {
    if strays.len() > STRAYS_LISTED {
        return vec![format!(
            "{} files in the books folder can't be used. The page “Book files and problems” lists them.",
            strays.len()
        )];
    }
    strays.iter().map(|stray| format!("{}: {}", stray.file, stray.message)).collect()
}

pub(crate) fn about_index(unsaved: usize) -> String {
    format!(
        "The index lacks {unsaved} of the books, because the data folder's disk is nearly full or can't be written. \
         The last {} MB are kept free for scores. Those books still play, but more slowly. Free some space, or name \
         another folder with --data, and restart.",
        KEPT_FREE / 1_000_000
    )
}
