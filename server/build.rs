//! Builds the site and embeds it, so that `cargo install` alone gives a binary with everything inside.

mod build {
    pub mod assets;
    #[cfg(feature = "embed-worker")]
    pub mod bind;
    #[cfg(feature = "embed-worker")]
    pub mod compile;
    #[cfg(feature = "pack")]
    pub mod pack;
    #[cfg(feature = "embed-worker")]
    pub mod wasm;
}

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use build::assets::{self, File};
use oracle_site::{FALLBACK_LANGUAGE, MANUAL_FOLDER, STYLE_FOLDER, WORDS_FOLDER};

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
    // A debug build reads these two folders as it runs, so an edit there must not build anything.
    println!("cargo::rustc-check-cfg=cfg(live_files)");
    if is_release() {
        [STYLE_FOLDER, MANUAL_FOLDER].iter().for_each(|folder| watch(&root.join(folder)));
    } else {
        println!("cargo::rustc-cfg=live_files");
    }
    fs::write(out.join("manuals.rs"), manuals(&root.join(MANUAL_FOLDER))?)?;
    let style_sheet = oracle_site::style_sheet(&root.join(STYLE_FOLDER))?;
    let mut files = vec![File { name: "site.css".into(), bytes: style_sheet.into() }];

    let (statics, words) = (root.join("frontend/static"), root.join(WORDS_FOLDER));
    [&statics, &words].into_iter().for_each(|path| watch(path));
    for path in oracle_site::entries(&statics)? {
        files.push(File::read(&path)?);
    }
    files.extend(catalogues(&words)?);

    #[cfg(feature = "embed-worker")]
    files.extend(build::wasm::files(root, &out)?);
    assets::write_table(&files, &out)
}

/// The Rust for a slice of each language's tag and manual.
fn manuals(folder: &Path) -> Result<String> {
    let mut manuals = Vec::new();
    for language in oracle_site::manual_languages(folder)? {
        let manual = oracle_site::manual(folder, &language)?;
        manuals.push((language, manual));
    }
    Ok(format!("&{manuals:?}"))
}

fn catalogues(folder: &Path) -> Result<Vec<File>> {
    let english = fs::read_to_string(folder.join(format!("{FALLBACK_LANGUAGE}.ftl")))?;
    let mut files = Vec::new();
    for (language, path) in oracle_site::catalogue_files(folder)? {
        let completed = oracle_site::complete(&fs::read_to_string(&path)?, &english);
        for fault in completed.faults {
            println!("cargo::warning={}: {fault}", path.display());
        }
        files.push(File { name: format!("{language}.ftl"), bytes: completed.text.into() });
    }
    Ok(files)
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
