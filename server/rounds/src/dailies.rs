//! A day's puzzle is drawn when it is first asked for, and kept.

use jiff::{SignedDuration, Timestamp};
use oracle_quiz::{
    daily::{self, ARCHIVE_DAYS, Board, Calendar, Daily, Day, Submission},
    engine::{Occasion, Puzzle, Seed},
};

use crate::{RoundError, Rounds, error::Refusal};

/// How long after midnight a board still takes the results of those who started before it.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

impl Rounds {
    fn day_at(&self, time: Timestamp) -> Result<Day, RoundError> {
        Ok(Day::of(self.zone.to_datetime(time).date()).ok_or(Refusal::WrongClock)?)
    }

    fn is_open(&self, day: Day, now: Timestamp) -> Result<bool, RoundError> {
        Ok((self.day_at(now.checked_sub(GRACE).unwrap_or(now))?..=self.day_at(now)?).contains(&day))
    }

    /// Today, and the days of the archive, which goes back no further than the series' first daily.
    fn days(&self, series: &str, now: Timestamp) -> Result<Vec<Day>, RoundError> {
        let today = self.day_at(now)?;
        let first = self.store.first_daily(series)?.unwrap_or(today).min(today);
        Ok(today.backwards().take(ARCHIVE_DAYS).take_while(|day| *day >= first).collect())
    }

    pub fn calendar(&self, series: &str, now: Timestamp) -> Result<Option<Calendar>, RoundError> {
        let Some(series) = self.library.series(series)? else { return Ok(None) };
        // Midnight is not always 24 hours after the last, nor always at 00:00: daylight saving changes both.
        let midnight = now.to_zoned_datetime(self.zone.clone()).tomorrow().and_then(|then| then.start_of_day());
        let seconds_left = midnight.map_or(0, |midnight| midnight.timestamp().as_second() - now.as_second());
        Ok(Some(Calendar {
            series: series.id.clone(),
            series_name: series.name.clone(),
            today: self.day_at(now)?,
            days: self.days(&series.id, now)?,
            seconds_left: u32::try_from(seconds_left).unwrap_or(0),
        }))
    }

    pub fn daily(&self, series: &str, day: Day, now: Timestamp) -> Result<Daily, RoundError> {
        // Before the store is asked, since a clock that was set back leaves puzzles in the future.
        if day > self.day_at(now)? {
            return Err(Refusal::DayNotBegun.into());
        }
        let puzzle = match self.store.daily(series, day)? {
            Some(puzzle) => puzzle,
            None if self.days(series, now)?.contains(&day) => self.store.keep_daily(day, &self.draw(series, day)?)?,
            None => return Err(Refusal::NoDaily.into()),
        };
        Ok(Daily { puzzle, is_open: self.is_open(day, now)? })
    }

    fn draw(&self, series: &str, day: Day) -> Result<Puzzle, RoundError> {
        let series = self.library.series(series)?.ok_or(Refusal::NothingToAsk)?;
        let order = daily::order(Seed::new(getrandom::u64().map_err(RoundError::Dice)?));
        let sheet = order.fill(&series.manifest, &self.library.pages(&series))?;
        Puzzle::of_sheet(&series, order.setup(&series), Occasion::Daily(day), sheet)
            .map_err(|_| Refusal::NothingToAsk.into())
    }

    /// Judges an attempt, and puts it on the day's board unless the name is there already.
    pub fn enter_daily(&self, submission: &Submission, now: Timestamp) -> Result<Board, RoundError> {
        let Submission { series, day, name, moves } = submission;
        let open = self.store.daily(series, *day)?.filter(|_| self.is_open(*day, now).unwrap_or(false));
        let puzzle = open.ok_or(Refusal::BoardClosed)?;
        let points: Vec<_> = puzzle.marks(moves)?.iter().map(|mark| mark.points).collect();
        self.store.enter_daily(series, *day, name, &points)?;
        Ok(self.store.daily_board(series, *day, Some(name))?)
    }
}
