//! How scores and their entries read.

use std::ops::Range;

use oracle_quiz::{
    engine::Points,
    scores::{Entry, Replay, ReplayEnd},
};

use crate::ui::count;

pub fn points(points: Points) -> String {
    if points.is_whole() { count(points.halves() / 2, "point") } else { format!("{points} points") }
}

/// The day of a date in ISO 8601: "15 Oct 2026". It stays in UTC, since the server renders it.
pub fn day(date: &str) -> String {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let number = |range: Range<usize>| date.get(range)?.parse::<usize>().ok();
    let written =
        || Some(format!("{} {} {}", number(8..10)?, MONTHS.get(number(5..7)?.checked_sub(1)?)?, number(0..4)?));
    written().unwrap_or_else(|| date.to_owned())
}

/// What is known of an entry besides its name and score.
pub fn facts(entry: &Entry) -> String {
    let checked = entry.questions.map(|questions| format!("✓ Checked, {}", count(questions, "question")));
    let books = entry.books.map(|books| count(books, "book"));
    [checked, books, Some(day(&entry.date))].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn ending(replay: &Replay) -> &'static str {
    match replay.end {
        _ if replay.stopped => "The player ended the run here.",
        ReplayEnd::WrongBook => "A wrong book ended the run.",
        ReplayEnd::Time => "Time ran out.",
        ReplayEnd::Lives => "That was the last life.",
        ReplayEnd::Complete => "That was the last question there was.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_reads_as_its_day() {
        assert_eq!(day("2026-01-05T23:59:59Z"), "5 Jan 2026");
        assert_eq!(day("2026-00-05"), "2026-00-05");
    }

    #[test]
    fn only_one_point_is_singular() {
        assert_eq!(
            [1, 2, 3, 4].map(Points::from_halves).map(points),
            ["0.5 points", "1 point", "1.5 points", "2 points"]
        );
    }
}
