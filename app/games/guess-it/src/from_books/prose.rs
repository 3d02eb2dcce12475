//! Splits a book into sentences, and counts its words.

use std::collections::HashMap;

use oracle_epub::{BlockKind, Book};

pub const OPENING_QUOTES: [char; 8] = ['“', '‘', '"', '\'', '«', '„', '»', '‹'];
pub const CLOSING_QUOTES: [char; 8] = ['”', '’', '"', '\'', '»', '“', '«', '›'];
pub const DASHES: [char; 4] = ['—', '–', '―', '-'];

/// Short forms whose full stop ends no sentence. Single letters are taken for initials.
const ABBREVIATIONS: [&str; 26] = [
    "Capt", "Co", "Col", "Dr", "Esq", "Fr", "Gen", "Hr", "Jr", "Lt", "MM", "Messrs", "Mgr", "Mlle", "Mme", "Mr", "Mrs",
    "Ms", "No", "Prof", "Rev", "Sig", "Sr", "Sra", "St", "etc",
];

pub struct Prose<'a> {
    pub sentences: Vec<Sentence<'a>>,
    /// How often each word occurs, exactly as it is written.
    counts: HashMap<&'a str, u32>,
    pub total_words: u32,
}

pub struct Sentence<'a> {
    pub text: &'a str,
    pub chapter: &'a str,
    /// The sentence before it belongs to the same scene.
    pub follows: bool,
    pub opens_paragraph: bool,
    /// Whether the player has read this text, so that showing it spoils nothing.
    pub is_read: bool,
}

impl<'a> Prose<'a> {
    pub fn of(book: &'a Book, chapters_read: u32) -> Self {
        let mut prose = Self { sentences: Vec::new(), counts: HashMap::new(), total_words: 0 };
        for (number, chapter) in (0..).zip(&book.chapters) {
            let mut follows = false;
            for block in &chapter.blocks {
                if block.kind != BlockKind::Paragraph {
                    follows = false;
                    continue;
                }
                for (index, text) in split(&block.text).into_iter().enumerate() {
                    prose.sentences.push(Sentence {
                        text,
                        chapter: &chapter.title,
                        follows,
                        opens_paragraph: index == 0,
                        is_read: number < chapters_read,
                    });
                    follows = true;
                }
                for (_, word) in words(&block.text) {
                    *prose.counts.entry(word).or_insert(0) += 1;
                    prose.total_words = prose.total_words.saturating_add(1);
                }
            }
        }
        prose
    }

    pub fn count(&self, word: &str) -> u32 {
        self.counts.get(word).copied().unwrap_or(0)
    }

    /// Whether a word that occurs this often is one that a reader of the book knows well.
    pub fn is_frequent(&self, count: u32) -> bool {
        count >= (self.total_words / 20_000).max(4)
    }
}

/// Each word with its place in the text. An apostrophe or hyphen between letters is part of the word.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let joins = |c: char| matches!(c, '\'' | '’' | '-');
    let mut start = 0;
    std::iter::from_fn(move || {
        start += text.get(start..)?.find(char::is_alphabetic)?;
        let rest = text.get(start..)?;
        let mut chars = rest.char_indices().peekable();
        let mut end = rest.len();
        while let Some((at, c)) = chars.next() {
            if !(c.is_alphabetic() || (joins(c) && chars.peek().is_some_and(|next| next.1.is_alphabetic()))) {
                end = at;
                break;
            }
        }
        start += end;
        Some((start - end, rest.get(..end)?))
    })
}

/// Cuts a paragraph at each space that has the end of a sentence before it and the start of one after it.
fn split(paragraph: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (space, _) in paragraph.match_indices(' ') {
        let (Some(before), Some(after)) = (paragraph.get(start..space), paragraph.get(space + 1..)) else { continue };
        if ends_sentence(before) && starts_sentence(after) {
            sentences.push(before);
            start = space + 1;
        }
    }
    sentences.extend(paragraph.get(start..).filter(|last| !last.is_empty()));
    sentences
}

pub fn ends_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(|c: char| CLOSING_QUOTES.contains(&c) || c == ')' || c.is_whitespace());
    let Some(text) = text.strip_suffix('.') else { return text.ends_with(['!', '?', '…']) };
    let word = text.rsplit(|c: char| !(c.is_alphabetic() || matches!(c, '\'' | '’'))).next().unwrap_or_default();
    let is_initial = word.chars().count() == 1 && word != "I" && word.starts_with(char::is_uppercase);
    !is_initial && !ABBREVIATIONS.contains(&word)
}

pub fn starts_sentence(text: &str) -> bool {
    // French sets its quotes apart, so this one closes the sentence before.
    !text.starts_with("» ")
        && (text.trim_start_matches(|c: char| {
            OPENING_QUOTES.contains(&c) || DASHES.contains(&c) || "¿¡( \u{a0}".contains(c)
        }))
        .starts_with(char::is_uppercase)
}

/// The sentence without the quotes or the dash of dialogue around it.
pub fn unquoted(text: &str) -> &str {
    text.trim_start_matches(|c: char| OPENING_QUOTES.contains(&c) || DASHES.contains(&c) || c.is_whitespace())
        .trim_end_matches(|c: char| CLOSING_QUOTES.contains(&c) || c.is_whitespace())
}

/// A sentence that was cut out of a longer speech, with the quotes that it lost at either end put back.
pub fn with_both_quotes(text: &str) -> String {
    let (open, close) = match text.chars().find(|c| "\"“”„«»".contains(*c)) {
        Some('„') => ('„', '“'),
        Some('“' | '”') => ('“', '”'),
        Some('"') => ('"', '"'),
        // German points its guillemets inwards, French outwards.
        Some(_) if text.starts_with('»') || text.ends_with('«') || text.contains(",«") => ('»', '«'),
        _ => ('«', '»'),
    };
    // A straight quote opens if it stands before a word.
    let opens = |(at, _): (usize, &str)| match text.get(at..) {
        Some(rest) if open == close => rest.trim_start_matches(open).starts_with(char::is_alphabetic),
        rest => rest.is_some_and(|rest| rest.starts_with(open)),
    };
    let quotes = || text.match_indices([open, close]).map(opens);
    let before = (quotes().next() == Some(false)).then_some(open);
    let after = (quotes().next_back() == Some(true)).then_some(close);
    before.into_iter().chain(text.chars()).chain(after).collect()
}
