//! A date in the host's time zone. A calendar library would weigh more in the WASM than the rest of the daily.

use std::fmt;

use serde::{Deserialize, Serialize};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

impl Day {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_date =
            (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=length(year, month)).contains(&day);
        is_date.then_some(Self { year, month, day })
    }

    /// Reads only what `Display` writes, so that a day has one address.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let day = Self::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)?;
        (day.to_string() == text).then_some(day)
    }

    pub fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day - 1)
            .or_else(|| Self::new(year, month - 1, length(year, month - 1)))
            .or_else(|| Self::new(year - 1, 12, 31))
    }

    /// This day and all before it, the latest first.
    pub fn backwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.previous())
    }

    /// `25 December 2026`.
    pub fn in_words(self) -> String {
        let month = MONTHS.get(usize::from(self.month - 1)).copied().unwrap_or_default();
        format!("{} {month} {}", self.day, self.year)
    }
}

const fn length(year: u16, month: u8) -> u8 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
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
