//! Which items a game holds, and in what order.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Item, Kind, Set, Source, count, punctuation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    All,
    /// Only items with this many blanks or letters.
    Size(u32),
    /// This many items.
    Count(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Blanks,
    Letters,
    Count,
}

/// What the player picks before the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    /// Each choice, with the number of items that its game has.
    pub options: Vec<(Choice, u32)>,
}

impl Set {
    /// What a player who types a sentence may choose as the round from which its solution is offered.
    pub const OWN_SOLUTION_ROUNDS: &[Option<u32>] = &[Some(2), Some(5), Some(10), Some(15), Some(20), None];
    /// What a player who types a word may choose as its tries.
    pub const OWN_TRIES: &[Option<u32>] = &[Some(6), Some(8), Some(10), Some(12), None];

    /// Whether there is nothing to choose or type before the game.
    pub fn starts_at_once(&self) -> bool {
        self.source == Source::List && self.question().is_none()
    }

    pub fn question(&self) -> Option<Question> {
        let total = count(self.items.len());
        let (topic, options) = match self.kind {
            _ if self.source == Source::Player => return None,
            _ if self.settings.choose_count => (Topic::Count, counts(total)),
            Kind::Sentences if self.settings.choose_blanks => (Topic::Blanks, self.sizes()),
            Kind::Wordle if self.settings.choose_length => (Topic::Letters, self.sizes()),
            _ => return None,
        };
        let any = (topic == Topic::Blanks).then_some((Choice::All, total));
        (options.len() > 1).then(|| Question { topic, options: options.into_iter().chain(any).collect() })
    }

    fn sizes(&self) -> Vec<(Choice, u32)> {
        let mut sizes = BTreeMap::new();
        for item in &self.items {
            *sizes.entry(self.size_of(item)).or_insert(0) += 1;
        }
        sizes.into_iter().map(|(size, items)| (Choice::Size(size), items)).collect()
    }

    fn size_of(&self, item: &Item) -> u32 {
        count(match self.kind {
            Kind::Sentences => punctuation::blanks(&item.text, self.prints_punctuation()).len(),
            Kind::Wordle => item.text.chars().count(),
        })
    }

    /// The indexes of a game's items, in playing order.
    pub(super) fn lineup(&self, choice: Choice, seed: u64) -> Vec<u32> {
        let fits = |item| !matches!(choice, Choice::Size(size) if size != self.size_of(item));
        let mut lineup: Vec<u32> = (0..).zip(&self.items).filter(|(_, item)| fits(item)).map(|pair| pair.0).collect();
        if self.settings.random_order {
            lineup.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        }
        if let Choice::Count(items) = choice {
            lineup.truncate(items as usize);
        }
        lineup
    }
}

fn counts(total: u32) -> Vec<(Choice, u32)> {
    let (smaller, all) = match total {
        ..=5 => ([1, 2, 3, 4].as_slice(), Choice::Count(total)),
        _ => ([5, 10, 20].as_slice(), Choice::All),
    };
    smaller
        .iter()
        .filter(|&&items| items < total)
        .map(|&items| (Choice::Count(items), items))
        .chain([(all, total)])
        .collect()
}
