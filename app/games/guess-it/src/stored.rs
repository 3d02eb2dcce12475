//! All that Guess It keeps in a browser.

use oracle_common::stored::{Entry, Format, Key, Stored};

use crate::{Progress, progress, xapi::Learner};

pub const ALL: &[Entry] = &[
    Entry::of::<GameInProgress>(),
    Entry::of::<ShelfChanges>(),
    Entry::of::<PastedText>(),
    Entry::of::<KnownLearner>(),
    Entry::of::<ExampleSeen>(),
    Entry::of::<crate::learners::Account>(),
];

/// Sets and recordings are too large for `localStorage`, and have a database of this name.
pub const DATABASE: &str = "chapter-oracle-guess-it";
/// The prefix of a set's database key, before its id. The value is the versioned JSON of its [file](crate::file).
pub const SET: &str = "set/";
/// Likewise, by the id of the set that the draft will become.
pub const DRAFT: &str = "draft/";
/// This and a clip's name is the key of its bytes.
pub const AUDIO: &str = "audio/";

/// By the set's name in xAPI statements, but for the player's own sets. A game from the books adds its book and seed,
/// and that of a learner adds `@` and their id.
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

    fn is_private(progress: &Progress) -> bool {
        progress.private
    }
}

/// Counts the changes to the database. A browser tells other tabs only of changes to `localStorage`.
pub struct ShelfChanges;

impl Stored for ShelfChanges {
    type Value = u32;
    const KEY: &'static str = "guessIt.shelfChanges";
    const TRAVELS: bool = false;
}

/// What is in the editor's paste box, by the id of the set or draft.
pub struct PastedText;

impl Stored for PastedText {
    type Value = String;
    const KEY: &'static str = "guessIt.pasted.*";
    const FORMAT: Format<String> = Format::TEXT;
    const TRAVELS: bool = false;
}

/// The worked example has been shown in this browser.
pub struct ExampleSeen;

impl Stored for ExampleSeen {
    type Value = bool;
    const KEY: &'static str = "guessIt.exampleSeen";
    const TRAVELS: bool = false;
}

/// Whose results are sent from this browser.
pub struct KnownLearner;

impl Stored for KnownLearner {
    type Value = Learner;
    const KEY: &'static str = "guessIt.learner.v1";
}
