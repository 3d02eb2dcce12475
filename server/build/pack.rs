//! What only a release does to make downloads small. It takes minutes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use wasm_split_cli_support::{Options, transform};

use crate::Result;

/// The page's WASM in parts.
pub struct Split {
    pub main: PathBuf,
    /// The split WASM files: one for each area, and one for each set of areas that share code.
    pub chunks: Vec<PathBuf>,
    /// The script that fetches an area's chunks.
    pub loader: PathBuf,
}

/// Splits at the points that `frontend/src/areas.rs` declares. `name` is that of the main part's script.
pub fn split(compiled: &Path, name: &str, folder: &Path) -> Result<Split> {
    let (wasm, main, script) = (fs::read(compiled)?, folder.join("main.wasm"), format!("./{name}.js"));
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = &script;
    options.link_name = "./areas.js";
    let chunks = transform(options)?.split_modules;
    Ok(Split { main, chunks, loader: folder.join("areas.js") })
}

pub fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut packed, &brotli::enc::BrotliEncoderParams::default())?;
    Ok(packed)
}
