//! A pasted line that ends in the exercises that were set: "3.2 Limits: 1–35 odd, 42".

use super::header::is_numbering_word;
use super::line::Line;
use crate::book::tidy;
use crate::exercises::{Exercises, names_odd_or_even};

const BORDERS: [char; 5] = [':', '\t', '|', ';', ','];
/// A line is split in at most so many ways, which bounds the work.
const TRIES: usize = 3;

/// `None` unless the line plainly ends in a list, since it may as well end in a count, a page or some years.
pub fn read(text: &str) -> Option<Line> {
    let starts = text.match_indices(|c: char| c.is_ascii_digit() || c == '#').filter_map(|(at, _)| {
        let (before, list) = text.split_at_checked(at)?;
        let head = before.trim_end_matches([' ', '"']);
        let is_marked = list.starts_with('#') || head.ends_with([':', '\t', '|']);
        let last_word = head.rsplit(' ').next()?;
        let follows_title = head.ends_with(BORDERS)
            || (head.len() < before.len() && !last_word.ends_with(char::is_numeric) && !is_numbering_word(last_word));
        (!head.is_empty() && (is_marked || follows_title)).then_some((head, list, is_marked))
    });
    starts.take(TRIES).find_map(|(head, list, is_marked)| {
        let list = list.trim_end_matches(['"', ' ', '\t', '|']);
        let has_word = names_odd_or_even(list);
        let has_year = list.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 3);
        let has_several = list.contains(['-', '–', '#']) || list.contains(", ") || list.matches(',').count() > 1;
        // "1-12" says no more than a count does.
        let is_count = list
            .split_once(['-', '–'])
            .is_some_and(|(from, to)| from.trim() == "1" && to.trim().parse::<u32>().is_ok());
        let is_list = !is_count && !list.contains('\t') && (has_word || (is_marked && has_several && !has_year));
        (is_list && Exercises::read(list).is_ok()).then(|| {
            let title = head.trim_end_matches(BORDERS).trim_start_matches('|').replace(['\t', '|'], " ");
            Line { count: Some(tidy(list)), text: text.to_owned(), ..Line::titled(&tidy(title.trim_matches('"'))) }
        })
    })
}
