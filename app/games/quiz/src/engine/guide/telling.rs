//! Chooses the passages that a reader can place: short ones, whose words are particular to their chapter.
//!
//! The browser and the server must choose alike, so all of it is in whole numbers of a fixed width. Checked runs are
//! dealt from the choice, so a change to it needs a new `ENGINE_VERSION`.

use std::cmp::Reverse;

use super::vocabulary::Vocabulary;

const MAX_CHARACTERS: usize = 600;
/// Each chapter gives the best of every so many of its short passages, so that the whole book is asked about.
const ONE_IN: usize = 4;
/// The best of the rest then bring the choice up to this share of the book's passages.
const PERCENT: usize = 30;

pub struct Passage<'a> {
    pub chapter: usize,
    pub text: &'a str,
    /// Whether the chapter's opening words would give this passage away.
    pub is_opening: bool,
}

/// The best sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_opening: bool,
    evidence: Reverse<u32>,
    /// Decides where the words can't, as in a book of one chapter.
    words: Reverse<u32>,
    index: u32,
}

/// Indexes into `passages`, in ascending order.
pub fn choose(passages: &[Passage]) -> Vec<u32> {
    let vocabulary = Vocabulary::of(passages.iter().map(|passage| passage.text));
    let mut in_book = Tally::new(&vocabulary);
    in_book.add(vocabulary.words(0..passages.len()));
    let mut in_chapter = Tally::new(&vocabulary);

    let (mut chosen, mut spare, mut first) = (Vec::new(), Vec::new(), 0);
    for chapter in passages.chunk_by(|a, b| a.chapter == b.chapter) {
        let indexes = first..first + chapter.len();
        first = indexes.end;
        let chapter_words = vocabulary.words(indexes.clone());
        in_chapter.add(chapter_words);
        let mut candidates = Vec::new();
        for (index, passage) in indexes.zip(chapter).filter(|(_, passage)| is_short(passage.text)) {
            let words = vocabulary.words(index..index + 1);
            candidates.push(Candidate {
                is_opening: passage.is_opening,
                evidence: Reverse(evidence(words, &in_chapter, &in_book)),
                words: Reverse(words.len() as u32),
                index: index as u32,
            });
        }
        in_chapter.clear(chapter_words);
        candidates.sort_unstable();
        spare.append(&mut candidates.split_off(candidates.len().div_ceil(ONE_IN)));
        chosen.append(&mut candidates);
    }
    spare.sort_unstable();
    spare.truncate((passages.len() * PERCENT).div_ceil(100).saturating_sub(chosen.len()));
    let mut telling: Vec<u32> = chosen.iter().chain(&spare).map(|candidate| candidate.index).collect();
    telling.sort_unstable();
    telling
}

fn is_short(text: &str) -> bool {
    text.len() <= MAX_CHARACTERS || text.chars().count() <= MAX_CHARACTERS
}

/// Adds up, for each of a passage's words, the logarithm of how much commoner it is in the chapter than in the book.
///
/// The passage itself is left out of the counts, since a word that stands nowhere else reminds nobody of a scene.
fn evidence(words: &[u32], chapter: &Tally, book: &Tally) -> u32 {
    let others = |tally: &Tally| tally.total.saturating_sub(words.len() as u64).max(1);
    let (chapter_total, book_total) = (others(chapter), others(book));
    let mut sum = 0;
    for &word in words {
        let (here, anywhere) = (chapter.others_with(word), book.others_with(word));
        sum += log2(here * book_total).saturating_sub(log2(anywhere * chapter_total));
    }
    sum
}

/// The base-2 logarithm in 256ths, interpolated linearly between powers of two. It is 0 for 0.
#[inline(always)]
fn log2(number: u64) -> u32 {
    let zeros = (number | 1).leading_zeros();
    ((63 - zeros) << 8) + ((number << zeros >> 55) as u32 & 0xFF)
}

/// How many passages have each word.
struct Tally {
    counts: Vec<u32>,
    total: u64,
}

impl Tally {
    fn new(vocabulary: &Vocabulary) -> Self {
        Self { counts: vec![0; vocabulary.size()], total: 0 }
    }

    fn add(&mut self, words: &[u32]) {
        self.total += words.len() as u64;
        for &word in words {
            if let Some(count) = self.counts.get_mut(word as usize) {
                *count += 1;
            }
        }
    }

    /// Given the words that were added, so that a book of many small chapters costs no more than another.
    fn clear(&mut self, words: &[u32]) {
        self.total = 0;
        for &word in words {
            if let Some(count) = self.counts.get_mut(word as usize) {
                *count = 0;
            }
        }
    }

    #[inline(always)]
    fn others_with(&self, word: u32) -> u64 {
        self.counts.get(word as usize).map_or(0, |count| count.saturating_sub(1).into())
    }
}
