//! Turns passages into the words that they have, as small numbers, in any script and with no dictionary.
//!
//! A word's number is its hash, so now and then two words share one. That blurs the counts a little, and saves
//! comparing or keeping any text.

use std::ops::Range;

/// Shorter words are mostly grammar.
const MIN_LETTERS: u32 = 4;
/// Odd, and 2³² over the golden ratio, which spreads close numbers far apart.
const SPREAD: u32 = 0x9E37_79B1;

pub struct Vocabulary {
    /// A word's number has this many bits.
    bits: u32,
    /// Passage after passage, each with its words once.
    words: Vec<u32>,
    /// Where each passage starts in `words`, and where the last ends.
    starts: Vec<usize>,
}

impl Vocabulary {
    pub fn of<'a>(passages: impl Iterator<Item = &'a str> + Clone) -> Self {
        let bytes: u64 = passages.clone().map(|text| text.len() as u64).sum();
        let bits = (bytes / 4).clamp(1 << 14, 1 << 18).ilog2();
        let (mut words, mut starts, mut hashes) = (Vec::with_capacity((bytes / 8) as usize), vec![0], Vec::new());
        let mut last_seen_in = vec![0_u32; 1 << bits];
        for (passage, text) in (1..).zip(passages) {
            for hash in hash_words(text, &mut hashes) {
                let word = hash.wrapping_mul(SPREAD) >> (u32::BITS - bits);
                if let Some(seen) = last_seen_in.get_mut(word as usize).filter(|seen| **seen != passage) {
                    *seen = passage;
                    words.push(word);
                }
            }
            starts.push(words.len());
        }
        Self { bits, words, starts }
    }

    /// Every word's number is below this.
    pub fn size(&self) -> usize {
        1 << self.bits
    }

    pub fn words(&self, passages: Range<usize>) -> &[u32] {
        let ends = self.starts.get(passages.start).zip(self.starts.get(passages.end));
        ends.and_then(|(&start, &end)| self.words.get(start..end)).unwrap_or_default()
    }
}

/// The hash of each word of `text`, written into `buffer`.
fn hash_words<'a>(text: &str, buffer: &'a mut Vec<u32>) -> &'a [u32] {
    buffer.resize(buffer.len().max(text.len() + 1), 0);
    let hashes = buffer.as_mut_slice();
    let (mut found, mut hash, mut letters) = (0, 0_u32, 0_u32);
    // The last few characters of a script without spaces.
    let mut window = 0_u32;
    for character in text.chars() {
        let letter = match ASCII_LETTERS.get(character as usize) {
            Some(&letter) => u32::from(letter),
            None => match sort(character) {
                Sort::Letter(letter) => letter,
                Sort::Unspaced { span } => {
                    window = (window << (u32::BITS / span)) ^ (u32::from(character).wrapping_mul(SPREAD) >> 16);
                    (hash, letters) = (window, MIN_LETTERS);
                    0
                }
                Sort::Gap => {
                    window = 0;
                    0
                }
            },
        };
        // This runs for every character of a book, and a branch at the end of each word would double its time. So the
        // hash is always written, and kept only where a word has ended.
        if let Some(slot) = hashes.get_mut(found) {
            *slot = hash;
        }
        found += usize::from((letter == 0) & (letters >= MIN_LETTERS));
        let in_word = u32::from(letter != 0).wrapping_neg();
        hash = (hash.rotate_left(7) ^ letter.wrapping_mul(SPREAD)) & in_word;
        letters = (letters + 1) & in_word;
    }
    if let Some(slot) = hashes.get_mut(found) {
        *slot = hash;
    }
    hashes.get(..found + usize::from(letters >= MIN_LETTERS)).unwrap_or_default()
}

/// Each letter in lower case, each digit, and 0 for the rest.
static ASCII_LETTERS: [u8; 128] = {
    let (mut letters, mut byte) = ([0; 128], 0_u8);
    while byte < 128 {
        if byte.is_ascii_alphanumeric() {
            letters[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    letters
};

enum Sort {
    Letter(u32),
    /// Nothing shows where its words end, so every `span` characters in a row count as one.
    Unspaced {
        span: u32,
    },
    Gap,
}

/// Classifies a character by fixed ranges, since Unicode's tables are slow and change between compilers.
#[inline(always)]
fn sort(character: char) -> Sort {
    let code = u32::from(character);
    match character {
        '\u{80}'..='¿' | '×' | '÷' => Sort::Gap,
        'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => Sort::Letter(code + 0x20),
        '\u{DF}'..='\u{588}' => Sort::Letter(code),
        '\u{2000}'..='\u{2BFF}' | '\u{2E00}'..='\u{3004}' | '\u{3008}'..='\u{303F}' | '\u{FE10}'..='\u{FF0F}' => {
            Sort::Gap
        }
        '։' | '־' | '،' | '؛' | '؟' | '۔' | '।' | '॥' | '፡'..='፨' | '・' | '：'..='＠' => Sort::Gap,
        // Han and Hangul. Korean has spaces, but joins its grammar to each word.
        '々' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'.. => {
            Sort::Unspaced { span: 2 }
        }
        // Thai, Lao, Tibetan, Myanmar, Khmer and kana.
        '\u{E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3040}'..='\u{30FF}' => Sort::Unspaced { span: 4 },
        _ => Sort::Letter(code),
    }
}
