//! Writes the table of embedded files that `src/http/assets.rs` serves.

use std::{fmt::Write, fs, path::Path};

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

pub fn write_table(files: &[File], out: &Path) -> Result<()> {
    let mut hasher = Xxh64::new(0);
    let mut rows = String::new();
    for file in files {
        hasher.update(&file.bytes);
        let (name, content) = (&file.name, content(file, out)?);
        writeln!(
            rows,
            "Asset {{ name: {name:?}, content: {content}, unpacked: OnceLock::new(), gzip: OnceLock::new() }},"
        )?;
    }
    let (version, count) = (hasher.digest(), files.len());
    let table =
        format!("pub const VERSION: &str = \"{version:016x}\";\nstatic ASSETS: [Asset; {count}] = [\n{rows}];\n");
    Ok(fs::write(out.join("assets.rs"), table)?)
}

/// The Rust for a file's `Content`.
fn content(File { name, bytes }: &File, out: &Path) -> Result<String> {
    let embed = |suffix: &str, bytes: &[u8]| -> Result<String> {
        let path = out.join(format!("{name}{suffix}"));
        fs::write(&path, bytes)?;
        Ok(format!("include_bytes!({path:?})"))
    };
    #[cfg(feature = "pack")]
    if crate::is_release() {
        return Ok(format!("Content::Brotli({})", embed(".br", &super::pack::brotli(bytes)?)?));
    }
    Ok(format!("Content::Plain({})", embed("", bytes)?))
}
