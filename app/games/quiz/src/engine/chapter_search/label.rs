//! How well one chapter matches what was typed.

use super::level::Level;
use super::terms::{Term, terms};
use crate::engine::ChapterManifest;

// What a match costs. The chapter whose terms cost least comes first.
const WORD_IN_NAME: u32 = 0;
const WORD_IN_PART: u32 = 2;
const WORD_IN_OPENING: u32 = 4;
/// On top, for a word that was typed only in part.
const UNFINISHED: u32 = 1;
const NUMBER: u32 = 6;
/// On top, when the last number typed is a part's, where a chapter's is likelier.
const NOT_THE_CHAPTER: u32 = 8;
/// On top, for a number that counts no chapter or part, as in "The Five Orange Pips".
const COUNTS_NOTHING: u32 = 24;

pub struct Part<'a> {
    pub words: String,
    /// The outermost first.
    pub levels: Vec<Level>,
    pub chapters: &'a [ChapterManifest],
}

/// A chapter, as it is searched.
pub struct Label<'a> {
    pub part: &'a Part<'a>,
    pub name: &'a str,
    pub words: String,
    pub opening: String,
    pub level: Level,
    /// Counted from 1, where it stands in for a number.
    pub place: Option<u32>,
}

impl Label<'_> {
    /// `None` if a term doesn't match.
    pub fn cost(&self, terms: &[Term], loose: bool) -> Option<u32> {
        // A word that says what a number counts is equally good wherever else it stands.
        let names_level = |word: &Term| self.levels().any(|level| level.is_called(word));
        let words = || terms.iter().filter(|term| term.number.is_none() && !names_level(term));
        let mut cost = words().map(|word| self.word_cost(word, loose)).sum::<Option<u32>>()?;
        // Beside a word of a title, "one" is more likely a word too.
        let is_title = words().next().is_some();
        let last_number = terms.iter().rposition(|term| term.number.is_some());
        // The first level that a number may still match, and the first term that may still say what one counts.
        let (mut next_level, mut next_term) = (0, 0);
        for (at, term) in terms.iter().enumerate().filter(|(_, term)| term.number.is_some()) {
            let is_unfinished = loose && at + 1 == terms.len() && term.is_digits();
            let fits = |number: Option<u32>| {
                number == term.number
                    || is_unfinished && number.is_some_and(|it| it.to_string().starts_with(&term.text))
            };
            let has_number = |depth: &usize| {
                self.levels().nth(*depth).is_some_and(|level| fits(level.number))
                    || *depth == self.depth() && fits(self.place)
            };
            let is_last = Some(at) == last_number;
            let named = self.level_named(terms, at, &mut next_term);
            let depth = match named {
                Some(depth) => Some(depth).filter(has_number),
                None if is_last => (next_level..=self.depth()).rfind(has_number),
                None => (next_level..=self.depth()).find(has_number),
            };
            let as_level = depth.map(|depth| match named {
                None if is_last && depth < self.depth() => NUMBER + NOT_THE_CHAPTER + depth as u32,
                None if !is_last => NUMBER + depth as u32,
                _ => NUMBER,
            });
            let is_word = is_title && term.is_spelled();
            let as_word = (loose || named.is_none()) && (as_level.is_none() || is_word);
            let as_word = as_word.then(|| self.title_number_cost(term, loose)).flatten();
            let as_word = as_word.map(|cost| if is_word { cost } else { cost + COUNTS_NOTHING });
            cost += as_word.into_iter().chain(as_level).min()?;
            next_level = depth.filter(|_| as_word.is_none()).map_or(next_level, |depth| depth + 1);
        }
        Some(cost)
    }

    fn levels(&self) -> impl Iterator<Item = &Level> {
        self.part.levels.iter().chain([&self.level])
    }

    /// The place of the chapter's own level among [`Self::levels`].
    fn depth(&self) -> usize {
        self.part.levels.len()
    }

    /// The level that a word beside the number at `at` names. Each word names the level of one number only.
    fn level_named(&self, terms: &[Term], at: usize, next_term: &mut usize) -> Option<usize> {
        let before = terms.get(*next_term..at).and_then(<[Term]>::last);
        if let Some(depth) = before.and_then(|word| self.levels().position(|level| level.is_called(word))) {
            return Some(depth);
        }
        // The word belongs to the number before it in "première partie 5" and "second book first part", but not in
        // "2 chapter 5".
        let word = terms.get(at + 1)?;
        let is_contested = terms.get(at + 2).is_some_and(|next| next.number.is_some())
            && !terms.get(at).is_some_and(|number| number.is_ordinal);
        let names =
            |level: &Level| if is_contested { level.is_called_after_number(word) } else { level.is_called(word) };
        let depth = self.levels().position(names)?;
        *next_term = at + 2;
        Some(depth)
    }

    /// For a number as one of the words of a title, however that writes it, or as it was typed in the other texts.
    fn title_number_cost(&self, term: &Term, loose: bool) -> Option<u32> {
        let title = self.name.split_once(':').map_or(self.level.number.is_none().then_some(self.name), |it| Some(it.1));
        if terms(title.unwrap_or_default()).iter().any(|it| it.number == term.number) {
            return Some(WORD_IN_NAME);
        }
        // The number of a level has had its turn, and must not match again out of order.
        let is_of_a_level = self.levels().any(|level| level.number == term.number);
        self.word_cost(term, loose && !term.is_digits()).filter(|_| !is_of_a_level)
    }

    fn word_cost(&self, term: &Term, loose: bool) -> Option<u32> {
        let texts = [(&self.words, WORD_IN_NAME), (&self.part.words, WORD_IN_PART), (&self.opening, WORD_IN_OPENING)];
        // Many scripts join their words, or join small words to the front of others.
        let may_be_inside = loose || !term.text.is_ascii() && term.number.is_none();
        let cost_in = |text: &str| {
            let costs = text.match_indices(&term.text).filter_map(|(at, found)| {
                let starts = at == 0 || text.as_bytes().get(at - 1) == Some(&b' ');
                let ends = text.as_bytes().get(at + found.len()).is_none_or(|byte| *byte == b' ');
                let may_be_unfinished = may_be_inside || starts && term.number.is_none();
                if starts && ends { Some(0) } else { may_be_unfinished.then_some(UNFINISHED) }
            });
            costs.min()
        };
        texts.into_iter().find_map(|(text, cost)| Some(cost + cost_in(text)?))
    }
}
