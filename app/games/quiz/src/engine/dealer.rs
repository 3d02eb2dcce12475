//! Deals places from a manifest, the same on every platform.
//!
//! Only ChaCha8's raw output is used, with integer arithmetic of our own on top, so that no update of `rand` can
//! change what a seed deals. Any change here needs a new [`ENGINE_VERSION`](super::ENGINE_VERSION).

use std::{collections::BTreeMap, ops::Range};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{Manifest, Mode, Place, QuestionKind, Seed, Setup, Token, manifest::locate};
use crate::catalog::Series;

/// Every place that a setup deals, in order. No answer changes the order.
pub fn deal_places<'a>(manifest: &'a Manifest, setup: &Setup) -> impl Iterator<Item = Place> + use<'a> {
    let mut dealer = Dealer::new(manifest, setup);
    std::iter::from_fn(move || dealer.deal(manifest))
}

/// Where a run with this seed starts in Normal, Timed and Minimum Context, which deal alike. See [`Setup::read`].
pub fn first_place(series: &Series, seed: Token, read: Option<Vec<u32>>) -> Option<Place> {
    deal_places(&series.manifest, &Setup::new(series, Mode::Normal, seed, &[], read)).next()
}

#[derive(Debug)]
pub(super) struct Dealer {
    rng: ChaCha8Rng,
    kind: QuestionKind,
    piles: Vec<Pile>,
    /// What is left of a round, which is dealt in place of the piles.
    round: Option<std::vec::IntoIter<Place>>,
}

impl Dealer {
    pub fn new(manifest: &Manifest, setup: &Setup) -> Self {
        let kind = setup.rules().kind;
        let piles = kind.behaviour().piles(manifest, setup);
        let round = setup.round.as_ref().map(|round| round.places.clone().into_iter());
        Self { rng: generator(setup.seed()), kind, piles, round }
    }

    /// Deals these places, whatever the setup would.
    pub fn of_places(setup: &Setup, places: Vec<Place>) -> Self {
        Self {
            rng: generator(setup.seed()),
            kind: setup.rules().kind,
            piles: Vec::new(),
            round: Some(places.into_iter()),
        }
    }

    /// The next place, until all have been dealt once.
    pub fn deal(&mut self, manifest: &Manifest) -> Option<Place> {
        if let Some(round) = &mut self.round {
            return round.next();
        }
        // The square root of what is left, in 1/1024ths.
        let weights = || self.piles.iter().map(|pile| (u64::from(pile.left) << 20).isqrt() as u32);
        let (pile, _) = locate(weights(), below(&mut self.rng, weights().fold(0, u32::saturating_add))?)?;
        let (book, card) = self.piles.get_mut(pile)?.draw(&mut self.rng)?;
        self.kind.behaviour().place(manifest, book, card)
    }
}

/// A Fisher-Yates shuffle done one card at a time, which stores only the cards that it has moved.
#[derive(Clone, Debug, Default)]
pub(super) struct Pile {
    cards: Vec<(u32, Range<u32>)>,
    left: u32,
    moved: BTreeMap<u32, u32>,
}

impl Pile {
    pub fn add(&mut self, book: u32, numbers: Range<u32>) {
        self.left += numbers.end - numbers.start;
        self.cards.push((book, numbers));
    }

    fn draw(&mut self, rng: &mut ChaCha8Rng) -> Option<(u32, u32)> {
        let position = below(rng, self.left)?;
        self.left -= 1;
        let last = self.moved.get(&self.left).copied().unwrap_or(self.left);
        let card = self.moved.insert(position, last).unwrap_or(position);
        let (group, offset) = locate(self.cards.iter().map(|(_, numbers)| numbers.end - numbers.start), card)?;
        self.cards.get(group).map(|(book, numbers)| (*book, numbers.start + offset))
    }
}

pub(super) fn generator(seed: Seed) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.bits().to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// A number below `bound`, all equally likely, or `None` if there is none.
pub(super) fn below(rng: &mut ChaCha8Rng, bound: u32) -> Option<u32> {
    let unbiased = u32::MAX - u32::MAX.checked_rem(bound)?;
    std::iter::repeat_with(|| rng.next_u32()).find(|&number| number < unbiased).map(|number| number % bound)
}
