//! Messages about what is wrong with the library.

use std::path::Path;

use oracle_epub::Refusal;
use oracle_games::findings::Fault;
use oracle_words::{Argument, Message, msg};

use crate::store::KEPT_FREE;
use crate::watcher::{FolderState, View};

/// More unusable files than this outside any series are counted, not listed.
const STRAYS_LISTED: usize = 3;

pub(crate) fn about_folders(books: &Path, view: &View) -> Vec<Message> {
    let books = books.display().to_string();
    let root = match &view.state {
        FolderState::Present => None,
        FolderState::NotYetSeen => Some(msg!("library-being-read")),
        FolderState::Missing => Some(msg!("library-missing", books)),
        FolderState::Unreadable(cause) => Some(msg!("library-unreadable", books, cause)),
        FolderState::SuddenlyEmpty => Some(msg!("library-suddenly-empty", books)),
    };
    let stay_listed = !view.shelves.series.is_empty() && view.is_away();
    let root = root.map(|notice| if stay_listed { msg!("library-series-stay", notice) } else { notice });
    let folders = view.tree.folders.iter().filter_map(|folder| {
        Some(msg!("library-folder-unreadable", path = folder.path.shown(), cause = folder.trouble.as_ref()?))
    });
    root.into_iter().chain(folders).collect()
}

pub(crate) fn about_strays(strays: &[Fault]) -> Vec<Message> {
    if strays.len() > STRAYS_LISTED {
        return vec![msg!("library-strays", count = strays.len(), number = strays.len().to_string())];
    }
    strays.iter().map(|stray| msg!("check-problem", file = stray.subject(), problem = &stray.message)).collect()
}

/// A fault's message for a player, who has no command line.
pub(crate) fn for_players(message: &Message) -> Message {
    match (message.id(), message.argument("refusal")) {
        ("library-may-be-partial", Some(Argument::Message(refusal))) => {
            msg!("library-may-be-partial", refusal = for_players(refusal))
        }
        ("library-pdf", _) => msg!("reader-plain-convert", format = "PDF"),
        _ => Refusal::without_command(message),
    }
}

pub(crate) fn about_index(unsaved: usize) -> Message {
    msg!("library-index-incomplete", count = unsaved, megabytes = KEPT_FREE / 1_000_000)
}
