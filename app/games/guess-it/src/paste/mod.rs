//! Reads pasted items: one a line, with an optional tip after a tab, as a spreadsheet pastes them. The text
//! of a CSV file works too.

mod cells;
mod headings;
mod list_marks;

use oracle_words::{Message, Worded, msg};

use super::{Item, Kind};

/// What stands between an item and its tip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    #[default]
    Tab,
    Comma,
    Semicolon,
    /// With a space on each side.
    Dash,
}

/// Where the author has overruled a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corrections {
    pub separator: Option<Separator>,
    /// What looks like headings is items.
    pub keeps_headings: bool,
    /// What looks like numbers and bullets belongs to the items.
    pub keeps_list_marks: bool,
    pub tip_comes_first: bool,
}

/// What was made of a text, with all that was guessed or left out.
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Understood {
    pub parsed: Parsed,
    pub separator: Separator,
    /// The lines that were taken for headings or a title.
    pub headings: Vec<String>,
    /// The headings of the columns that were left out.
    pub other_columns: Vec<String>,
    /// Whether numbers or bullets were taken off.
    pub had_list_marks: bool,
}

impl Understood {
    /// Whether any line has a second column.
    pub fn has_tips(&self) -> bool {
        let Parsed { items, bad_lines } = &self.parsed;
        items.iter().any(|item| !item.tip.is_empty()) || bad_lines.iter().any(|bad| bad.line.contains('\t'))
    }

    /// A sentence on each thing that is neither an item nor a bad line.
    pub fn left_out(&self) -> Vec<Message> {
        let excerpt = |text: &String| Item::new(text, "").excerpt();
        let headings = self.headings.iter().map(|line| msg!("gi-paste-heading", line = excerpt(line)));
        let columns = self.other_columns.iter().map(|name| msg!("gi-paste-column", name = excerpt(name)));
        headings.chain(columns).chain(self.had_list_marks.then(|| msg!("gi-paste-list-marks"))).collect()
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    pub items: Vec<Item>,
    /// Lines that make no item, to be corrected and pasted again.
    pub bad_lines: Vec<BadLine>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct BadLine {
    pub line: String,
    /// A clause.
    pub cause: Message,
}

impl Worded for BadLine {
    fn message(&self) -> Message {
        msg!("gi-paste-bad-line", line = Item::new(&self.line, "").excerpt(), cause = &self.cause)
    }
}

/// The same as [`Parsed`], but with its causes put into words.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    pub items: Vec<Item>,
    pub refused: Vec<Refused>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Refused {
    pub line: String,
    pub reason: String,
}

pub fn read(text: &str, kind: Kind) -> Pasted {
    let Parsed { items, bad_lines } = parse(text, kind);
    let refused = bad_lines.into_iter().map(|BadLine { line, cause }| Refused { line, reason: cause.to_string() });
    Pasted { items, refused: refused.collect() }
}

pub fn parse(text: &str, kind: Kind) -> Parsed {
    understand(text, kind, Corrections::default()).parsed
}

pub fn understand(text: &str, kind: Kind, corrections: Corrections) -> Understood {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace('\u{feff}', "");
    let separator = corrections.separator.unwrap_or_else(|| cells::guess_separator(&text, kind));
    let mut rows = cells::rows(&text, separator, kind == Kind::Sentences && corrections.separator.is_none());
    // The fence around a table that was copied from a chat.
    rows.retain(|row| !matches!(row.as_slice(), [only] if only.starts_with("```") && !only.contains(' ')));
    let removed =
        if corrections.keeps_headings { headings::Removed::default() } else { headings::remove(&mut rows, kind) };
    let had_list_marks = !corrections.keeps_list_marks && list_marks::remove(&mut rows, kind);

    let mut parsed = Parsed::default();
    for row in rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
        match item(row, kind, corrections.tip_comes_first) {
            Ok(item) => parsed.items.push(item),
            Err(cause) => parsed.bad_lines.push(BadLine { line: row.join("\t").trim_end().to_owned(), cause }),
        }
    }
    Understood { parsed, separator, headings: removed.lines, other_columns: removed.columns, had_list_marks }
}

fn item(row: &[String], kind: Kind, tip_comes_first: bool) -> Result<Item, Message> {
    let item = match row {
        [text] => Item::new(text, ""),
        [tip, text] if tip_comes_first => Item::new(text, tip),
        [text, tip] => Item::new(text, tip),
        _ => return Err(msg!("gi-cause-columns")),
    };
    item.tidy(kind).map_err(|error| error.message())
}
