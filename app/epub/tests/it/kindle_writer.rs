//! Writes Kindle files. It needs only the standard library, so that the benchmark and the fuzzer can use it too.

use std::collections::{BTreeMap, HashMap};

const RECORD_BYTES: usize = 4096;
const NONE: usize = 0xFFFF_FFFF;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Mobi,
    Kf8,
    /// One file that holds both.
    Combined,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Packing {
    None,
    PalmDoc,
    Huffman,
}

#[derive(Clone)]
pub struct Kindle {
    pub kind: Kind,
    pub packing: Packing,
    pub code_page: usize,
    pub has_drm: bool,
    /// The name in the header, which a title among the extras overrules.
    pub name: Vec<u8>,
    /// Each with its number, such as 100 for an author.
    pub extras: Vec<(usize, Vec<u8>)>,
    pub cover: Option<Vec<u8>>,
    pub pages: Vec<Page>,
}

#[derive(Clone)]
pub struct Page {
    /// Its depth and label in the contents.
    pub entry: Option<(usize, Vec<u8>)>,
    pub body: Vec<u8>,
}

impl Kindle {
    pub fn new(kind: Kind, packing: Packing) -> Self {
        let extras = [(503, "The Twelfth Crate"), (100, "Ann Author"), (524, "en")];
        Self {
            kind,
            packing,
            code_page: 65001,
            has_drm: false,
            name: "Twelfth_Crate".into(),
            extras: extras.map(|(number, value)| (number, value.into())).into(),
            cover: None,
            pages: Vec::new(),
        }
    }

    /// Each `>` before the label nests the entry one deeper.
    pub fn page(mut self, label: &str, body: impl Into<Vec<u8>>) -> Self {
        let text = label.trim_start_matches('>');
        self.pages.push(Page { entry: Some((label.len() - text.len(), text.into())), body: body.into() });
        self
    }

    pub fn unlisted(mut self, body: impl Into<Vec<u8>>) -> Self {
        self.pages.push(Page { entry: None, body: body.into() });
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        database(&self.records())
    }

    pub fn records(&self) -> Vec<Vec<u8>> {
        if self.kind != Kind::Combined {
            return self.half(self.kind == Kind::Kf8, NONE, self.cover.as_deref());
        }
        let boundary = self.half(false, NONE, self.cover.as_deref()).len();
        let mobi = self.half(false, boundary + 1, self.cover.as_deref());
        [mobi, vec![b"BOUNDARY".into()], self.half(true, NONE, None)].concat()
    }

    fn half(&self, is_kf8: bool, kf8_header: usize, picture: Option<&[u8]>) -> Vec<Vec<u8>> {
        let Text { bytes: text, starts, skeletons, fragments } =
            if is_kf8 { self.kf8_text() } else { self.mobi_text() };
        let words = if self.packing == Packing::Huffman { learn_words(&text) } else { Words::new() };
        let mut records = vec![Vec::new()];
        for chunk in text.chunks(RECORD_BYTES) {
            let packed = match self.packing {
                Packing::None => chunk.to_vec(),
                Packing::PalmDoc => pack_palm_doc(chunk),
                Packing::Huffman => pack_huffman(chunk, &PHRASES, &words),
            };
            // Two trailers: one for a character that runs over, and one of three bytes.
            records.push([&packed, b"\x00??\x83".as_slice()].concat());
        }

        let mut header = vec![0; 280];
        put(&mut header, 0, [1, 2, 17480][self.packing as usize] << 16);
        put(&mut header, 4, text.len());
        put(&mut header, 8, (records.len() - 1) << 16 | RECORD_BYTES);
        put(&mut header, 12, if self.has_drm { 2 << 16 } else { 0 });
        header[16..20].copy_from_slice(b"MOBI");
        put(&mut header, 20, 264);
        put(&mut header, 28, self.code_page);
        put(&mut header, 36, if is_kf8 { 8 } else { 6 });
        put(&mut header, 116, 3);
        put(&mut header, 240, 0b11);
        let huffman = if self.packing == Packing::Huffman { huffman_tables(&words) } else { Vec::new() };
        let fields = [
            (244, self.contents(&starts, is_kf8)),
            (248, index(&[(6, 2)], &fragments, Vec::new())),
            (252, index(&[(1, 1), (6, 2)], &skeletons, Vec::new())),
            (260, Vec::new()),
            (112, huffman),
            (108, picture.map(Vec::from).into_iter().collect()),
        ];
        for (field, own) in fields {
            put(&mut header, field, if own.is_empty() { NONE } else { records.len() });
            records.extend(own);
        }

        let numbers = [(121, kf8_header), (201, if self.cover.is_some() { 0 } else { NONE })];
        let extras = [self.extras.clone(), numbers.map(|(extra, number)| (extra, be32(number).into())).into()].concat();
        let list: Vec<u8> = extras
            .iter()
            .flat_map(|(number, value)| [&be32(*number), &be32(value.len() + 8), &value[..]].concat())
            .collect();
        header.extend([b"EXTH", &be32(list.len() + 12), &be32(extras.len()), &list[..]].concat());
        let name_start = header.len();
        put(&mut header, 84, name_start);
        put(&mut header, 88, self.name.len());
        records[0] = [header, self.name.clone()].concat();
        records
    }

    fn mobi_text(&self) -> Text {
        let mut text = Text { bytes: "<html><head><guide></guide></head><body>".into(), ..Text::default() };
        for page in &self.pages {
            text.starts.push(text.bytes.len());
            text.bytes.extend([&page.body, b"<mbp:pagebreak/>".as_slice()].concat());
        }
        text.bytes.extend(b"</body></html>");
        text
    }

    /// Each page is a skeleton and two fragments.
    fn kf8_text(&self) -> Text {
        const OPENING: &[u8] = br#"<html xmlns="http://www.w3.org/1999/xhtml"><head></head><body aid="0">"#;
        const CLOSING: &[u8] = b"</body></html>";
        let mut text = Text::default();
        for (number, Page { body, .. }) in self.pages.iter().enumerate() {
            let (start, half) = (text.bytes.len(), body.len() / 2);
            text.skeletons.push((format!("SKEL{number:010}"), vec![2, start, OPENING.len() + CLOSING.len()]));
            for (offset, length) in [(0, half), (half, body.len() - half)] {
                text.fragments.push((format!("{:010}", start + OPENING.len() + offset), vec![offset, length]));
            }
            text.starts.push(start + OPENING.len());
            text.bytes.extend([OPENING, CLOSING, body].concat());
        }
        text.bytes.extend(b"p { margin: 0 }");
        text
    }

    /// As in real files, all entries of one depth come before any of the next.
    fn contents(&self, starts: &[usize], is_kf8: bool) -> Vec<Vec<u8>> {
        let mut listed: Vec<_> =
            self.pages.iter().enumerate().filter_map(|(number, page)| Some((number, page.entry.as_ref()?))).collect();
        listed.sort_by_key(|(_, (depth, _))| *depth);
        let (mut entries, mut strings) = (Vec::new(), Vec::<Vec<u8>>::new());
        for (position, (number, (depth, label))) in listed.into_iter().enumerate() {
            if position % 500 == 0 {
                strings.push(Vec::new());
            }
            let record = &mut strings[position / 500];
            let mut numbers = vec![starts[number], (position / 500) << 16 | record.len(), *depth];
            numbers.extend(if is_kf8 { vec![2 * number, 0] } else { Vec::new() });
            entries.push((format!("{position:04X}"), numbers));
            record.extend([seven_bits(label.len()), label.clone()].concat());
        }
        index(&[(1, 1), (3, 1), (4, 1), (6, 2)][..if is_kf8 { 4 } else { 3 }], &entries, strings)
    }
}

/// An index entry's name and numbers.
type IndexEntry = (String, Vec<usize>);

#[derive(Default)]
struct Text {
    bytes: Vec<u8>,
    /// Where each page's body starts.
    starts: Vec<usize>,
    skeletons: Vec<IndexEntry>,
    fragments: Vec<IndexEntry>,
}

pub fn database(records: &[Vec<u8>]) -> Vec<u8> {
    let mut file = [&[0; 60][..], b"BOOKMOBI", &[0; 8], &be32(records.len())[2..]].concat();
    let mut offset = file.len() + 8 * records.len() + 2;
    for (number, record) in records.iter().enumerate() {
        file.extend([be32(offset), be32(2 * number)].concat());
        offset += record.len();
    }
    [file, vec![0; 2], records.concat()].concat()
}

pub fn put(record: &mut [u8], at: usize, number: usize) {
    record[at..at + 4].copy_from_slice(&be32(number));
}

fn be32(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}

fn be16(number: usize) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn seven_bits(number: usize) -> Vec<u8> {
    let leading = (1..5).rev().map(|place| number >> (7 * place)).skip_while(|digits| *digits == 0);
    leading.map(|digits| digits as u8 & 0x7F).chain([number as u8 | 0x80]).collect()
}

/// Every entry has each of `tags`, which are given with their counts of numbers.
fn index(tags: &[(u8, u8)], entries: &[IndexEntry], strings: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    if entries.is_empty() {
        return Vec::new();
    }
    let blank = [&b"INDX"[..], &be32(192), &[0; 184]].concat();
    let rows = (0..).zip(tags).flat_map(|(bit, &(tag, count))| [tag, count, 1 << bit, 0]).chain([0, 0, 0, 1]);
    let rows: Vec<u8> = rows.collect();
    let mut head = [&blank[..], b"TAGX", &be32(12 + rows.len()), &be32(1), &rows].concat();
    put(&mut head, 24, entries.chunks(1_000).len());
    put(&mut head, 52, strings.len());
    let with_entries = entries.chunks(1_000).map(|entries| {
        let (mut record, mut table) = (blank.clone(), b"IDXT".to_vec());
        for (name, numbers) in entries {
            table.extend(be16(record.len()));
            record.extend([&[name.len() as u8], name.as_bytes(), &[(1 << tags.len()) - 1]].concat());
            record.extend(numbers.iter().flat_map(|number| seven_bits(*number)));
        }
        let table_start = record.len();
        put(&mut record, 20, table_start);
        put(&mut record, 24, entries.len());
        [record, table].concat()
    });
    [head].into_iter().chain(with_entries).chain(strings).collect()
}

fn pack_palm_doc(text: &[u8]) -> Vec<u8> {
    let mut last_seen = HashMap::new();
    let (mut packed, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let rest = &text[at..];
        let earlier = rest.get(..3).and_then(|three| last_seen.insert(three, at)).filter(|earlier| at - earlier < 2048);
        at += match (earlier, rest) {
            (Some(earlier), _) => {
                let length = rest.iter().zip(&text[earlier..]).take(10).take_while(|(one, other)| one == other).count();
                packed.extend(be16(0x8000 | (at - earlier) << 3 | (length - 3)));
                length
            }
            (None, [b' ', letter @ 0x40..0x80, ..]) => {
                packed.push(letter | 0x80);
                2
            }
            (None, [0 | 9..0x80, ..]) => {
                packed.push(rest[0]);
                1
            }
            _ => {
                let length = rest.iter().take(8).take_while(|byte| !matches!(byte, 0 | 9..0x80)).count();
                packed.extend([&[length as u8], &rest[..length]].concat());
                length
            }
        };
    }
    packed
}

/// Each is packed with those that follow it.
const PHRASES: [&str; 5] = ["and the ", " the ", "the", "</p><p>", "er"];

/// Plain phrases with their numbers, which follow those of the 256 bytes.
type Words<'a> = BTreeMap<&'a [u8], usize>;

/// As a real packer does, it learns the book's own words, each with the space after it.
fn learn_words(text: &[u8]) -> Words<'_> {
    let mut counts = BTreeMap::new();
    for word in text.split_inclusive(|byte| *byte == b' ').filter(|word| word.len() <= 12).take(200_000) {
        *counts.entry(word).or_insert(0_usize) += 1;
    }
    let mut common: Vec<_> = counts.into_iter().filter(|(_, count)| *count > 2).collect();
    common.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    common.into_iter().map(|(word, _)| word).zip(256..4096).collect()
}

/// Packs with no phrases but the single bytes.
pub fn spell_in_huffman(text: &[u8]) -> Vec<u8> {
    pack_huffman(text, &[], &Words::new())
}

/// Packed phrase `n` has the code 255 - n of eight bits, and plain phrase `n` the code 4095 - n of thirteen.
fn pack_huffman(mut text: &[u8], phrases: &[&str], words: &Words) -> Vec<u8> {
    let mut bits = Vec::new();
    while let Some(word) = text.split_inclusive(|byte| *byte == b' ').next() {
        let phrase = phrases.iter().position(|phrase| !phrase.is_empty() && text.starts_with(phrase.as_bytes()));
        let (code, width, length) = match (phrase, words.get(word)) {
            (Some(number), _) => (255 - number, 8, phrases[number].len()),
            (None, Some(number)) => (4095 - number, 13, word.len()),
            (None, None) => (4095 - usize::from(word[0]), 13, 1),
        };
        bits.extend((0..width).rev().map(|bit| (code >> bit) as u8 & 1));
        text = &text[length..];
    }
    bits.chunks(8).map(|bits| (0..8).fold(0, |byte, at| byte << 1 | bits.get(at).unwrap_or(&0))).collect()
}

fn huffman_tables(words: &Words) -> Vec<Vec<u8>> {
    let packed = PHRASES.iter().enumerate().map(|(number, phrase)| {
        let mut later = PHRASES;
        later[..=number].fill("");
        pack_huffman(phrase.as_bytes(), &later, words)
    });
    write_huffman_tables(&packed.collect::<Vec<_>>(), words)
}

/// The three records of codes and phrases, with up to 128 phrases that are packed themselves.
pub fn huffman_tables_with(packed: &[Vec<u8>]) -> Vec<Vec<u8>> {
    write_huffman_tables(packed, &Words::new())
}

fn write_huffman_tables(packed: &[Vec<u8>], words: &Words) -> Vec<Vec<u8>> {
    let mut codes = [*b"HUFF", be32(24), be32(24), be32(24 + 1024), be32(0), be32(0)].concat();
    codes.extend((0..256).flat_map(|byte| be32(if byte < 128 { 13 } else { 255 << 8 | 0x80 | 8 })));
    codes.extend((1..=32).flat_map(|length| [be32(0), be32(if length == 13 { 128 + 4095 } else { 0 })].concat()));
    let written = |phrase: &[u8], flag: usize| [&be16(flag | phrase.len()), phrase].concat();
    let mut phrases: Vec<_> = packed.iter().map(|phrase| written(phrase, 0)).collect();
    phrases.resize(128, written(b"", 0x8000));
    phrases.extend((0..=255).map(|byte| written(&[byte], 0x8000)));
    phrases.resize(384 + words.len(), Vec::new());
    words.iter().for_each(|(word, number)| phrases[128 + number] = written(word, 0x8000));

    let bits = (phrases.len() - 1).ilog2();
    let with_phrases = phrases.chunks(1 << bits).map(|own| {
        let mut record = [*b"CDIC", be32(16), be32(phrases.len()), be32(bits as usize)].concat();
        let mut start = 2 * own.len();
        for phrase in own {
            record.extend(be16(start));
            start += phrase.len();
        }
        [record, own.concat()].concat()
    });
    [codes].into_iter().chain(with_phrases).collect()
}
