//! The record that opens a book: fields at fixed places, then a list of numbered extras (EXTH).

use std::ops::Range;

use super::records::{Records, slice, u16_at, u32_at};
use crate::{Damage, Refusal};

// The places of the fields that name a record.
pub const FIRST_PICTURE: usize = 108;
pub const HUFFMAN_CODES: usize = 112;
pub const CONTENTS: usize = 244;
pub const FRAGMENTS: usize = 248;
pub const SKELETONS: usize = 252;
pub const GUIDE: usize = 260;

// The numbers of the extras.
pub const AUTHOR: usize = 100;
pub const KF8_HEADER: usize = 121;
pub const COVER: usize = 201;
pub const THUMBNAIL: usize = 202;
pub const TITLE: usize = 503;
pub const LANGUAGE: usize = 524;

/// More extras than this are keywords.
const EXTRAS: usize = 2_000;
/// How a number says that there is no such thing.
const NONE: usize = 0xFFFF_FFFF;

pub struct Header {
    /// The number of this record. The record numbers in the header's fields are relative to it.
    number: usize,
    bytes: Vec<u8>,
    /// Where the fields end. Older books have fewer.
    end: usize,
}

impl Header {
    pub fn read(records: &mut Records, number: usize) -> Result<Self, Refusal> {
        let bytes = records.read(number)?;
        let length = u32_at(&bytes, 20).filter(|_| slice(&bytes, 16, 4) == Some(b"MOBI")).ok_or(Damage::Tables)?;
        Ok(Self { number, bytes, end: length.saturating_add(16) })
    }

    pub fn compression(&self) -> Option<usize> {
        u16_at(&self.bytes, 0)
    }

    pub fn text_length(&self) -> usize {
        self.field(4).unwrap_or(0)
    }

    pub fn text_records(&self) -> Range<usize> {
        self.number + 1..self.number + 1 + u16_at(&self.bytes, 8).unwrap_or(0)
    }

    pub fn is_encrypted(&self) -> bool {
        u16_at(&self.bytes, 12) != Some(0)
    }

    /// The name of its code page, unless that is UTF-8.
    pub fn legacy_encoding(&self) -> Option<String> {
        Some(match self.field(28)? {
            932 => "shift_jis".into(),
            936 => "gbk".into(),
            949 => "euc-kr".into(),
            950 => "big5".into(),
            number @ (874 | 1250..=1258) => format!("windows-{number}"),
            _ => return None,
        })
    }

    pub fn is_kf8(&self) -> bool {
        self.field(36) >= Some(8)
    }

    pub fn name(&self) -> Option<&[u8]> {
        slice(&self.bytes, self.field(84)?, self.field(88)?)
    }

    /// As Windows numbers languages.
    pub fn language(&self) -> Option<usize> {
        Some(self.field(92)? & 0xFF)
    }

    /// How many records hold the Huffman codes and their phrases.
    pub fn huffman_records(&self) -> usize {
        self.field(116).unwrap_or(0)
    }

    /// A bit for each kind of entry that trails the text in its records.
    pub fn trailers(&self) -> usize {
        self.field(240).filter(|_| self.field(36) >= Some(5)).unwrap_or(0) & 0xFFFF
    }

    /// The number of the record that the field at this place names.
    pub fn record(&self, field: usize) -> Option<usize> {
        self.field(field).filter(|distance| *distance > 0)?.checked_add(self.number)
    }

    pub fn extras(&self, wanted: usize) -> impl Iterator<Item = &[u8]> {
        let list = self.bytes.get(self.end..).and_then(|rest| rest.strip_prefix(b"EXTH")).unwrap_or_default();
        let mut rest = list.get(8..).unwrap_or_default();
        let all = std::iter::from_fn(move || {
            let (extra, after) = rest.split_at_checked(u32_at(rest, 4)?)?;
            rest = after;
            Some((u32_at(extra, 0)?, extra.get(8..)?))
        });
        let count = u32_at(list, 4).unwrap_or(0).min(EXTRAS);
        all.take(count).filter(move |(number, _)| *number == wanted).map(|(_, value)| value)
    }

    pub fn extra_number(&self, wanted: usize) -> Option<usize> {
        u32_at(self.extras(wanted).next()?, 0).filter(|number| *number != NONE)
    }

    fn field(&self, at: usize) -> Option<usize> {
        u32_at(&self.bytes, at).filter(|number| at + 4 <= self.end && *number != NONE)
    }
}
