//! Writes numbers with a language's own signs.
//!
//! Fluent's formatter is a plain function, which can't see the catalogue. So it writes marks that Unicode keeps out of
//! real text, and [`Signs`] replaces them once the message is worded.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

const GROUP: char = '\u{fdd1}';
/// In a number of four digits, which some languages don't group.
const LONE_GROUP: char = '\u{fdd2}';
const DECIMAL: char = '\u{fdd3}';

#[derive(Default)]
pub(crate) struct Signs {
    pub group: String,
    pub groups_four_digits: bool,
    pub decimal: String,
}

impl Signs {
    pub fn put_in(&self, marked: &str) -> String {
        let mut text = String::with_capacity(marked.len());
        for letter in marked.chars() {
            match letter {
                LONE_GROUP if !self.groups_four_digits => {}
                GROUP | LONE_GROUP => text.push_str(&self.group),
                DECIMAL => text.push_str(&self.decimal),
                _ => text.push(letter),
            }
        }
        text
    }
}

/// Plural rules look at the decimal place too: English has "1 second" and "1.0 seconds".
pub(crate) fn from_tenths(tenths: i64) -> FluentNumber {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..FluentNumberOptions::default() };
    FluentNumber::new(tenths as f64 / 10.0, options)
}

pub(crate) fn marked(number: &FluentNumber) -> String {
    let size = number.value.abs();
    let mut text = (size as u64).to_string();
    let mark = if text.len() == 4 { LONE_GROUP } else { GROUP };
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, mark);
    }
    if number.options.minimum_fraction_digits.is_some() {
        text.push(DECIMAL);
        text.push_str(&((size * 10.0).round() as u64 % 10).to_string());
    }
    if number.value < 0.0 {
        text.insert(0, '-');
    }
    text
}
