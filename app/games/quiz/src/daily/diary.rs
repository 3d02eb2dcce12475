//! A player's record of the dailies that they have played in one series.

use std::collections::{BTreeMap, BTreeSet};

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::{Day, Scale};
use crate::{
    engine::{Move, Points},
    scores::Name,
};

/// Over five years, at about 80 bytes a day.
const KEPT_DAYS: usize = 2000;
/// Older attempts keep their points and lose their answers.
const DAYS_WITH_MOVES: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary {
    version: Version<1>,
    days: BTreeMap<Day, Attempt>,
    /// The days that were scored as Pinpoint is.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pinpoint: BTreeSet<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub points: Vec<Points>,
    /// False for a day that was played from the archive.
    pub on_the_day: bool,
    pub moves: Vec<Move>,
    /// The name under which it is on the day's board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered_as: Option<Name>,
}

impl Diary {
    pub fn attempt(&self, day: Day) -> Option<&Attempt> {
        self.days.get(&day)
    }

    pub fn day_count(&self) -> usize {
        self.days.len()
    }

    /// A day's first attempt stands, unless another device has one that was made on the day.
    pub fn add(&mut self, day: Day, attempt: Attempt) {
        if self.attempt(day).is_none_or(|first| attempt.on_the_day && !first.on_the_day) {
            self.days.insert(day, attempt);
        }
        while self.days.len() > KEPT_DAYS {
            self.days.pop_first().map(|(day, _)| self.pinpoint.remove(&day));
        }
        self.days.values_mut().rev().skip(DAYS_WITH_MOVES).for_each(|attempt| attempt.moves.clear());
    }

    /// [`Self::add`], for a day of either scale.
    pub fn add_scored(&mut self, day: Day, attempt: Attempt, scale: Scale) {
        if scale == Scale::Pinpoint {
            self.pinpoint.insert(day);
        }
        self.add(day, attempt);
    }

    /// How a day that was played was scored.
    pub fn scale(&self, day: Day) -> Scale {
        if self.pinpoint.contains(&day) { Scale::Pinpoint } else { Scale::Chapters }
    }

    pub fn mark_entered(&mut self, day: Day, name: Name) {
        self.days.entry(day).and_modify(|attempt| attempt.entered_as = Some(name));
    }

    /// The days in a row that were played on the day. It isn't broken while today is still to be played.
    pub fn streak(&self, today: Day) -> u32 {
        let counts = |day: &Day| self.attempt(*day).is_some_and(|attempt| attempt.on_the_day);
        today.backwards().skip(usize::from(!counts(&today))).take_while(counts).count() as u32
    }

    pub fn merge(&mut self, other: Self) {
        self.pinpoint.extend(other.pinpoint);
        other.days.into_iter().for_each(|(day, attempt)| self.add(day, attempt));
    }
}
