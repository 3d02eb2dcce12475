//! What `localStorage` knows of a player's own series. The books stay on their device, but this travels in the export
//! file, so that the same files make the same series elsewhere, with its name and its scores.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use oracle_common::{
    store::{Records, Store},
    stored::{Keeper, Key, Stored},
    version::Version,
};
use serde::{Deserialize, Serialize};

use crate::{
    catalog::is_own,
    stored::{Best, SeriesOfFile, forget_series},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    version: Version<1>,
    /// What the player has renamed the series to.
    name: Option<String>,
    /// The ids of its files' [`SeriesOfFile`] keys. Such a key names one series only, and a file may be in several.
    files: BTreeSet<String>,
}

/// Stores a `Trace` for each of the player's own series. A series that the first release made has none.
pub struct SeriesTrace;

impl Stored for SeriesTrace {
    type Value = Trace;
    const KEY: &'static str = "chapterOracle_ownSeries:*";

    fn merge(mine: &mut Trace, theirs: Trace) {
        mine.name = mine.name.take().or(theirs.name);
        mine.files.extend(theirs.files);
    }
}

/// A new number after each change to the player's own books. Tabs hear of changes to `localStorage`, and not of those
/// to the database that has the books.
pub struct LastChange;

impl Stored for LastChange {
    type Value = u32;
    const KEY: &'static str = "chapterOracle_ownChange";
    const TRAVELS: bool = false;
}

#[derive(Clone, Copy)]
pub struct Traces<'a>(pub &'a Keeper);

impl Traces<'_> {
    fn get(self, id: &str) -> Option<Trace> {
        self.0.load(&Key::<SeriesTrace>::new(id))
    }

    fn update(self, id: &str, change: impl FnOnce(&mut Trace)) {
        self.0.update(&Key::<SeriesTrace>::new(id), |trace| change(trace.get_or_insert_default()));
    }

    fn all(self) -> Vec<(String, Trace)> {
        let keys = Key::<SeriesTrace>::all_in(self.0);
        keys.iter().filter_map(|key| Some((key.id().to_owned(), self.0.load(key)?))).collect()
    }

    pub fn name(self, id: &str) -> Option<String> {
        self.get(id)?.name
    }

    pub fn set_name(self, id: &str, name: Option<String>) {
        self.update(id, |trace| trace.name = name);
    }

    /// Makes the trace of a series that the first release stored.
    pub fn adopt(self, id: &str, given_name: Option<String>) {
        if given_name.is_some() && self.get(id).is_none() {
            self.set_name(id, given_name);
        }
    }

    pub fn add_file(self, id: &str, file: &Key<SeriesOfFile>) {
        self.update(id, |trace| _ = trace.files.insert(file.id().to_owned()));
        self.0.update(file, |first| _ = first.get_or_insert_with(|| id.to_owned()));
    }

    /// The series that these files made before, unless it is among those that are `here`. Of several, it is the one
    /// that differs least from them, and then one that has a best.
    pub fn earlier_series(self, files: &[Key<SeriesOfFile>], here: &[&str]) -> Option<String> {
        let mut series: BTreeMap<_, _> = self.all().into_iter().map(|(id, trace)| (id, trace.files)).collect();
        for file in Key::<SeriesOfFile>::all_in(self.0) {
            if let Some(id) = self.0.load(&file) {
                series.entry(id).or_default().insert(file.id().to_owned());
            }
        }
        let bests = Key::<Best>::all_in(self.0);
        let free = series.into_iter().filter(|(id, _)| is_own(id) && !here.contains(&id.as_str()));
        let fits = free.filter_map(|(id, own)| {
            let shared = files.iter().filter(|file| own.contains(file.id())).count();
            let has_best = bests.iter().any(|best| best.id().starts_with(&id));
            (shared > 0).then_some((shared, Reverse(own.len()), has_best, id))
        });
        fits.max().map(|(.., id)| id)
    }

    /// Removes all that is kept of a series, its scores and runs too, and gives it for [`Self::restore`].
    pub fn forget(self, id: &str) -> Records {
        let mut removed = self.0.records();
        forget_series(self.0, id);
        removed.retain(|key, _| self.0.get(key).is_none());
        // A file of this series may be in another series too. If so, point the file's key at that series.
        for (other, trace) in self.all() {
            for file in trace.files.iter().map(|file| Key::<SeriesOfFile>::new(file)) {
                if removed.contains_key(file.as_str()) {
                    self.0.replace(&file, other.clone());
                }
            }
        }
        removed
    }

    /// Puts removed records back, but never over newer ones. `false` if there was no room for them all.
    pub fn restore(self, removed: &Records) -> bool {
        let missing = removed.iter().filter(|(key, _)| self.0.get(key).is_none());
        missing.filter(|(key, text)| self.0.set(key, text).is_err()).count() == 0
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use oracle_common::store::Memory;

    use super::*;
    use crate::catalog::own_id;

    fn keeper() -> Keeper {
        Keeper::new(Some(Rc::new(Memory::default())), Box::new(|trouble| unreachable!("{trouble}")))
    }

    fn files(names: &[&str]) -> Vec<Key<SeriesOfFile>> {
        names.iter().map(|name| SeriesOfFile::of(name, 100)).collect()
    }

    fn add(keeper: &Keeper, number: u64, names: &[&str]) -> String {
        let id = own_id(number);
        files(names).iter().for_each(|file| Traces(keeper).add_file(&id, file));
        id
    }

    #[test]
    fn removing_either_of_two_copies_leaves_the_other_its_files() {
        for (removed, kept) in [(1, 2), (2, 1)] {
            let keeper = keeper();
            add(&keeper, 1, &["a", "b"]);
            add(&keeper, 2, &["a", "b"]);
            Traces(&keeper).forget(&own_id(removed));
            assert_eq!(Traces(&keeper).earlier_series(&files(&["a", "b"]), &[]), Some(own_id(kept)));
            assert_eq!(keeper.load(&SeriesOfFile::of("a", 100)), Some(own_id(kept)));
        }
    }

    #[test]
    fn files_find_the_closest_series_that_is_not_here() {
        let keeper = keeper();
        let [scored, copy, single] =
            [add(&keeper, 1, &["a", "b"]), add(&keeper, 2, &["a", "b"]), add(&keeper, 3, &["a"])];
        keeper.set(&format!("chapterOracle_hs:{scored}:normal"), "4").unwrap();
        let found = |names, here| Traces(&keeper).earlier_series(&files(names), here);
        assert_eq!(found(&["a"], &[]), Some(single));
        assert_eq!(found(&["b", "a"], &[]), Some(scored.clone()));
        assert_eq!(found(&["c"], &[]), None);
        assert_eq!(Traces(&keeper).earlier_series(&files(&["b", "a"]), &[&scored]), Some(copy));
    }

    #[test]
    fn a_series_of_the_first_release_is_found_and_gets_a_trace_once() {
        let (keeper, id) = (keeper(), own_id(1));
        keeper.set("chapterOracle_own:100:a", &id).unwrap();
        assert_eq!(Traces(&keeper).earlier_series(&files(&["a"]), &[]), Some(id.clone()));
        Traces(&keeper).adopt(&id, Some("Bedtime".into()));
        Traces(&keeper).adopt(&id, Some("Other".into()));
        assert_eq!(Traces(&keeper).name(&id).as_deref(), Some("Bedtime"));
    }

    #[test]
    fn version_1_opens_and_what_is_forgotten_can_be_restored() {
        let (keeper, id) = (keeper(), own_id(1));
        let sample = r#"{"version":1,"name":"Bedtime","files":["100:a"]}"#;
        keeper.set(&format!("chapterOracle_ownSeries:{id}"), sample).unwrap();
        keeper.set(&format!("chapterOracle_hs:{id}:normal"), "4").unwrap();
        let before = keeper.records();
        let removed = Traces(&keeper).forget(&id);
        assert!(keeper.records().is_empty());
        assert!(Traces(&keeper).restore(&removed));
        assert_eq!(keeper.records(), before);
        assert_eq!(Traces(&keeper).name(&id).as_deref(), Some("Bedtime"));
    }
}
