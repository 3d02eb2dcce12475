//! Sorts the files that a player picked or dropped into series.

use std::collections::BTreeSet;

use oracle_common::file_names::shown_name;
use oracle_epub::{Format, OtherFormat, copies_by_book};
use oracle_words::msg;

use crate::catalog::Problem;

/// The files for one series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The name that the series gets from its folder.
    pub name: Option<String>,
    /// Indexes of the paths to read.
    pub files: Vec<usize>,
}

/// Each folder makes a batch, with all that lies under it, and the loose files make one.
///
/// Of one book in several formats, only the best copy is read. A loose file is read whatever its name, since the player
/// chose it. In a folder, what isn't a book is passed over in silence.
pub fn sort_out(paths: &[&str]) -> (Vec<Batch>, Vec<Problem>) {
    let is_hidden = |path: &str| path.split('/').skip(1).any(|name| name.starts_with('.') || name == "__MACOSX");
    let is_book = |path: &str| Format::of_name(path).is_some() || OtherFormat::of_name(path).is_some();
    let best_copies: BTreeSet<usize> =
        copies_by_book(paths).iter().filter_map(|copies| copies.first().copied()).collect();

    let mut groups: Vec<(Option<&str>, Vec<usize>)> = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let folder = path.split_once('/').map(|(folder, _)| folder);
        let is_read = if is_book(path) { best_copies.contains(&index) && !is_hidden(path) } else { folder.is_none() };
        let wanted = is_read.then_some(index);
        match groups.iter_mut().find(|(other, _)| *other == folder) {
            Some((_, files)) => files.extend(wanted),
            None => groups.push((folder, wanted.into_iter().collect())),
        }
    }
    let (mut batches, mut problems) = (Vec::new(), Vec::new());
    for (folder, files) in groups {
        match folder {
            Some(folder) if files.is_empty() => problems.push(no_books_in(folder)),
            _ => batches.push(Batch { name: folder.map(shown_name), files }),
        }
    }
    (batches, problems)
}

pub fn is_epub(name: &str) -> bool {
    Format::of_name(name).is_some_and(|format| format.is_epub() || format == Format::Kepub)
}

fn no_books_in(folder: &str) -> Problem {
    let message = if is_epub(folder) { msg!("own-folder-unpacked") } else { msg!("own-folder-empty") };
    Problem { file: folder.into(), message: message.to_string() }
}
