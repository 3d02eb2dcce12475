//! All that Study keeps in a browser.
//!
//! A book may take another name in an import, and its progress must follow. So the two are merged together, by
//! [`Shelf::merge`](crate::Shelf::merge), and not key by key.

use oracle_common::{
    stored::{Entry, Key, Stored},
    version::Version,
};
use serde::{Deserialize, Serialize};

use crate::{Book, BookId, Kind, Progress, Settings, bookmark::Bookmark, form::Form};

pub const ALL: &[Entry] = &[
    Entry::of::<PersonalBooks>(),
    Entry::of::<BuiltInBooks>(),
    Entry::of::<BookProgress>(),
    Entry::of::<StudySettings>(),
    Entry::of::<ShownTasks>(),
    Entry::of::<Draft>(),
    Entry::of::<MixedBooks>(),
];

pub const BUILT_IN_KEY: &str = BuiltInBooks::KEY;

/// A value of version `N`, as each of Study's is written.
#[derive(Default, Serialize, Deserialize)]
pub struct Record<T, const N: u32> {
    version: Version<N>,
    pub data: T,
}

impl<T, const N: u32> From<T> for Record<T, N> {
    fn from(data: T) -> Self {
        Self { version: Version, data }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Library {
    pub books: Vec<Book>,
}

pub struct PersonalBooks;

impl Stored for PersonalBooks {
    type Value = Record<Library, { Self::VERSION }>;
    const KEY: &'static str = "study.books";

    fn is_sound(_: &str, library: &Self::Value) -> bool {
        library.data.books.iter().all(|book| book.clone().checked().is_ok())
    }
}

/// A copy of the server's books, for when it can't be reached.
pub struct BuiltInBooks;

impl Stored for BuiltInBooks {
    type Value = Record<Library, { Self::VERSION }>;
    const KEY: &'static str = "study.built-in";
    const TRAVELS: bool = false;
}

pub struct BookProgress;

impl BookProgress {
    const BUILT_IN: &str = "built-in.";
    const PERSONAL: &str = "personal.";

    pub fn of(book: &BookId) -> Key<Self> {
        let kind = match book.kind {
            Kind::BuiltIn => Self::BUILT_IN,
            Kind::Personal => Self::PERSONAL,
        };
        Key::new(&[kind, &book.name].concat())
    }

    /// The book whose progress is under `key`.
    pub fn book(key: &str) -> Option<BookId> {
        let key = Key::<Self>::parse(key)?;
        let built_in = key.id().strip_prefix(Self::BUILT_IN).map(BookId::built_in);
        built_in.or_else(|| key.id().strip_prefix(Self::PERSONAL).map(BookId::personal))
    }
}

impl Stored for BookProgress {
    type Value = Record<Progress, { Self::VERSION }>;
    const KEY: &'static str = "study.progress.*";

    /// The ticks stay as they are, unless the book hasn't been touched here.
    fn merge(mine: &mut Self::Value, theirs: Self::Value) {
        let ticks = (mine.data != Progress::default()).then(|| mine.data.unticked.clone());
        mine.data.restore(&theirs.data);
        mine.data.unticked = ticks.unwrap_or(theirs.data.unticked);
    }
}

pub struct StudySettings;

impl Stored for StudySettings {
    type Value = Record<Settings, { Self::VERSION }>;
    const KEY: &'static str = "study.settings";
}

/// The books that are studied in one sitting.
pub struct MixedBooks;

impl Stored for MixedBooks {
    type Value = Record<Vec<BookId>, { Self::VERSION }>;
    const KEY: &'static str = "study.mix";

    fn merge(mine: &mut Self::Value, mut theirs: Self::Value) {
        theirs.data.retain(|id| !mine.data.contains(id));
        mine.data.extend(theirs.data);
    }
}

pub struct ShownTasks;

impl Stored for ShownTasks {
    type Value = Record<Vec<Bookmark>, { Self::VERSION }>;
    const KEY: &'static str = "study.shown";
    const TRAVELS: bool = false;
}

/// The editor's unsaved form. Each tab has an id of its own, so that none writes over another's.
pub struct Draft;

impl Stored for Draft {
    type Value = Record<Form, { Self::VERSION }>;
    const KEY: &'static str = "study.draft.*";
    const TRAVELS: bool = false;

    fn is_sound(_: &str, draft: &Self::Value) -> bool {
        draft.data.is_sound()
    }
}

/// Whether a key holds books or progress, which [`Shelf::merge`](crate::Shelf::merge) sees to.
pub fn is_work(key: &str) -> bool {
    key == PersonalBooks::KEY || BookProgress::book(key).is_some()
}

/// False for a record of the learner's that is damaged or too new.
pub fn is_readable(key: &str, text: &str) -> bool {
    ALL.iter().filter(|entry| entry.travels && entry.has(key)).all(|entry| entry.count(key, text).is_some())
}
