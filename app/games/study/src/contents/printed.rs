//! What a printed table of contents has besides its chapters: parts, titles on a line of their own, and years.

use std::ops::RangeInclusive;

use oracle_epub::roman;
use oracle_words::{Message, msg};

use super::line::{self, Line};
use crate::book::tidy;
use crate::numbering::Printed;

const PART_WORDS: &[&str] = &["part", "volume", "vol", "book", "teil", "partie", "del", "parte", "volumen"];
const SPELT_NUMBERS: &[&str] = &["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FRONT_MATTER: &[&str] = &[
    "preface",
    "foreword",
    "acknowledgments",
    "acknowledgements",
    "introduction",
    "prefacio",
    "prólogo",
    "agradecimientos",
    "introducción",
];
const YEARS: RangeInclusive<u32> = 1000..=2100;
/// After a number this high, one that looks like a year is more likely a page or a count.
const HIGH_NUMBER: u32 = 500;

/// "Part I" heads chapters, and is none itself. But a book may have only parts, or counts on its parts alone.
pub fn leave_out_parts(lines: &mut Vec<Line>, notes: &mut Vec<Message>) {
    let is_numbered = |line: &Line| Printed::read(&line.full_title()).is_some();
    let (has_numbers, has_others) = (lines.iter().any(is_numbered), lines.iter().any(|it| part_words(it).is_none()));
    let mut rest = std::mem::take(lines).into_iter().peekable();
    while let Some(mut line) = rest.next() {
        let heads_others = rest.peek().is_some_and(|next| part_words(next).is_none());
        match part_words(&line).filter(|_| has_others && heads_others && (has_numbers || line.count.is_none())) {
            Some(words) => {
                let is_its_title =
                    |next: &Line| words == 2 && has_numbers && next.count.is_none() && !is_numbered(next);
                if let Some(title) = rest.next_if(is_its_title) {
                    line.title = format!("{} {}", line.title, title.title);
                }
                notes.push(super::heading_left_out(&line.title));
            }
            None => lines.push(line),
        }
    }
}

/// How many words a line such as "Part II: Light" has.
fn part_words(line: &Line) -> Option<usize> {
    let text = line::bare_word(&line.title);
    let words: Vec<_> = text.split(' ').collect();
    let [word, number, ..] = words[..] else { return None };
    let is_number = number.parse::<u8>().is_ok() || roman(number).is_some() || SPELT_NUMBERS.contains(&number);
    (line.first_column.is_none() && PART_WORDS.contains(&word) && is_number).then_some(words.len())
}

/// Joins "Chapter 1" to the title on the line below it, where most such lines have one.
pub fn join_titles_to_numbers(lines: &mut Vec<Line>, notes: &mut Vec<Message>) {
    let alone = |line: &Line| {
        let printed = Printed::read(&line.title).filter(|it| it.rest.is_empty() && line.count.is_none())?;
        Some((printed.is_marked, printed.whole()))
    };
    let is_title = |line: &Line| {
        line.first_column.is_none() && Printed::read(&line.title).is_none_or(|it| !it.is_marked && !it.rest.is_empty())
    };
    // Bare numbers that don't count up are pages.
    let bare: Vec<u32> =
        lines.iter().filter_map(alone).filter(|&(is_marked, _)| !is_marked).filter_map(|it| it.1).collect();
    let counts_up = bare.is_sorted_by(|one, next| one + 1 == *next);
    let is_number = |line: &Line| alone(line).is_some_and(|(is_marked, _)| is_marked || counts_up);
    let joins = lines.windows(2).filter(|pair| matches!(pair, [one, next] if is_number(one) && is_title(next))).count();
    if joins * 2 <= lines.iter().filter(|line| is_number(line)).count() {
        return;
    }
    let mut rest = std::mem::take(lines).into_iter().peekable();
    while let Some(line) = rest.next() {
        lines.push(match rest.next_if(|next| is_number(&line) && is_title(next)) {
            Some(next) => Line { title: format!("{} {}", line.title, next.title), ..next },
            None => line,
        });
    }
    notes.push(msg!("study-contents-joined", count = joins));
}

/// Takes the page off "Preface ..... ix".
pub fn without_roman_page(text: &str) -> &str {
    let before = text.trim_end().trim_end_matches(['i', 'v', 'x']);
    let is_page = text.get(before.len()..).is_some_and(|page| roman(page.trim()).is_some());
    let is_set_off = before.ends_with('\t')
        || before.ends_with("  ")
        || line::without_leader(before).is_some()
        || (before.ends_with(' ') && FRONT_MATTER.contains(&line::bare_word(before).as_str()));
    if is_page && is_set_off && before.contains(char::is_alphabetic) { before } else { text }
}

/// Gives "The War of 1812" and "Europe, 1914" their years back. A number in a cell or after a leader stays a count.
pub fn keep_years_in_titles(lines: &mut [Line], notes: &mut Vec<Message>) {
    let (mut last_number, mut first) = (0, None);
    for line in lines {
        let Some(number) = line.count.as_ref().and_then(|count| count.parse::<u32>().ok()) else { continue };
        let before = line.text.trim_end_matches([')', ']']).strip_suffix(&number.to_string());
        let is_in_prose = before.is_some_and(|before| {
            let is_set_off = before.contains(['\t', '|', ';']) || before.ends_with("  ") || before.ends_with(',');
            !is_set_off && line::without_leader(before).is_none()
        });
        if YEARS.contains(&number) && is_in_prose && last_number < HIGH_NUMBER {
            let ending = line.title.split(' ').next_back().and_then(|word| line.text.rsplit_once(word));
            line.title = tidy(&format!("{}{}", line.title, ending.map_or("", |(_, ending)| ending)));
            line.count = None;
            first.get_or_insert_with(|| line.title.clone());
        } else {
            last_number = number;
        }
    }
    notes.extend(first.map(|first| msg!("study-contents-years", first)));
}
