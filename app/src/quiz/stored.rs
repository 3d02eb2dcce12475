//! What the quiz keeps in the browser. The keys and formats are in [`oracle_quiz::stored`].

use oracle_common::stored::{Key, Stored};
use oracle_quiz::{
    engine::{ChallengeId, SavedRun},
    play::Device,
    scores::Name,
    stored::{ChallengeName, LastSeries, PlayerName, WaitsAfterAnswer},
};

use super::Slot;
use crate::browser::storage::keeper;

/// The player's runs, bests, reading and history.
pub fn device() -> Device<'static> {
    Device::new(keeper())
}

pub fn name() -> Option<String> {
    keeper().load(&PlayerName::key())
}

pub fn set_name(name: &str) {
    keeper().replace(&PlayerName::key(), name.to_owned());
}

fn challenge_key(id: ChallengeId) -> Key<ChallengeName> {
    Key::new(&id.to_string())
}

/// The name that the player gave for a challenge, or else their name for the boards.
pub fn challenge_name(id: ChallengeId) -> Option<Name> {
    Name::new(&keeper().load(&challenge_key(id)).or_else(name)?).ok()
}

pub fn set_challenge_name(id: ChallengeId, name: Option<Name>) {
    keeper().replace(&challenge_key(id), name.map(|name| name.to_string()).unwrap_or_default());
}

pub fn forget_challenge_name(id: ChallengeId) {
    keeper().forget(&challenge_key(id));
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

/// The run in progress.
pub fn run(series: &str, slot: Slot) -> Option<SavedRun> {
    device().run(series, slot)
}

pub fn set_run(run: &SavedRun, slot: Slot) {
    device().set_run(run, slot);
}

pub fn make_room_for_puzzle(series: &str) {
    device().make_room_for_puzzle(series);
}
