//! What the player has learnt about the answer from the guesses that have been checked so far.

use super::alphabet::Alphabet;
use super::letters::{bare, base};
use super::{Cell, Mark, State, Turn, keyboard};

/// What all rounds so far say about a blank of a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    pub start: String,
    /// The first and the last letter that can follow it, once a guess has narrowed them down.
    pub next: Option<(char, char)>,
}

impl Turn {
    pub fn known(&self, blank: usize, language: &str) -> Known {
        let cells = || self.rows().iter().filter_map(|row| row.get(blank));
        let start = cells().map(right_start).max_by_key(|start| start.chars().count()).unwrap_or_default();
        let at = start.chars().count();
        let tried = |mark| {
            let marked = cells().filter(move |cell| cell.marks.get(at) == Some(&mark));
            marked.filter_map(|cell| cell.text.chars().nth(at))
        };
        let alphabet = Alphabet::of(language);
        let above = tried(Mark::Later).map(|letter| alphabet.place(letter)).max();
        let below = tried(Mark::Earlier).map(|letter| alphabet.place(letter)).min();
        let next = self.answer(blank).chars().nth(at).filter(|_| above.or(below).is_some()).and_then(|wanted| {
            let mut letters = match wanted {
                '0'..='9' => ('0'..='9').collect(),
                _ => keyboard::alphabet_with(base(wanted), language),
            };
            // Of the forms of one letter, the plain one is named.
            letters.sort_by_key(|&letter| (alphabet.place(letter), letter != base(letter)));
            letters.dedup_by_key(|letter| alphabet.place(*letter));
            letters.retain(|&letter| {
                let place = alphabet.place(letter);
                above.is_none_or(|above| place > above) && below.is_none_or(|below| place < below)
            });
            letters.first().copied().zip(letters.last().copied())
        });
        Known { start, next }
    }

    /// The best that a letter has done in a word's rows.
    pub fn state_of(&self, letter: char) -> Option<State> {
        let is_letter = |cell: &&Cell| cell.text.chars().map(bare).eq([bare(letter)]);
        let states: Vec<State> = self.rows().iter().flatten().filter(is_letter).map(|cell| cell.state).collect();
        [State::Right, State::Close, State::Wrong].into_iter().find(|state| states.contains(state))
    }
}

fn right_start(cell: &Cell) -> String {
    let mut typed = cell.text.chars();
    let letter = |mark: &Mark| match *mark {
        Mark::Same => typed.next(),
        Mark::Shown(shown) => Some(shown),
        Mark::Later | Mark::Earlier => None,
    };
    cell.marks.iter().map_while(letter).collect()
}
