//! What the quiz keeps in the browser. The keys and formats are in [`oracle_quiz::stored`].

use oracle_common::stored::{Key, Stored};
pub use oracle_quiz::stored::FinishedRun;
use oracle_quiz::{
    catalog::Series,
    engine::{Points, SavedRun},
    stored::{
        self, Best, FirstSiteBest, LastRun, LastSeries, PlayerName, RunInProgress, SeriesOfFile, TickedBooks,
        WaitsAfterAnswer,
    },
};

use super::Slot;
use crate::browser::storage::keeper;

/// How many unfinished dailies and challenges a series keeps.
const UNFINISHED_PUZZLES: usize = 10;

pub fn name() -> Option<String> {
    keeper().load(&PlayerName::key())
}

pub fn set_name(name: &str) {
    keeper().replace(&PlayerName::key(), name.to_owned());
}

pub fn last_series() -> Option<String> {
    keeper().load(&LastSeries::key())
}

pub fn set_last_series(id: &str) {
    keeper().replace(&LastSeries::key(), id.to_owned());
}

/// Whether feedback waits for the player.
pub fn waits_after_answer() -> bool {
    keeper().load(&WaitsAfterAnswer::key()).unwrap_or(false)
}

pub fn set_waits_after_answer(waits: bool) {
    keeper().replace(&WaitsAfterAnswer::key(), waits);
}

/// The keys of the books ticked for Specific Books. At first, all are.
pub fn ticked_or_all(series: &Series) -> Vec<String> {
    let ticked = keeper().load(&Key::<TickedBooks>::new(&series.id));
    ticked.unwrap_or_else(|| series.books.iter().map(|book| book.key.clone()).collect())
}

pub fn set_ticks(series: &str, keys: &[String]) {
    keeper().replace(&Key::<TickedBooks>::new(series), keys.to_vec());
}

pub fn best(series: &str, slot: Slot) -> Option<Points> {
    keeper().load(&Best::of(series, slot)).or_else(|| keeper().load(&FirstSiteBest::of(series, slot)?))
}

/// The run in progress.
pub fn run(series: &str, slot: Slot) -> Option<SavedRun> {
    keeper().load(&RunInProgress::of(series, slot))
}

pub fn set_run(run: &SavedRun, slot: Slot) {
    keeper().replace(&RunInProgress::of(&run.series, slot), run.clone());
}

pub fn forget_run(series: &str, slot: Slot) {
    keeper().forget(&RunInProgress::of(series, slot));
}

/// Days from the archive go first, and the latest daily last.
pub fn make_room_for_puzzle(series: &str) {
    let unfinished = RunInProgress::puzzles(series, keeper());
    unfinished.iter().rev().skip(UNFINISHED_PUZZLES - 1).for_each(|key| keeper().forget(key));
}

/// Gives a run that has left its slot to the end screen, and keeps its score if it is a best.
pub fn finish_run(run: SavedRun) {
    let (slot, score) = (Slot::of(&run.setup), run.standing.score);
    let previous_best = best(&run.series, slot);
    if slot.has_best() && score > previous_best.unwrap_or_default() {
        keeper().update(&Best::of(&run.series, slot), |best| *best = Some(score).max(*best));
    }
    keeper().replace(&LastRun::key(), FinishedRun { run, previous_best });
}

/// The run that ended last, of any series and mode.
pub fn finished_run() -> Option<FinishedRun> {
    keeper().load(&LastRun::key())
}

fn file_key(file: &web_sys::File) -> Key<SeriesOfFile> {
    SeriesOfFile::of(&file.name(), file.size() as u64)
}

/// The id of the player's own series that a file was added to.
pub fn series_of_file(file: &web_sys::File) -> Option<String> {
    keeper().load(&file_key(file))
}

pub fn set_series_of_file(file: &web_sys::File, id: &str) {
    keeper().replace(&file_key(file), id.to_owned());
}

/// Removes all that is kept of one of the player's own series.
pub fn forget_series(id: &str) {
    stored::forget_series(keeper(), id);
}
