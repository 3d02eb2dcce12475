//! Looks at the few words on either side of a quotation mark.

/// The longest speaker, a verb, and a word on either side of them.
const RUN_LENGTH: usize = 9;

/// Titles that are written with a full stop, which then ends no sentence.
const SHORT_TITLES: &str = "Capt Col Dr Fr Gen Hon Insp Lt MM Messrs Mlle Mme Mr Mrs Ms Mx Prof Rev Sgt Sr St";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word<'a> {
    /// A byte offset in the paragraph.
    pub start: usize,
    pub text: &'a str,
}

impl Word<'_> {
    pub fn is_in(&self, list: &str) -> bool {
        list.split_ascii_whitespace().any(|listed| listed.eq_ignore_ascii_case(self.text))
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Whether this is a title or an initial, such as `Mrs` or `J`.
    pub fn is_abbreviation(&self) -> bool {
        self.is_capitalised() && ((self.text.chars().nth(1).is_none() && self.text != "I") || self.is_in(SHORT_TITLES))
    }
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\'' | '’' | '-')
}

fn ends_word(c: char) -> bool {
    !c.is_alphabetic() && !is_joiner(c)
}

/// The words from `start` on, as far as only spaces stand between them.
pub(super) fn after(text: &str, mut start: usize) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for token in text.get(start..).unwrap_or_default().split(' ').take(RUN_LENGTH) {
        let letters = token.split(ends_word).next().unwrap_or_default();
        let letters = letters.split_once("--").map_or(letters, |(first, _)| first);
        let word = Word { start, text: letters.trim_end_matches(is_joiner) };
        if !word.text.starts_with(char::is_alphabetic) {
            break;
        }
        words.push(word);
        if word.text != token && !(word.is_abbreviation() && token.strip_suffix('.') == Some(word.text)) {
            break;
        }
        start += token.len() + 1;
    }
    words
}

/// The words up to `end`, as far back as only spaces stand between them, in reading order.
pub(super) fn before(text: &str, mut end: usize) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for token in text.get(..end).unwrap_or_default().rsplit(' ').take(RUN_LENGTH) {
        let undotted = token.strip_suffix('.').unwrap_or(token);
        let letters = undotted.rsplit(ends_word).next().unwrap_or_default();
        let letters = letters.rsplit_once("--").map_or(letters, |(_, last)| last).trim_start_matches(is_joiner);
        let token_start = end - token.len();
        let word = Word { start: token_start + undotted.len() - letters.len(), text: letters };
        if !word.text.ends_with(char::is_alphabetic) || (undotted != token && !word.is_abbreviation()) {
            break;
        }
        words.push(word);
        if word.text != undotted {
            break;
        }
        end = token_start.saturating_sub(1);
    }
    words.reverse();
    words
}
