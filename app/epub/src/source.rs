//! Stands between a format's reader and the caller's bytes, to tell a failing disk from a damaged file.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use crate::Refusal;

pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

/// What a [`Source`] shares with its owner while the ZIP reader holds it.
#[derive(Default)]
struct Gauge {
    /// The first error that the caller's reader gave.
    failure: Cell<Option<Refusal>>,
    allowance: Cell<Option<u64>>,
}

/// Seeks only move a counter, so a wild offset in a damaged file never reaches the caller's reader.
pub struct Source<'a> {
    inner: BufReader<&'a mut dyn ReadSeek>,
    inner_position: u64,
    position: u64,
    length: u64,
    gauge: &'a Gauge,
}

/// If the caller's reader fails at any point, that is the result, whatever `work` made of it.
pub fn with_source<T>(inner: &mut dyn ReadSeek, work: impl FnOnce(Source) -> Result<T, Refusal>) -> Result<T, Refusal> {
    let gauge = Gauge::default();
    let result = work(Source::new(inner, &gauge)?);
    gauge.failure.take().map_or(result, Err)
}

impl<'a> Source<'a> {
    fn new(inner: &'a mut dyn ReadSeek, gauge: &'a Gauge) -> Result<Self, Refusal> {
        let length = inner.seek(SeekFrom::End(0)).map_err(Refusal::unreadable)?;
        Ok(Self { inner: BufReader::new(inner), inner_position: length, position: 0, length, gauge })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// How many more bytes may be read. It can be set and looked at while another reader holds the source.
    pub fn allowance(&self) -> &'a Cell<Option<u64>> {
        &self.gauge.allowance
    }

    /// Up to `count` bytes from `start` on.
    pub fn peek(&mut self, start: u64, count: u64) -> Result<Vec<u8>, Refusal> {
        self.position = start;
        let mut bytes = Vec::with_capacity(count.min(self.length.saturating_sub(start)).try_into().unwrap_or(0));
        self.take(count).read_to_end(&mut bytes).map_err(Refusal::unreadable)?;
        Ok(bytes)
    }

    fn read_inner(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position != self.inner_position {
            self.inner.seek_relative(self.position.wrapping_sub(self.inner_position).cast_signed())?;
            self.inner_position = self.position;
        }
        loop {
            match self.inner.read(buffer) {
                Ok(0) => return Err(io::Error::other("it got shorter while it was being read")),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() || self.position >= self.length {
            return Ok(0);
        }
        let allowance = self.gauge.allowance.get();
        if allowance == Some(0) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.read_inner(buffer).inspect_err(|error| {
            let first = self.gauge.failure.take().unwrap_or_else(|| Refusal::unreadable(error));
            self.gauge.failure.set(Some(first));
        })?;
        self.position += count as u64;
        self.inner_position = self.position;
        self.gauge.allowance.set(allowance.map(|left| left.saturating_sub(count as u64)));
        Ok(count)
    }
}

impl Seek for Source<'_> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
