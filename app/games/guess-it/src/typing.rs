//! How typed or pasted text spreads over the blanks.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::letters::bare;
use super::{Kind, Turn, pieces, punctuation, sentence, wordle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The text for the blank that was typed in, and for each of the open blanks after it.
    pub parts: Vec<String>,
    /// Whether the last part is complete, so that typing goes on in the next blank.
    pub moves_on: bool,
}

/// Spreads typed text over several blanks. `None` if the text should stay as it is in its one blank.
pub fn spread(text: &str, kind: Kind) -> Option<Spread> {
    let is_cut = |c: char| c.is_whitespace() || c == '/';
    match kind {
        Kind::Wordle => Some(Spread { parts: wordle::typed_letters(text).map(String::from).collect(), moves_on: true }),
        Kind::Sentences => text.contains(is_cut).then(|| Spread {
            parts: pieces(text).map(|piece| piece.answer()).collect(),
            moves_on: text.ends_with(is_cut),
        }),
    }
}

/// The blanks of one round, while they are filled in.
///
/// A player may type the whole answer or only what is missing. So what repeats a locked blank, in its turn, is taken
/// to mean that blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    kind: Kind,
    /// The answer has a slash of its own, so typing one can't mean "next blank".
    keeps_slashes: bool,
    prints_punctuation: bool,
    locked: Vec<Option<String>>,
    /// The locked blanks that the player has typed again.
    repeated: BTreeSet<usize>,
}

impl Line {
    pub fn new(turn: &Turn, kind: Kind) -> Self {
        let locked = (0..turn.blanks()).map(|blank| turn.locked(blank).map(str::to_owned)).collect();
        let (keeps_slashes, prints_punctuation) = (turn.has_slash(), turn.prints_punctuation);
        Self { kind, keeps_slashes, prints_punctuation, locked, repeated: BTreeSet::new() }
    }

    /// Spreads the `text` that was typed at `blank` over `values`, which has an entry for every blank. A `blank` past
    /// the last stands for typing on when the row is full.
    ///
    /// Gives the blank in which typing goes on, or `None` if the text just stays where it is.
    pub fn enter(&mut self, values: &mut [String], blank: usize, text: &str) -> Option<usize> {
        let Spread { parts, moves_on } = self.cut(text)?;
        put(values, blank, "");
        let (mut next, mut last) = (blank, blank);
        for part in &parts {
            let word = if self.prints_punctuation { punctuation::word_in(part) } else { Some(part.as_str()) };
            let Some(part) = word else { continue };
            last = next;
            next = self.take(values, next, part);
        }
        Some(if moves_on { next } else { last })
    }

    /// For when the player has stopped, with blanks still empty. If there are as many as were repeated, then the
    /// repeats were meant for the open blanks, as in a double letter, and are moved there. Says whether they were.
    pub fn mend(&mut self, values: &mut [String]) -> bool {
        let typed = self.typed(values);
        let open: Vec<usize> = (0..self.locked.len()).filter(|&blank| self.is_open(blank)).collect();
        if self.repeated.is_empty() || typed.len() != open.len() {
            return false;
        }
        self.repeated.clear();
        open.into_iter().zip(&typed).for_each(|(blank, part)| put(values, blank, part));
        true
    }

    fn cut(&self, text: &str) -> Option<Spread> {
        if !self.keeps_slashes {
            return spread(text, self.kind);
        }
        text.contains(char::is_whitespace).then(|| Spread {
            parts: text.split_whitespace().map(str::to_owned).collect(),
            moves_on: text.ends_with(char::is_whitespace),
        })
    }

    /// Gives the blank for the part after this one.
    fn take(&mut self, values: &mut [String], blank: usize, part: &str) -> usize {
        if let Some(locked) = self.next_to_repeat(blank).filter(|&locked| self.holds(locked, part)) {
            self.repeated.insert(locked);
            return blank;
        }
        if blank >= self.locked.len() {
            return self.overflow(values, part);
        }
        self.repeated.retain(|&locked| locked < blank);
        put(values, blank, part);
        self.open_from(blank + 1)
    }

    /// More was typed than there are open blanks, so it is a whole answer that differs where blanks are locked. Each
    /// part moves to its own place.
    fn overflow(&mut self, values: &mut [String], part: &str) -> usize {
        let mut typed = self.typed(values);
        typed.push(part.to_owned());
        if typed.len() <= self.locked.len() {
            for blank in 0..self.locked.len() {
                if self.is_open(blank) {
                    put(values, blank, typed.get(blank).map_or("", String::as_str));
                }
            }
            self.repeated = (0..typed.len()).filter(|&blank| !self.is_open(blank)).collect();
        }
        self.open_from(typed.len())
    }

    /// All that the player has typed, in order.
    fn typed(&self, values: &[String]) -> Vec<String> {
        let part = |(blank, (locked, value)): (usize, (&Option<String>, &String))| match locked {
            Some(text) => self.repeated.contains(&blank).then(|| text.clone()),
            None => (!value.is_empty()).then(|| value.clone()),
        };
        self.locked.iter().zip(values).enumerate().filter_map(part).collect()
    }

    /// Of the locked blanks just before this one, the first that hasn't been typed again.
    fn next_to_repeat(&self, blank: usize) -> Option<usize> {
        (0..blank).rev().take_while(|&earlier| !self.is_open(earlier) && !self.repeated.contains(&earlier)).last()
    }

    fn holds(&self, blank: usize, part: &str) -> bool {
        let Some(Some(text)) = self.locked.get(blank) else { return false };
        match self.kind {
            Kind::Wordle => text.chars().map(bare).eq(part.chars().map(bare)),
            Kind::Sentences => sentence::compare(text, part, false, Alphabet::default()).is_none(),
        }
    }

    fn is_open(&self, blank: usize) -> bool {
        self.locked.get(blank) == Some(&None)
    }

    fn open_from(&self, first: usize) -> usize {
        (first..self.locked.len()).find(|&blank| self.is_open(blank)).unwrap_or(self.locked.len())
    }
}

fn put(values: &mut [String], blank: usize, text: &str) {
    if let Some(value) = values.get_mut(blank) {
        text.clone_into(value);
    }
}
