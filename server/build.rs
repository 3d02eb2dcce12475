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
use oracle_site::{MANUAL_FOLDER, STYLE_FOLDER};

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
    fs::write(out.join("manual.html"), oracle_site::manual(&root.join(MANUAL_FOLDER))?)?;
    let style_sheet = oracle_site::style_sheet(&root.join(STYLE_FOLDER))?;
    let mut files = vec![File { name: "site.css".into(), bytes: style_sheet.into() }];

    let (statics, words) = (root.join("frontend/static"), root.join("app/words/en.ftl"));
    [&statics, &words].into_iter().for_each(|path| watch(path));
    for path in oracle_site::entries(&statics)? {
        files.push(File::read(&path)?);
    }
    files.push(File::read(&words)?);

    #[cfg(feature = "embed-worker")]
    files.extend(build::wasm::files(root, &out)?);
    assets::write_table(&files, &out)
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
