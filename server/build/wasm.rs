//! Makes the site's WASM: the worker's and the page's, each with the script that loads it.

use std::{env, path::Path, thread};

use super::{assets::File, bind::bind, compile::compile};
use crate::{Result, is_release};

/// Set by `cargo xtask test` for the lints and the unit tests, which open no page.
const SKIP: &str = "CHAPTER_ORACLE_NO_WASM";

const PAGE: &str = "chapter-oracle";
const WORKER: &str = "reader";

pub fn files(root: &Path, out: &Path) -> Result<Vec<File>> {
    println!("cargo::rerun-if-env-changed={SKIP}");
    if env::var_os(SKIP).is_some() {
        return Ok(Vec::new());
    }
    let is_split = cfg!(feature = "pack") && is_release();
    let compiled = compile(root, out, is_split)?;
    // Side by side, since wasm-opt may use only one core.
    thread::scope(|scope| {
        let worker = scope.spawn(|| bind(WORKER, &compiled.worker, false, out).map_err(|error| error.to_string()));
        let mut files = match &compiled.page {
            #[cfg(feature = "pack")]
            Some(page) if is_split => in_areas(page, out)?,
            Some(page) => bind(PAGE, page, false, out)?,
            None => Vec::new(),
        };
        files.extend(worker.join().map_err(|_| "binding the worker's WASM failed")??);
        Ok(files)
    })
}

#[cfg(feature = "pack")]
fn in_areas(page: &Path, out: &Path) -> Result<Vec<File>> {
    let split = super::pack::split(page, PAGE, &out.join("split"))?;
    let mut files = bind(PAGE, &split.main, true, out)?;
    files.push(File::read(&split.loader)?);
    // There are about a hundred small chunks, and wasm-opt takes longer to start than to shrink one.
    let share = split.chunks.len().div_ceil(thread::available_parallelism()?.get()).max(1);
    thread::scope(|scope| {
        let shrink = |chunks: &[std::path::PathBuf]| {
            chunks
                .iter()
                .try_for_each(|chunk| super::bind::optimise(chunk).map(drop).map_err(|error| error.to_string()))
        };
        let jobs: Vec<_> = split.chunks.chunks(share).map(|chunks| scope.spawn(move || shrink(chunks))).collect();
        jobs.into_iter().try_for_each(|job| job.join().map_err(|_| "shrinking the WASM failed".to_owned())?)
    })?;
    for chunk in &split.chunks {
        files.push(File::read(chunk)?);
    }
    Ok(files)
}
