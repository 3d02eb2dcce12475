//! All that Guess It keeps in a browser.

use oracle_common::stored::{Entry, Key, Stored};

use crate::{Progress, progress, xapi::Learner};

pub const ALL: &[Entry] =
    &[Entry::of::<GameInProgress>(), Entry::of::<KnownLearner>(), Entry::of::<crate::learners::Account>()];

/// Sets and recordings are too large for `localStorage`, and have a database of this name.
pub const DATABASE: &str = "chapter-oracle-guess-it";
/// In the database, this and an id is the key of a set. It is in the JSON of its [file](crate::file), with its version.
pub const SET: &str = "set/";
/// Likewise, by the id of the set that the draft will become.
pub const DRAFT: &str = "draft/";
/// This and a clip's name is the key of its bytes.
pub const AUDIO: &str = "audio/";

/// By the set's name in xAPI statements, but for the player's own sets.
pub struct GameInProgress;

impl GameInProgress {
    const OWN: &str = "mine/";

    pub fn of_own_set(id: &str) -> Key<Self> {
        Key::new(&[Self::OWN, id].concat())
    }

    /// The id of the own set that this is the game of.
    pub fn own_set(key: &Key<Self>) -> Option<&str> {
        key.id().strip_prefix(Self::OWN)
    }
}

impl Stored for GameInProgress {
    type Value = Progress;
    const KEY: &'static str = "guessIt.progress.*";
    const VERSION: u32 = progress::VERSION;

    fn merge(mine: &mut Progress, theirs: Progress) {
        mine.merge(theirs);
    }
}

/// Whose results are sent from this browser.
pub struct KnownLearner;

impl Stored for KnownLearner {
    type Value = Learner;
    const KEY: &'static str = "guessIt.learner.v1";
}
