//! Reads bytes that stay in JavaScript's memory, since WASM's never shrinks and a large EPUB is mostly pictures.

use std::io::{self, Read, Seek, SeekFrom};

use js_sys::Uint8Array;

pub struct OutsideBytes<'a> {
    bytes: &'a Uint8Array,
    position: u64,
}

impl<'a> OutsideBytes<'a> {
    pub fn new(bytes: &'a Uint8Array) -> Self {
        Self { bytes, position: 0 }
    }
}

impl Read for OutsideBytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.position.min(self.bytes.length().into()) as u32;
        let count = buffer.len().min((self.bytes.length() - start) as usize);
        self.bytes.subarray(start, start + count as u32).copy_to(&mut buffer[..count]);
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for OutsideBytes<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => u64::from(self.bytes.length()).checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
