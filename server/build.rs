//! Builds the site and embeds it, so that `cargo install` alone gives a binary with everything inside.

mod build {
    pub mod assets;
    #[cfg(feature = "embed-site")]
    pub mod compress;
    pub mod manual;
    #[cfg(feature = "embed-site")]
    pub mod wasm;
}

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use build::{assets, manual};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match build_site() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The site could not be built: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build_site() -> Result<()> {
    let root = Path::new("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("manual.html"), manual::html(&watched_files(&root.join("docs/manual"))?)?)?;

    let mut files = assets::style_sheets(&watched_files(&root.join("style"))?)?;
    for path in watched_files(&root.join("frontend/static"))? {
        files.push(assets::File::read(&path)?);
    }
    #[cfg(feature = "embed-site")]
    files.extend(build::wasm::bundles(root, &out)?);
    assets::write_table(&files, &out)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// A folder's files in order of name, less hidden ones such as an editor leaves.
fn watched_files(folder: &Path) -> Result<Vec<PathBuf>> {
    watch(folder);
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
