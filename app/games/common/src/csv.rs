//! Tables for a spreadsheet. No text in them can become a formula.
//!
//! ```
//! use oracle_common::csv::{Cell, Csv};
//!
//! let mut csv = Csv::default();
//! csv.row([Cell::from("=Zoë"), Cell::from(7), Cell::Empty]);
//! assert_eq!(csv.finish(), "\u{feff}\"'=Zoë\",7,\r\n");
//! ```

pub const MEDIA_TYPE: &str = "text/csv; charset=utf-8";

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

#[derive(Clone, Debug, Default)]
pub struct Csv {
    rows: String,
}

impl Csv {
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<_> = cells.into_iter().map(Cell::written).collect();
        self.rows.push_str(&cells.join(","));
        self.rows.push_str("\r\n");
    }

    /// The whole file. Without the byte order mark, Excel would read it in the system's old encoding.
    pub fn finish(self) -> String {
        format!("\u{feff}{}", self.rows)
    }
}

impl Cell {
    fn written(self) -> String {
        match self {
            Self::Text(text) => format!("\"{}\"", defused(&text).replace('"', "\"\"")),
            Self::Number(number) if number.is_finite() => number.to_string(),
            Self::Number(_) | Self::Empty => String::new(),
        }
    }
}

/// Puts an apostrophe before a sign that would start a formula. Where the list separator is a semicolon, a
/// spreadsheet may also start a cell inside the quotes, so each place where it could is treated alike.
fn defused(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    let mut may_start_cell = true;
    for c in text.chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        let is_skipped = c.is_whitespace() || c.is_control() || c == '"';
        may_start_cell = ";\t\r\n".contains(c) || (may_start_cell && is_skipped);
        safe.push(c);
    }
    safe
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> String {
        Cell::from(text).written()
    }

    #[test]
    fn no_text_starts_a_formula() {
        for (text, safe) in [("=1+1", "'=1+1"), ("+1", "'+1"), ("-1", "'-1"), ("@A", "'@A"), (" \t=1", " \t'=1")] {
            assert_eq!(written(text), format!("\"{safe}\""));
        }
        assert_eq!(written("a;=1\n＝2"), "\"a;'=1\n'＝2\"");
    }

    #[test]
    fn other_text_is_only_quoted() {
        assert_eq!(written("Anne-Zoë, \"A+\""), "\"Anne-Zoë, \"\"A+\"\"\"");
    }

    #[test]
    fn numbers_stay_numbers() {
        let mut csv = Csv::default();
        csv.row([Cell::from(-2.5), Cell::from(100), Cell::from(None::<u32>), Cell::from(f64::NAN)]);
        assert_eq!(csv.finish(), "\u{feff}-2.5,100,,\r\n");
    }
}
