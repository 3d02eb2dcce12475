//! The Palm database that a Kindle file is: a list of offsets, then numbered records. All numbers are big-endian.

use std::io::Write;

use crate::source::Source;
use crate::{Damage, Limit, Refusal, limits};

/// The name, dates and type, which end with the count of records.
const HEAD: usize = 78;
/// A record's offset, and four bytes of no use here.
const ROW: usize = 8;

pub fn u16_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

pub fn u32_at(bytes: &[u8], at: usize) -> Option<usize> {
    u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?).try_into().ok()
}

pub fn slice(bytes: &[u8], start: usize, length: usize) -> Option<&[u8]> {
    bytes.get(start..)?.get(..length)
}

pub struct Records<'a> {
    source: Source<'a>,
    /// Where each record starts, and then where the file ends. They never go down, so no two records share bytes.
    bounds: Vec<u64>,
    was_read: Vec<bool>,
    bytes_read: u64,
}

impl<'a> Records<'a> {
    pub fn open(mut source: Source<'a>) -> Result<Self, Refusal> {
        let count = u16_at(&source.peek(0, HEAD as u64)?, HEAD - 2).ok_or(Damage::CutShort)?;
        let rows = source.peek(HEAD as u64, (count * ROW) as u64)?;
        let mut bounds: Vec<_> = rows.chunks_exact(ROW).filter_map(|row| Some(u32_at(row, 0)? as u64)).collect();
        if !bounds.is_sorted() {
            return Err(Damage::Tables.into());
        }
        if bounds.len() < count || bounds.last().is_some_and(|last| *last > source.length()) {
            return Err(Damage::CutShort.into());
        }
        bounds.push(source.length());
        Ok(Self { source, bounds, was_read: vec![false; count], bytes_read: 0 })
    }

    pub fn count(&self) -> usize {
        self.was_read.len()
    }

    pub fn read(&mut self, number: usize) -> Result<Vec<u8>, Refusal> {
        let (start, length) = self.span(number).ok_or(Damage::Tables)?;
        if length > limits::DOCUMENT_BYTES {
            return Err(Limit::Document.into());
        }
        self.bytes_read += length;
        if self.bytes_read > limits::BOOK_BYTES {
            return Err(Limit::Text.into());
        }
        if let Some(was_read) = self.was_read.get_mut(number) {
            *was_read = true;
        }
        self.source.peek(start, length)
    }

    /// Writes the file with every record emptied that has not been read, so that the others keep their numbers.
    pub fn copy_those_read(mut self, mut copy: impl Write) -> Result<(), Refusal> {
        let spans = (0..).zip(&self.was_read).map(|(number, was_read)| self.span(number).filter(|_| *was_read));
        let spans: Vec<_> = spans.map(Option::unwrap_or_default).collect();
        let mut head = self.source.peek(0, HEAD as u64)?;
        let mut offset = (HEAD + spans.len() * ROW) as u64;
        for (number, (_, length)) in (0_u32..).zip(&spans) {
            head.extend(u32::try_from(offset).map_err(|_| Limit::Text)?.to_be_bytes());
            head.extend(number.to_be_bytes());
            offset += length;
        }
        copy.write_all(&head).map_err(Refusal::unreadable)?;
        for (start, length) in spans {
            copy.write_all(&self.source.peek(start, length)?).map_err(Refusal::unreadable)?;
        }
        Ok(())
    }

    /// A record's start and length.
    fn span(&self, number: usize) -> Option<(u64, u64)> {
        let [start, end] = *self.bounds.get(number..)?.first_chunk()?;
        Some((start, end - start))
    }
}
