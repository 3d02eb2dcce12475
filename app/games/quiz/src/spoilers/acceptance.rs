//! The dailies and challenges that a player chose to play in spite of the warning.

use oracle_common::stored::Stored;
use xxhash_rust::xxh64::Xxh64;

use crate::engine::{Puzzle, Reading, Token};

/// Stores the accepted warnings of each series, latest first. A token stands for one puzzle under one reading limit.
pub struct AcceptedSpoilers;

impl Stored for AcceptedSpoilers {
    type Value = Vec<Token>;
    const KEY: &'static str = "chapterOracle_acceptedSpoilers:*";
    /// Another browser has a limit of its own.
    const TRAVELS: bool = false;
}

/// Changes with the limit, so that a player who moves that is warned again.
pub(crate) fn acceptance(puzzle: &Puzzle, reading: &Reading) -> Token {
    let mut hasher = Xxh64::new(puzzle.id().0);
    for place in puzzle.places() {
        for number in [place.book, place.index, reading.chapters(&puzzle.series, place.book)] {
            hasher.update(&number.to_le_bytes());
        }
    }
    Token(hasher.digest())
}
