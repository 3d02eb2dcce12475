//! Makes the site's style sheet, the player's manual and the catalogues of words from their folders.
//!
//! A release does so once, in the server's build script. A debug build makes the first two for each request, so that
//! an edit shows at the next reload.

mod catalogue;
mod manual;
mod style;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub use catalogue::{Completed, catalogue_files, complete};
pub use manual::{manual, manual_languages};
pub use style::{host_themes, style_sheet};

/// Where their sources are, from the top of the repository.
pub const STYLE_FOLDER: &str = "style";
pub const MANUAL_FOLDER: &str = "docs/manual";
pub const WORDS_FOLDER: &str = "app/words";

/// The tag of the language that stands in for whatever another lacks.
pub const FALLBACK_LANGUAGE: &str = "en";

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
