//! The style sheet and the manual as they are on disk, which is where a debug build takes them from.
//!
//! Each is `None` in a release, or once the repository is gone. The copy inside the binary serves then.

use std::{io, path::Path};

pub fn style_sheet() -> Option<String> {
    read(oracle_site::style_sheet, oracle_site::STYLE_FOLDER)
}

pub fn manual(language: &str) -> Option<String> {
    read(|folder| oracle_site::manual(folder, language), oracle_site::MANUAL_FOLDER)
}

#[cfg(live_files)]
fn read(make: impl Fn(&Path) -> io::Result<String>, folder: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(folder);
    make(&folder).inspect_err(|error| tracing::debug!("{} can't be read: {error}", folder.display())).ok()
}

#[cfg(not(live_files))]
fn read(_: impl Fn(&Path) -> io::Result<String>, _: &str) -> Option<String> {
    None
}
