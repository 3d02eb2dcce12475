//! The next run's seed is chosen early, so that its first passage can be fetched while the player picks a mode.

use std::cell::Cell;

use oracle_games::{
    catalog::Series,
    quiz::{Mode, Place, Setup, Token, deal_places},
};

use super::journal;
use crate::browser;

thread_local! {
    static SEED: Cell<Option<Token>> = const { Cell::new(None) };
}

/// Where the next run will start, if it is on this series. Normal, Timed and Minimum Context deal the same place.
pub(super) fn first_place(series: &Series) -> Option<Place> {
    let seed = take_seed();
    SEED.set(Some(seed));
    deal_places(&series.manifest, &Setup::new(series, Mode::Normal, seed, &[], journal::reading_limit(series))).next()
}

/// A seed that no run has had.
pub(super) fn take_seed() -> Token {
    SEED.take().unwrap_or_else(|| Token(browser::random_seed()))
}
