//! An index (INDX), as the contents, the guide and KF8's tables are: named entries with tagged numbers, and strings.

use super::records::{Records, u16_at, u32_at};
use crate::{Damage, Limit, Refusal, limits};

// The tags of an entry. What one means depends on the index.
pub const PLACE: u8 = 1;
pub const FRAGMENT_COUNT: u8 = 1;
pub const LABEL: u8 = 3;
pub const DEPTH: u8 = 4;
/// A start and a length, or a fragment and a place in it.
pub const SPAN: u8 = 6;

/// Real indexes define about ten.
const TAGS: usize = 64;

#[derive(Default)]
pub struct Index {
    pub entries: Vec<Entry>,
    /// The records of strings (CNCX).
    strings: Vec<Vec<u8>>,
}

pub struct Entry {
    pub name: Vec<u8>,
    /// The first two numbers under each tag up to [`SPAN`].
    numbers: [[Option<usize>; 2]; SPAN as usize + 1],
}

/// How entries say which tags they have (TAGX).
struct Layout<'a> {
    control_bytes: usize,
    /// A tag, how many numbers make one of its values, its bits in the control byte, and whether that byte ends here.
    tags: &'a [[u8; 4]],
}

impl Index {
    pub fn read(records: &mut Records, first: usize) -> Result<Self, Refusal> {
        let head = records.read(first)?;
        let layout = Layout::of(&head).ok_or(Damage::Tables)?;
        let (entry_records, string_records) = u32_at(&head, 24).zip(u32_at(&head, 52)).ok_or(Damage::Tables)?;
        let mut index = Self::default();
        for number in (first + 1..).take(entry_records) {
            let record = records.read(number)?;
            let (table, count) = u32_at(&record, 20).zip(u32_at(&record, 24)).ok_or(Damage::Tables)?;
            if count > limits::ENTRIES - index.entries.len() {
                return Err(Limit::Items.into());
            }
            // The table is its name, then each entry's start. The last entry ends where the table begins.
            let start = |entry| if entry < count { u16_at(record.get(table..)?, 4 + 2 * entry) } else { Some(table) };
            for entry in 0..count {
                let bytes = start(entry).zip(start(entry + 1)).and_then(|(start, end)| record.get(start..end));
                index.entries.push(bytes.and_then(|bytes| layout.entry(bytes)).ok_or(Damage::Tables)?);
            }
        }
        for number in (first + 1 + entry_records..).take(string_records) {
            index.strings.push(records.read(number)?);
        }
        Ok(index)
    }

    pub fn string(&self, place: usize) -> Option<&[u8]> {
        let mut rest = self.strings.get(place >> 16)?.get(place & 0xFFFF..)?;
        let length = take_number(&mut rest)?;
        rest.get(..length)
    }
}

impl Entry {
    pub fn number(&self, tag: u8) -> Option<usize> {
        let [first, _] = self.numbers.get(usize::from(tag))?;
        *first
    }

    pub fn pair(&self, tag: u8) -> Option<(usize, usize)> {
        let [first, second] = *self.numbers.get(usize::from(tag))?;
        first.zip(second)
    }
}

impl<'a> Layout<'a> {
    fn of(head: &'a [u8]) -> Option<Self> {
        let table = head.get(u32_at(head, 4)?..).filter(|it| head.starts_with(b"INDX") && it.starts_with(b"TAGX"))?;
        let (tags, _) = table.get(12..u32_at(table, 4)?)?.as_chunks();
        Some(Self { control_bytes: u32_at(table, 8)?, tags }).filter(|_| tags.len() <= TAGS)
    }

    fn entry(&self, mut bytes: &[u8]) -> Option<Entry> {
        enum Size {
            Numbers(usize),
            Bytes(usize),
        }

        let length = usize::from(*bytes.split_off_first()?);
        let mut entry = Entry { name: bytes.split_off(..length)?.to_vec(), numbers: Default::default() };
        let mut control = bytes.split_off(..self.control_bytes)?;
        let mut sizes = Vec::new();
        for &[tag, numbers_per_value, mask, ends_byte] in self.tags {
            if ends_byte & 1 != 0 {
                control.split_off_first();
                continue;
            }
            match control.first()? & mask {
                0 => {}
                // The bits are too few to count its values.
                bits if bits == mask && mask.count_ones() > 1 => {
                    sizes.push((tag, Size::Bytes(take_number(&mut bytes)?)))
                }
                bits => {
                    let values = usize::from(bits >> mask.trailing_zeros());
                    sizes.push((tag, Size::Numbers(values * usize::from(numbers_per_value))));
                }
            }
        }
        for (tag, size) in sizes {
            let mut own = bytes;
            match size {
                Size::Numbers(count) => (0..count).try_for_each(|_| take_number(&mut bytes).map(drop))?,
                Size::Bytes(count) => bytes = bytes.get(count..)?,
            }
            own = own.get(..own.len() - bytes.len())?;
            if let Some(numbers) = entry.numbers.get_mut(usize::from(tag)) {
                *numbers = [take_number(&mut own), take_number(&mut own)];
            }
        }
        Some(entry)
    }
}

/// Seven bits to a byte, up to the byte that has its high bit set.
fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(5).position(|byte| byte & 0x80 != 0)? + 1;
    let number = bytes.split_off(..length)?.iter().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7F));
    u32::try_from(number).ok()?.try_into().ok()
}
