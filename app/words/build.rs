//! Joins the parts of the English catalogue.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=en");
    let mut parts = fs::read_dir("en")?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    parts.sort();
    let whole = parts.iter().map(fs::read_to_string).collect::<io::Result<String>>()?;
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("en.ftl"), whole)
}
