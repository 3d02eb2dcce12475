//! Compresses the site once, as hard as possible, in place of on every request.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use super::wasm::is_release;
use crate::Result;

/// A file in each content encoding, best first. A debug build can't spare the time, and has none.
pub fn encodings(bytes: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    if !is_release() {
        return Ok(Vec::new());
    }
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut brotli, &brotli::enc::BrotliEncoderParams::default())?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(vec![("br", brotli), ("gzip", gzip.finish()?)])
}
