mod files;
mod merging;
mod slumper;

use serde_json::{Value, json};

use super::*;
use crate::guess_it::{self, Clip, Item, Set};
use crate::store::{Memory, Store};

const VERSION_1: &str = include_str!("export-1.json");
const BEST: &str = "chapterOracle_hs:Oz:normal";
const RUN: &str = "chapterOracle_run:Shelf:minimum";
const TONE: &[u8] = b"RIFF\0\0\0\0WAVE\xff\x80";

/// A browser's two stores.
#[derive(Default)]
struct Browser {
    records: Memory,
    sets: Sets,
}

impl Browser {
    fn with(records: &[(&str, &str)]) -> Self {
        let records: Records = records.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        Self { records: records.into(), sets: Sets::default() }
    }

    fn holdings(&self) -> Holdings {
        Holdings { records: self.records.records(), sets: self.sets.clone() }
    }

    fn export(&self) -> String {
        file::write(self.holdings().portable().0).unwrap()
    }

    fn try_import(&mut self, text: &str) -> Result<Outcome, ImportError> {
        let import = Import::new(file::read(text.as_bytes()).unwrap().0, &self.sets);
        let new = import.new_sets().clone();
        let outcome = import.finish(&self.records)?;
        assert!(new.saved.keys().all(|id| !self.sets.saved.contains_key(id)));
        assert!(new.drafts.keys().all(|id| !self.sets.drafts.contains_key(id)));
        self.sets.saved.extend(new.saved);
        self.sets.drafts.extend(new.drafts);
        self.sets.recordings.extend(new.recordings);
        Ok(outcome)
    }

    /// Also sees that importing it again changes nothing.
    fn import(&mut self, text: &str) -> Outcome {
        let outcome = self.try_import(text).unwrap();
        let merged = self.holdings();
        assert_eq!(self.try_import(text).unwrap().gains, Tally::default());
        assert_eq!(self.holdings(), merged);
        outcome
    }
}

fn set(title: &str, recording: Option<&[u8]>) -> String {
    let item = Item { audio: recording.and_then(Clip::of).into_iter().collect(), ..Item::new("We sail at dawn.", "") };
    guess_it::file::to_json(&Set { title: title.into(), language: "en".into(), items: vec![item], ..Set::default() })
}

/// A record of the sample file.
fn sample(key: &str) -> Value {
    let file: Value = serde_json::from_str(VERSION_1).unwrap();
    serde_json::from_str(file["records"][key].as_str().unwrap()).unwrap()
}

/// A run after so many of its seven moves.
fn run(moves: usize) -> Value {
    let mut run = sample(RUN);
    run["moves"].as_array_mut().unwrap().truncate(moves);
    run
}

fn listed(tally: &Tally) -> String {
    let activities = || [Activity::Quiz, Activity::GuessIt, Activity::Study].into_iter();
    let worded: Vec<_> = activities().flat_map(|it| tally.messages(it)).map(|count| count.to_string()).collect();
    let in_english = activities().flat_map(|it| tally.of_activity(it)).map(|(count, noun)| format!("{count} {noun}"));
    assert_eq!(in_english.collect::<Vec<_>>(), worded);
    worded.join(", ")
}
