//! Which days can be played, and which attempts count for the streak and the board.

use oracle_words::{Message, Worded, msg};

use super::{Attempt, Board, Calendar, Day, MAX_ENTRIES};
use crate::{
    engine::{Points, SavedRun},
    play::Slot,
    scores::Name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSuchDay {
    NotADate,
    NotBegun,
}

impl Calendar {
    /// The day that an address names, which is today if it names none.
    pub fn day_named(&self, name: Option<&str>) -> Result<Day, NoSuchDay> {
        let day = name.map_or(Some(self.today), Day::parse).ok_or(NoSuchDay::NotADate)?;
        if day <= self.today { Ok(day) } else { Err(NoSuchDay::NotBegun) }
    }
}

/// What playing a day would mean now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    /// Where the run is kept.
    pub slot: Slot,
    /// Whether it would count for the streak and the board.
    pub counts: bool,
}

impl Stake {
    /// A run that was `begun_on_the_day` goes on after midnight, and counts for as long as the board `is_open`.
    pub fn new(day: Day, today: Day, is_open: bool, begun_on_the_day: bool) -> Self {
        let is_today = day == today;
        Self { slot: Self::slot(day, is_today || begun_on_the_day), counts: is_today || (is_open && begun_on_the_day) }
    }

    pub const fn slot(day: Day, begun_on_the_day: bool) -> Slot {
        if begun_on_the_day { Slot::Daily(day) } else { Slot::Archive(day) }
    }

    pub fn explanation(self, streak: u32) -> Message {
        match (self.counts, streak) {
            (false, _) => msg!("daily-stake-archive"),
            (true, 0) => msg!("daily-stake-first"),
            (true, count) => msg!("daily-stake-streak", count),
        }
    }
}

impl Attempt {
    /// The attempt of a finished run, which was kept in `slot` and opened while its board `was_open` or not.
    pub fn of_run(run: &SavedRun, slot: Slot, was_open: bool) -> Self {
        Self {
            points: run.records.iter().map(|record| record.points).collect(),
            on_the_day: was_open && matches!(slot, Slot::Daily(_)),
            moves: run.moves.clone(),
            entered_as: None,
        }
    }

    pub fn total(&self) -> Points {
        self.points.iter().copied().sum()
    }

    /// Whether it may go on its day's board, and isn't there yet.
    pub fn awaits_entry(&self, is_open: bool) -> bool {
        self.on_the_day && is_open && self.entered_as.is_none()
    }
}

/// Why an attempt that the server accepted isn't on the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NotEntered {
    NameTaken(Name),
    Full,
}

impl Worded for NotEntered {
    fn message(&self) -> Message {
        match self {
            Self::NameTaken(name) => msg!("daily-name-taken", name = name.as_str()),
            Self::Full => msg!("daily-board-full", most = MAX_ENTRIES),
        }
    }
}

impl Board {
    /// Looks for an attempt that was just sent. An entry with its name and other points is someone else's, and is
    /// no longer marked as the player's own.
    pub fn confirm_entry(&mut self, name: &Name, points: &[Points]) -> Result<(), NotEntered> {
        let entry = self.entries.iter_mut().find(|entry| entry.is_own).ok_or(NotEntered::Full)?;
        entry.is_own = entry.points == points;
        if entry.is_own { Ok(()) } else { Err(NotEntered::NameTaken(name.clone())) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daily::Entry;

    fn day(number: u8) -> Day {
        Day::new(2026, 12, number).unwrap()
    }

    fn calendar(seconds_left: u32) -> Calendar {
        Calendar { series: "S".into(), series_name: "S".into(), today: day(25), days: Vec::new(), seconds_left }
    }

    #[test]
    fn an_address_names_today_or_a_day_before_it() {
        let named = [None, Some("2026-12-24"), Some("2026-12-26"), Some("soon")].map(|it| calendar(0).day_named(it));
        assert_eq!(named, [Ok(day(25)), Ok(day(24)), Err(NoSuchDay::NotBegun), Err(NoSuchDay::NotADate)]);
    }

    #[test]
    fn the_wait_for_the_next_daily_is_never_zero() {
        let waits = [0, 3599, 3600, 5400].map(|seconds| calendar(seconds).next_daily().to_string());
        assert_eq!(
            waits,
            ["1 minute", "60 minutes", "1 hour", "2 hours"].map(|it| format!("The next one comes in {it}."))
        );
    }

    #[test]
    fn after_midnight_only_a_run_that_was_begun_counts_and_only_while_the_board_is_open() {
        let stake = |today, is_open, begun| Stake::new(day(25), day(today), is_open, begun);
        let (daily, archive) = (Slot::Daily(day(25)), Slot::Archive(day(25)));
        assert_eq!(stake(25, true, false), Stake { slot: daily, counts: true });
        assert_eq!(stake(26, true, true), Stake { slot: daily, counts: true });
        assert_eq!(stake(26, true, false), Stake { slot: archive, counts: false });
        assert_eq!(stake(26, false, true), Stake { slot: daily, counts: false });
    }

    #[test]
    fn an_attempt_goes_on_the_board_once_and_only_from_its_own_day() {
        let fresh = Attempt { points: Vec::new(), on_the_day: true, moves: Vec::new(), entered_as: None };
        assert!(fresh.awaits_entry(true) && !fresh.awaits_entry(false));
        assert!(!Attempt { on_the_day: false, ..fresh.clone() }.awaits_entry(true));
        assert!(!Attempt { entered_as: Name::new("Ada").ok(), ..fresh }.awaits_entry(true));
    }

    #[test]
    fn an_entry_with_the_players_name_and_other_points_is_not_theirs() {
        let ada = Name::new("Ada").unwrap();
        let entry = Entry { rank: 1, name: "Ada".into(), points: vec![Points::ONE], is_own: true };
        let mut board = Board { entries: vec![entry], players: 1 };
        assert_eq!(board.confirm_entry(&ada, &[Points::ONE]), Ok(()));
        assert_eq!(board.confirm_entry(&ada, &[Points::ZERO]), Err(NotEntered::NameTaken(ada.clone())));
        assert!(!board.entries[0].is_own);
        assert_eq!(Board::default().confirm_entry(&ada, &[]), Err(NotEntered::Full));
    }
}
