//! Offers the book reader's parsing of numbers to the code that searches chapter titles.

use crate::language::numbers::{self, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeadingNumber<'a> {
    pub value: u32,
    pub is_ordinal: bool,
    /// The text after the number.
    pub rest: &'a str,
}

/// The number that `text` opens with: "14", "XIV", "fourteenth", "vingt et un" or "十四".
pub fn leading_number(text: &str) -> Option<LeadingNumber<'_>> {
    let (number, rest) = numbers::leading(text, &[])?;
    Some(LeadingNumber { value: number.value, is_ordinal: number.style == Style::Ordinal, rest })
}
