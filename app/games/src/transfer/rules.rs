//! Which records travel, and what becomes of one that both the browser and the file have.
//!
//! A record without a rule, such as a setting, is taken only where the browser has none.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::tally::Kind;
use crate::challenge::Ledger;
use crate::daily::Diary;
use crate::history::History;
use crate::quiz::{Points, Reading, SAVED_RUN_VERSION, SavedRun};
use crate::scores::{SUBMISSION_VERSION, Submission};
use crate::store::Store;
use crate::{catalog, guess_it, study};

const OURS: &[&str] = &["chapterOracle_", "hpOracle_", "guessIt.", "study."];
/// What could not be read, and what means nothing on another device.
const STAYS: &[&str] = &[SET_ASIDE, "chapterOracle_device", study::BUILT_IN_KEY];
/// What the key of a record starts with that couldn't be read and had to make way.
pub const SET_ASIDE: &str = "chapterOracle_unreadable";

const RUN: &str = "chapterOracle_run:";
const LAST_RUN: &str = "chapterOracle_lastRun";
/// Under this and an EPUB's size and name stands the id of the player's own series that it was added to.
pub const SERIES_OF_FILE: &str = "chapterOracle_own:";
pub const OWN_SET_PROGRESS: &str = "guessIt.progress.mine/";

const RULES: &[Rule] = &[
    Rule::of::<Points>("chapterOracle_hs:", Kind::Best),
    Rule::of::<Points>("hpOracle_hs", Kind::Best),
    Rule::of::<SavedRun>(RUN, Kind::Run),
    Rule::of::<Submission>("chapterOracle_waitingScore:", Kind::WaitingScore),
    Rule::of::<Diary>("chapterOracle_daily:", Kind::Daily),
    Rule::of::<Ledger>("chapterOracle_challenges", Kind::Challenge),
    Rule::of::<History>("chapterOracle_history:", Kind::Map),
    Rule::of::<Reading>("chapterOracle_reading:", Kind::Reading),
    Rule::of::<guess_it::Progress>("guessIt.progress.", Kind::Game),
];

trait Record: Clone + PartialEq + Serialize + DeserializeOwned {
    fn is_current(&self) -> bool {
        true
    }

    /// How many things of its kind it holds.
    fn count(&self) -> usize {
        1
    }

    /// Doing it again must change nothing.
    fn take_in(&mut self, _theirs: Self) {}
}

impl Record for Points {
    fn take_in(&mut self, theirs: Self) {
        *self = theirs.max(*self);
    }
}

impl Record for SavedRun {
    fn is_current(&self) -> bool {
        self.version == SAVED_RUN_VERSION
    }

    /// Only the same run, played further. Another would end the one that is being played here.
    fn take_in(&mut self, theirs: Self) {
        if theirs.setup == self.setup && theirs.moves.starts_with(&self.moves) && theirs.moves != self.moves {
            *self = theirs;
        }
    }
}

impl Record for Submission {
    fn is_current(&self) -> bool {
        self.version == SUBMISSION_VERSION
    }
}

impl Record for Diary {
    fn count(&self) -> usize {
        self.day_count()
    }

    fn take_in(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}

impl Record for Ledger {
    fn count(&self) -> usize {
        Self::count(self)
    }

    fn take_in(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}

impl Record for History {
    fn take_in(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}

impl Record for Reading {
    fn take_in(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}

impl Record for guess_it::Progress {
    fn take_in(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}

struct Rule {
    prefix: &'static str,
    kind: Kind,
    /// `None` if it can't be read.
    count: fn(&str) -> Option<usize>,
    /// `None` if mine stays as it is.
    merge: fn(mine: &str, theirs: &str) -> Option<String>,
}

impl Rule {
    const fn of<T: Record>(prefix: &'static str, kind: Kind) -> Self {
        Self { prefix, kind, count: |text| Some(parse::<T>(text)?.count()), merge: merge_as::<T> }
    }

    fn find(key: &str) -> Option<&'static Self> {
        RULES.iter().find(|rule| key.starts_with(rule.prefix))
    }
}

fn parse<T: Record>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok().filter(T::is_current)
}

fn merge_as<T: Record>(mine: &str, theirs: &str) -> Option<String> {
    let before: T = parse(mine)?;
    let mut merged = before.clone();
    merged.take_in(parse(theirs)?);
    serde_json::to_string(&merged).ok().filter(|_| merged != before)
}

fn is_ours(key: &str) -> bool {
    let starts_with_any = |prefixes: &[&str]| prefixes.iter().any(|prefix| key.starts_with(prefix));
    starts_with_any(OURS) && !starts_with_any(STAYS)
}

/// A run on the player's own books holds passages of them, so it stays where the books are.
pub fn travels(key: &str, text: &str) -> bool {
    is_ours(key) && run_in(key, text).map_or(key != LAST_RUN, |run| !catalog::is_own(&run.series))
}

fn run_in(key: &str, text: &str) -> Option<SavedRun> {
    #[derive(Deserialize)]
    struct Finished {
        run: SavedRun,
    }
    match key {
        LAST_RUN => Some(serde_json::from_str::<Finished>(text).ok()?.run),
        _ => key.starts_with(RUN).then(|| parse(text))?,
    }
}

pub fn is_readable(key: &str, text: &str) -> bool {
    is_ours(key) && Rule::find(key).map_or_else(|| study::is_readable(key, text), |rule| (rule.count)(text).is_some())
}

/// What a record holds, and how many.
pub fn contents(key: &str, text: &str) -> (Kind, usize) {
    Rule::find(key).map_or((Kind::Setting, 1), |rule| (rule.kind, (rule.count)(text).unwrap_or(0)))
}

/// What to store under `key`, or `None` if nothing changes.
pub fn merged(store: &dyn Store, key: &str, theirs: &str) -> Option<String> {
    let setup = |key, text: &str| Some(run_in(key, text)?.setup);
    match store.get(key).filter(|mine| is_readable(key, mine)) {
        Some(mine) => (Rule::find(key)?.merge)(&mine, theirs),
        None => {
            let has_ended_here = setup(key, theirs).is_some_and(|run| {
                key != LAST_RUN && store.get(LAST_RUN).and_then(|last| setup(LAST_RUN, &last)) == Some(run)
            });
            (!has_ended_here).then(|| theirs.to_owned())
        }
    }
}
