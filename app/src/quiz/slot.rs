//! The pages on which each slot's run is played and ends.

pub use oracle_quiz::play::Slot;

use crate::urls;

pub fn play_address(series: &str, slot: Slot) -> String {
    match slot {
        Slot::Mode(mode) | Slot::Limited(mode) => urls::play(series, mode),
        Slot::Pinpoint(level) | Slot::LimitedPinpoint(level) => format!("{}/{}", urls::series(series), level.id()),
        Slot::Practice => format!("{}/practice", urls::series(series)),
        Slot::Daily(_) | Slot::Archive(_) | Slot::Challenge(_) => end_address(series, slot) + "/play",
    }
}

pub fn end_address(series: &str, slot: Slot) -> String {
    match slot {
        Slot::Daily(day) | Slot::Archive(day) => urls::daily_of(series, day),
        Slot::Challenge(id) => urls::challenge(id),
        _ => play_address(series, slot) + "/end",
    }
}
