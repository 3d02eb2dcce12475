//! The next run's seed is chosen early, so that its first passage can be fetched while the player picks a mode.

use std::cell::Cell;

use oracle_quiz::{
    catalog::Series,
    engine::{self as quiz, Place, Token},
};

use super::journal;
use crate::browser;

thread_local! {
    static SEED: Cell<Option<Token>> = const { Cell::new(None) };
}

/// Where the next run will start, if it is on this series.
pub(super) fn first_place(series: &Series) -> Option<Place> {
    let seed = take_seed();
    set_seed(seed);
    quiz::first_place(series, seed, journal::reading_limit(series))
}

pub(super) fn set_seed(seed: Token) {
    SEED.set(Some(seed));
}

/// A seed that no run has had.
pub(super) fn take_seed() -> Token {
    SEED.take().unwrap_or_else(|| Token(browser::random_seed()))
}
