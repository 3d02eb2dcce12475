//! What the quiz keeps in the browser.
//!
//! A write that fails is still good for this visit, and the page frame tells the player, so none is checked here.

use oracle_quiz::{
    catalog::{Series, slug},
    engine::{Mode, Points, SAVED_RUN_VERSION, SavedRun},
};
use serde::{Deserialize, Serialize};

use super::Slot;
use crate::browser::storage;

const NAME: &str = "chapterOracle_name";
const LAST_SERIES: &str = "chapterOracle_series";
const WAIT_AFTER_ANSWER: &str = "chapterOracle_wait";
const FINISHED_RUN: &str = "chapterOracle_lastRun";
/// How many unfinished dailies and challenges a series keeps.
const UNFINISHED_PUZZLES: usize = 10;

pub fn name() -> Option<String> {
    storage::get_text(NAME)
}

pub fn set_name(name: &str) {
    storage::set_text(NAME, name).ok();
}

pub fn last_series() -> Option<String> {
    storage::get_text(LAST_SERIES)
}

pub fn set_last_series(id: &str) {
    storage::set_text(LAST_SERIES, id).ok();
}

/// Whether feedback waits for the player.
pub fn waits_after_answer() -> bool {
    storage::load(WAIT_AFTER_ANSWER).unwrap_or(false)
}

pub fn set_waits_after_answer(waits: bool) {
    storage::save(WAIT_AFTER_ANSWER, &waits).ok();
}

fn ticks_key(series: &str) -> String {
    format!("chapterOracle_pick:{series}")
}

/// The keys of the books ticked for Specific Books. At first, all are.
pub fn ticked_or_all(series: &Series) -> Vec<String> {
    storage::load(&ticks_key(&series.id)).unwrap_or_else(|| series.books.iter().map(|book| book.key.clone()).collect())
}

pub fn set_ticks(series: &str, keys: &[String]) {
    storage::save(&ticks_key(series), keys).ok();
}

fn best_key(series: &str, slot: Slot) -> String {
    format!("chapterOracle_hs:{series}:{}", slot.id())
}

pub fn best(series: &str, slot: Slot) -> Option<Points> {
    storage::load(&best_key(series, slot)).or_else(|| storage::load(first_site_best_key(series, slot)?))
}

/// The original site knew one series and three modes.
fn first_site_best_key(series: &str, slot: Slot) -> Option<&'static str> {
    match (slug(series).as_str(), slot) {
        ("harrypotter", Slot::Mode(Mode::Normal)) => Some("hpOracle_hs"),
        ("harrypotter", Slot::Mode(Mode::Timed)) => Some("hpOracle_hs_timed"),
        ("harrypotter", Slot::Mode(Mode::Minimum)) => Some("hpOracle_hs_minimum"),
        _ => None,
    }
}

fn run_key(series: &str, slot: Slot) -> String {
    format!("chapterOracle_run:{series}:{}", slot.id())
}

/// The run in progress.
pub fn run(series: &str, slot: Slot) -> Option<SavedRun> {
    let kind = if let Slot::Archive(day) = slot { Slot::Daily(day) } else { slot };
    storage::load_with(&run_key(series, slot), |text| {
        let run: SavedRun = serde_json::from_str(text).ok()?;
        (run.version == SAVED_RUN_VERSION && run.series == series && Slot::of(&run.setup) == kind).then_some(run)
    })
}

pub fn set_run(run: &SavedRun, slot: Slot) {
    storage::save(&run_key(&run.series, slot), run).ok();
}

pub fn forget_run(series: &str, slot: Slot) {
    storage::remove(&run_key(series, slot));
}

/// Days from the archive go first, as they sort, and the latest daily last.
pub fn make_room_for_puzzle(series: &str) {
    let unfinished = storage::keys(&format!("chapterOracle_run:{series}:puzzle:"));
    unfinished.iter().rev().skip(UNFINISHED_PUZZLES - 1).for_each(|key| storage::remove(key));
}

/// What the end screen shows. It has the version of its run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinishedRun {
    pub run: SavedRun,
    pub previous_best: Option<Points>,
}

/// Gives a run that has left its slot to the end screen, and keeps its score if it is a best.
pub fn finish_run(run: SavedRun) {
    let (slot, score) = (Slot::of(&run.setup), run.standing.score);
    let previous_best = best(&run.series, slot);
    if slot.has_best() && score > previous_best.unwrap_or_default() {
        storage::save(&best_key(&run.series, slot), &score).ok();
    }
    storage::save(FINISHED_RUN, &FinishedRun { run, previous_best }).ok();
}

/// The run that ended last, of any series and mode.
pub fn finished_run() -> Option<FinishedRun> {
    storage::load_with(FINISHED_RUN, |text| {
        serde_json::from_str(text).ok().filter(|finished: &FinishedRun| finished.run.version == SAVED_RUN_VERSION)
    })
}

fn file_key(file: &web_sys::File) -> String {
    format!("chapterOracle_own:{}:{}", file.size() as u64, file.name())
}

/// The id of the player's own series that a file was added to.
pub fn series_of_file(file: &web_sys::File) -> Option<String> {
    storage::get_text(&file_key(file))
}

pub fn set_series_of_file(file: &web_sys::File, id: &str) {
    storage::set_text(&file_key(file), id).ok();
}

/// Removes all that is kept of one of the player's own series.
pub fn forget_series(id: &str) {
    let last_run = finished_run().filter(|last| last.run.series == id).map(|_| FINISHED_RUN);
    let is_of_series = |key: &&String| {
        key.contains(id) || last_run == Some(key.as_str()) || storage::get_text(key).is_some_and(|value| value == id)
    };
    storage::keys("").iter().filter(is_of_series).for_each(|key| storage::remove(key));
}
