//! A date in the host's time zone.

use std::fmt;

use jiff::civil::Date;
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

/// Written as `2026-12-25`. Only jiff's arithmetic is used, which keeps its parsers and printers out of the WASM.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

impl Day {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::of(Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?)
    }

    /// `None` before the year 1.
    pub fn of(date: Date) -> Option<Self> {
        (date.year() > 0).then_some(Self(date))
    }

    /// Reads only what `Display` writes, so that a day has one address.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let day = Self::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)?;
        (day.to_string() == text).then_some(day)
    }

    pub fn previous(self) -> Option<Self> {
        Self::of(self.0.yesterday().ok()?)
    }

    /// This day and all before it, the latest first.
    pub fn backwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.previous())
    }

    /// `25 December 2026`.
    pub fn title(self) -> Message {
        let [year, month, day] = self.parts();
        msg!("day-long", day, month, year = year.to_string())
    }

    /// `25 Dec 2026`.
    pub fn short_title(self) -> Message {
        let [year, month, day] = self.parts();
        msg!("day-short", day, month, year = year.to_string())
    }

    /// [`Self::title`], worded.
    pub fn in_words(self) -> String {
        self.title().to_string()
    }

    fn parts(self) -> [i32; 3] {
        [self.0.year().into(), self.0.month().into(), self.0.day().into()]
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a day is written like 2026-12-25")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_before_crosses_months_years_and_leap_days() {
        let before = ["2026-12-25", "2027-01-01", "2028-03-01", "2100-03-01", "2000-03-01", "2026-05-01"]
            .map(|day| Day::parse(day).unwrap().previous().unwrap().to_string());
        assert_eq!(before, ["2026-12-24", "2026-12-31", "2028-02-29", "2100-02-28", "2000-02-29", "2026-04-30"]);
        assert_eq!(Day::new(1, 1, 1).unwrap().previous(), None);
    }

    #[test]
    fn only_real_dates_in_one_spelling_are_days() {
        for text in ["2026-02-29", "2026-13-01", "2026-1-5", "+026-01-05", "2026-01-05-", "0000-01-01", "today", ""] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
        assert_eq!(Day::parse("2026-12-05").unwrap().in_words(), "5 December 2026");
    }
}
