//! HUFF/CDIC packing: each Huffman code names a phrase, and a phrase may itself be packed.

use std::ops::Range;

use super::header::{self, Header};
use super::records::{Records, slice, u16_at, u32_at};
use super::text::RECORD_BYTES;
use crate::{Damage, Refusal};

/// Phrases inside one another. This is also what ends a phrase that holds itself.
const DEPTH: usize = 32;
const PHRASES: usize = 1 << 20;
/// All packed phrases together, counted both packed and unpacked.
const PHRASE_BYTES: usize = 16 << 20;
/// What a record of phrases opens with. Its offsets count from here.
const PHRASES_HEAD: usize = 16;

pub struct Huffman {
    tables: Tables,
    phrases: Phrases,
}

struct Tables {
    /// By a code's first byte: its least length, and the highest code of that length if the byte settles it.
    by_first_byte: Vec<(usize, Option<usize>)>,
    /// The lowest and the highest code of each length from 1 to 32.
    by_length: Vec<(usize, usize)>,
    records: Vec<Vec<u8>>,
    /// Each record holds two to the power of this many phrases.
    bits: usize,
}

/// Each phrase is unpacked once, when it is first named.
struct Phrases {
    bytes: Vec<u8>,
    places: Vec<Option<Range<usize>>>,
    room: usize,
}

impl Huffman {
    pub fn read(records: &mut Records, header: &Header) -> Result<Self, Refusal> {
        let first = header.record(header::HUFFMAN_CODES).ok_or(Damage::Tables)?;
        let codes = records.read(first)?;
        let phrases = (1..header.huffman_records()).map(|step| records.read(first + step)).collect::<Result<_, _>>()?;
        Ok(Self::new(&codes, phrases).ok_or(Damage::Tables)?)
    }

    fn new(codes: &[u8], records: Vec<Vec<u8>>) -> Option<Self> {
        let first = records.first().filter(|first| first.starts_with(b"CDIC") && codes.starts_with(b"HUFF"))?;
        let count = u32_at(first, 8).filter(|count| *count <= PHRASES)?;
        let bits = u32_at(first, 12).filter(|bits| *bits <= 16)?;
        let by_first_byte = slice(codes, u32_at(codes, 8)?, 256 * 4)?.chunks(4).map(|row| {
            let row = u32_at(row, 0)?;
            Some((row & 0x1F, (row & 0x80 != 0).then_some(row >> 8)))
        });
        let by_length =
            slice(codes, u32_at(codes, 12)?, 32 * 8)?.chunks(8).map(|row| u32_at(row, 0).zip(u32_at(row, 4)));
        let (by_first_byte, by_length) = (by_first_byte.collect::<Option<_>>()?, by_length.collect::<Option<_>>()?);
        Some(Self {
            tables: Tables { by_first_byte, by_length, records, bits },
            phrases: Phrases { bytes: Vec::new(), places: vec![None; count], room: PHRASE_BYTES },
        })
    }

    pub fn unpack<'a>(&mut self, packed: &[u8], window: &'a mut Vec<u8>) -> Option<&'a [u8]> {
        window.clear();
        self.phrases.unpack(&self.tables, packed, window, 0)?;
        Some(window)
    }
}

impl Tables {
    /// The length of the code that starts at this bit, and its phrase's number. The padding at the end has no number.
    fn code_at(&self, packed: &[u8], bit: usize) -> Option<(usize, Option<usize>)> {
        let rest = packed.get(bit / 8..)?;
        let ahead =
            rest.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|at| *rest.get(at).unwrap_or(&0)));
        let ahead = u64::from_be_bytes(ahead) << (bit % 8);
        let code = |length: usize| (ahead >> (64 - length)) as usize;
        let (length, highest) = match *self.by_first_byte.get(code(8))? {
            (0, _) => return None,
            (length, Some(highest)) => (length, highest),
            (least, None) => {
                let mut lengths = (least..).zip(self.by_length.get(least - 1..)?);
                lengths
                    .find_map(|(length, &(lowest, highest))| (code(length) >= lowest).then_some((length, highest)))?
            }
        };
        Some((length, highest.checked_sub(code(length))))
    }

    /// A phrase's bytes, and whether they are plain.
    fn phrase(&self, number: usize) -> Option<(&[u8], bool)> {
        let record = self.records.get(number >> self.bits)?.get(PHRASES_HEAD..)?;
        let start = u16_at(record, 2 * (number % (1 << self.bits)))?;
        let length = u16_at(record, start)?;
        Some((slice(record, start + 2, length & 0x7FFF)?, length & 0x8000 != 0))
    }
}

impl Phrases {
    fn unpack(&mut self, tables: &Tables, packed: &[u8], text: &mut Vec<u8>, depth: usize) -> Option<()> {
        let (mut bit, mut room) = (0, RECORD_BYTES);
        while bit < packed.len() * 8 {
            let (length, number) = tables.code_at(packed, bit)?;
            bit += length;
            if bit <= packed.len() * 8 {
                let phrase = self.get(tables, number?, depth)?;
                // An empty phrase takes time too.
                room = room.checked_sub(phrase.len().max(1))?;
                text.extend_from_slice(phrase);
            }
        }
        Some(())
    }

    fn get<'a>(&'a mut self, tables: &'a Tables, number: usize, depth: usize) -> Option<&'a [u8]> {
        if let Some(place) = self.places.get(number)?.clone() {
            return self.bytes.get(place);
        }
        let (written, is_plain) = tables.phrase(number).filter(|_| depth < DEPTH)?;
        if is_plain {
            return Some(written);
        }
        let mut phrase = Vec::new();
        self.unpack(tables, written, &mut phrase, depth + 1)?;
        self.room = self.room.checked_sub(written.len() + phrase.len())?;
        let start = self.bytes.len();
        self.bytes.append(&mut phrase);
        *self.places.get_mut(number)? = Some(start..self.bytes.len());
        self.bytes.get(start..)
    }
}
