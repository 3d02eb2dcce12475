//! Sorts the files that a player picked or dropped into series.

use oracle_common::file_names::{OTHER_FORMATS, shown_name, stem};

use crate::catalog::Problem;

/// The files for one series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// What its folder calls it.
    pub name: Option<String>,
    /// Indexes of the paths to read.
    pub files: Vec<usize>,
}

/// Each folder makes a batch, with all that lies under it, and the loose files make one.
///
/// Every loose file is read, since the player chose it. In a folder, what isn't a book is passed over in silence.
pub fn sort_out(paths: &[&str]) -> (Vec<Batch>, Vec<Problem>) {
    let is_hidden = |path: &str| path.split('/').skip(1).any(|name| name.starts_with('.') || name == "__MACOSX");
    let is_converted = |path: &str| paths.iter().any(|other| is_epub(other) && stem(other) == stem(path));
    let is_book = |path: &str| is_epub(path) || (has_extension(path, &OTHER_FORMATS) && !is_converted(path));

    let mut groups: Vec<(Option<&str>, Vec<usize>)> = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let folder = path.split_once('/').map(|(folder, _)| folder);
        let wanted = (folder.is_none() || (is_book(path) && !is_hidden(path))).then_some(index);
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
    has_extension(name, &["epub", "kepub"])
}

fn has_extension(name: &str, wanted: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| wanted.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

fn no_books_in(folder: &str) -> Problem {
    let message = if is_epub(folder) {
        "This is an unpacked EPUB, as Apple Books keeps them. Make one file of it, for example with Calibre."
    } else {
        "This folder holds no EPUB files. Choose the one that has the books."
    };
    Problem { file: folder.into(), message: message.into() }
}
