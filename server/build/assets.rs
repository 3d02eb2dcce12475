//! Writes the table of embedded files that `src/http/assets.rs` serves.

use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use xxhash_rust::xxh64::Xxh64;

use crate::Result;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, bytes: fs::read(path)? })
    }
}

/// How the names start of the style sheets that no page in the quiz's bundle needs.
const NOT_OF_THE_QUIZ: &[&str] = &["check", "guess-it", "quiz-map", "quiz-rounds", "study", "transfer"];

/// One sheet for the whole site, and a shorter one for the quiz's bundle, which a browser applies sooner.
pub fn style_sheets(paths: &[PathBuf]) -> Result<Vec<File>> {
    let is_of_the_quiz = |path: &&PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !NOT_OF_THE_QUIZ.iter().any(|start| name.starts_with(start))
    };
    Ok(vec![joined("site.css", paths.iter())?, joined("quiz.css", paths.iter().filter(is_of_the_quiz))?])
}

/// Cascade layers, not this order, decide which rule wins.
fn joined<'a>(name: &str, paths: impl Iterator<Item = &'a PathBuf>) -> Result<File> {
    let mut css = String::from("@layer base, controls, themes;\n");
    for path in paths {
        css += &fs::read_to_string(path)?;
    }
    Ok(File { name: name.into(), bytes: css.into_bytes() })
}

pub fn write_table(files: &[File], out: &Path) -> Result<()> {
    let mut hasher = Xxh64::new(0);
    let mut rows = String::new();
    for File { name, bytes } in files {
        hasher.update(bytes);
        let embed = |suffix: &str, bytes: &[u8]| -> Result<String> {
            let path = out.join(format!("{name}{suffix}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        let mut encoded = String::new();
        for (encoding, bytes) in encodings(bytes)? {
            write!(encoded, "({encoding:?}, {}), ", embed(&format!(".{encoding}"), &bytes)?)?;
        }
        writeln!(rows, "Asset {{ name: {name:?}, bytes: {}, encoded: &[{encoded}] }},", embed("", bytes)?)?;
    }
    let table =
        format!("pub const VERSION: &str = \"{:016x}\";\nstatic ASSETS: &[Asset] = &[\n{rows}];\n", hasher.digest());
    Ok(fs::write(out.join("assets.rs"), table)?)
}

#[cfg(feature = "embed-site")]
use super::compress::encodings;

#[cfg(not(feature = "embed-site"))]
fn encodings(_: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    Ok(Vec::new())
}
