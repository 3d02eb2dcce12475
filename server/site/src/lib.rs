//! Makes the site's style sheet and the player's manual from their folders.
//!
//! A release does so once, in the server's build script. A debug build does so for each request, so that an edit shows
//! at the next reload.

mod manual;
mod style;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub use manual::manual;
pub use style::{host_themes, style_sheet};

/// Where their sources are, from the top of the repository.
pub const STYLE_FOLDER: &str = "style";
pub const MANUAL_FOLDER: &str = "docs/manual";

/// What is in a folder, in order of name, less hidden files such as an editor leaves.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn files_ending_in(extension: &str, folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == extension)).collect())
}
