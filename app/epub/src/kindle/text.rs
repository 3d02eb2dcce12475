//! Unpacks the text records and joins them. Characters and tags straddle records, so nothing is decoded here.

use super::header::Header;
use super::huffman::Huffman;
use super::records::Records;
use crate::{Damage, Limit, Refusal, limits};

/// The most that packed text makes of one record. Real ones make 4,096 bytes, and the format can't state more than this.
pub const RECORD_BYTES: usize = 1 << 16;

const UNCOUNTED_BYTES: u64 = 16 << 20;

enum Packing {
    None,
    PalmDoc,
    Huffman(Box<Huffman>),
}

pub fn unpack(records: &mut Records, header: &Header) -> Result<Vec<u8>, Refusal> {
    if header.text_length() as u64 > limits::BOOK_BYTES {
        return Err(Limit::Text.into());
    }
    let mut packing = match header.compression() {
        Some(1) => Packing::None,
        Some(2) => Packing::PalmDoc,
        Some(17480) => Packing::Huffman(Huffman::read(records, header)?.into()),
        _ => return Err(Damage::Text.into()),
    };
    let mut text = Vec::with_capacity(header.text_length().min(header.text_records().len() * 4096));
    // Writers miscount a little. A text far longer than its header says is a bomb, and is stopped early.
    let most = limits::BOOK_BYTES.min(header.text_length() as u64 + UNCOUNTED_BYTES);
    let mut window = vec![0; RECORD_BYTES + SLACK];
    for number in header.text_records() {
        let record = records.read(number)?;
        let packed = without_trailers(&record, header.trailers()).ok_or(Damage::Text)?;
        let unpacked = match &mut packing {
            Packing::None => Some(packed),
            Packing::PalmDoc => unpack_palm_doc(packed, &mut window),
            Packing::Huffman(huffman) => huffman.unpack(packed, &mut window),
        };
        let unpacked = unpacked.ok_or(Damage::Text)?;
        if (text.len() + unpacked.len()) as u64 > most {
            return Err(Limit::Text.into());
        }
        text.extend_from_slice(unpacked);
    }
    // Only the last record has no offset after it to show that it is whole.
    if header.text_records().end == records.count() && text.len() < header.text_length() {
        return Err(Damage::CutShort.into());
    }
    Ok(text)
}

/// Each kind of trailer but the first ends with its own length, in up to four bytes of seven bits. The first repeats
/// the bytes of a character that runs over into the next record.
fn without_trailers(mut record: &[u8], kinds: usize) -> Option<&[u8]> {
    for _ in 0..(kinds >> 1).count_ones() {
        let last = record.get(record.len().saturating_sub(4)..)?;
        let digits = last.get(last.iter().rposition(|byte| byte & 0x80 != 0).unwrap_or(0)..)?;
        let length = digits.iter().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7F));
        record = record.get(..record.len().checked_sub(length)?)?;
    }
    let overlap = record.last().filter(|_| kinds & 1 != 0).map_or(0, |last| usize::from(last & 3) + 1);
    record.get(..record.len().checked_sub(overlap)?)
}

/// A copy of a fixed size is much quicker than one of any size, so each repeat copies this many bytes.
const SLACK: usize = 16;

fn unpack_palm_doc<'a>(mut packed: &[u8], window: &'a mut [u8]) -> Option<&'a [u8]> {
    let mut end = 0;
    while let Some((&code, rest)) = packed.split_first() {
        packed = rest;
        end += match code {
            0 | 9..0x80 => {
                *window.get_mut(end)? = code;
                1
            }
            1..9 => {
                let plain = packed.split_off(..usize::from(code))?;
                window.get_mut(end..end + plain.len())?.copy_from_slice(plain);
                plain.len()
            }
            0x80..0xC0 => {
                let pair = usize::from(u16::from_be_bytes([code & 0x3F, *packed.split_off_first()?]));
                let (distance, length) = (pair >> 3, (pair & 7) + 3);
                repeat(window, end, distance, length)?;
                length
            }
            0xC0.. => {
                *window.get_mut(end..)?.first_chunk_mut()? = [b' ', code & 0x7F];
                2
            }
        };
    }
    window.get(..end)
}

fn repeat(window: &mut [u8], end: usize, distance: usize, length: usize) -> Option<()> {
    let start = end.checked_sub(distance).filter(|_| distance > 0)?;
    if distance >= length {
        let earlier: [u8; SLACK] = *window.get(start..)?.first_chunk()?;
        *window.get_mut(end..)?.first_chunk_mut()? = earlier;
    } else {
        // The source overlaps the bytes being written, so they are copied one at a time.
        for step in 0..length {
            *window.get_mut(end + step)? = *window.get(start + step)?;
        }
    }
    Some(())
}
