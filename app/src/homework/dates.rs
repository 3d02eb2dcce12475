//! Dates, as the browser's clock has them.

use js_sys::Date;
use oracle_homework::Millis;

use crate::words::t;

fn date(at: Millis) -> Date {
    Date::new(&(at as f64).into())
}

/// The last moment of a day that a date field gives, such as `2027-01-15`.
pub fn end_of(day: &str) -> Option<Millis> {
    Some(Date::parse(&format!("{day}T23:59:59.999"))).filter(|at| at.is_finite()).map(|at| at as Millis)
}

pub fn day_in_words(at: Millis) -> String {
    let date = date(at);
    // JavaScript counts weekdays from Sunday, and both weekdays and months from 0.
    t!("day-with-weekday", weekday = (date.get_day() + 6) % 7 + 1, day = date.get_date(), month = date.get_month() + 1)
}

/// `2027-01-15 16:05`, which a spreadsheet in any language reads as a time.
pub fn for_spreadsheets(at: Millis) -> String {
    let date = date(at);
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}
