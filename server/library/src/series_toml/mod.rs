//! `series.toml`, with which a host corrects a series. A mistake costs only the setting that it is in.

mod cuts;
mod mend_tables;
mod mends;
mod names;
mod quotes;
mod remedies;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) use cuts::{Cut, Resolved, resolve};
use mend_tables::Form;
pub(crate) use mends::{Mend, Mended};
use names::ChapterNames;
use oracle_words::{Message, msg};
pub(crate) use remedies::{Adviser, Suspect};

pub(crate) const FILE_NAME: &str = "series.toml";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SeriesToml {
    pub name: Option<String>,
    /// In the order that the series should have.
    pub books: Vec<BookEntry>,
    /// In the order of their lines.
    pub mends: Vec<MendEntry>,
    pub mistakes: Vec<Mistake>,
}

/// One `[[book]]`. An omnibus has one for each of its volumes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookEntry {
    pub file: Lined<String>,
    pub title: Option<String>,
    pub starts_at: Option<Lined<ChapterName>>,
    pub leave_out: Vec<Lined<ChapterName>>,
}

/// One `[[rename]]`, `[[ban]]` or the like.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MendEntry {
    pub file: Lined<String>,
    pub mend: Lined<Mend>,
}

/// A chapter as `inspect` lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ChapterName {
    Title(String),
    /// Counted from 1.
    Number(u32),
}

/// A value and the line that it stands on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lined<T> {
    pub line: usize,
    pub value: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub line: usize,
    pub message: Message,
}

impl Mistake {
    pub fn with_line(&self) -> Message {
        msg!("toml-line", line = self.line.to_string(), mistake = &self.message)
    }
}

impl SeriesToml {
    pub fn parse(text: &str) -> Self {
        let line_starts = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
        let mut parser = Parser { line_starts, parsed: Self::default() };
        match DeTable::parse(text) {
            Ok(table) => parser.series(table.get_ref()),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                parser.mistake(offset, syntax_message(text, offset, error.message()));
            }
        }
        parser.parsed.mends.sort_by_key(|entry| entry.mend.line);
        parser.parsed.mistakes.sort_by_key(|mistake| mistake.line);
        parser.parsed
    }
}

fn syntax_message(text: &str, offset: usize, cause: &str) -> Message {
    let value = text.get(offset..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let line = text.get(..offset).and_then(|before| before.rsplit('\n').next()).unwrap_or_default().to_owned() + value;
    let cure = if value.contains(['“', '”', '„', '‘', '’']) {
        Some(msg!("toml-cure-quotes"))
    } else if line.contains('\u{a0}') {
        Some(msg!("toml-cure-space"))
    } else if line.starts_with("```") {
        Some(msg!("toml-cure-fence"))
    } else if cause.contains("duplicate") {
        Some(msg!("toml-cure-brackets"))
    } else {
        None
    };
    let cause = cause.trim_end_matches('.');
    cure.map_or_else(|| msg!("toml-invalid", cause), |cure| msg!("toml-invalid-with-cure", cause, cure))
}

type Value<'a> = Spanned<DeValue<'a>>;

struct Parser {
    line_starts: Vec<usize>,
    parsed: SeriesToml,
}

impl Parser {
    fn series(&mut self, table: &DeTable<'_>) {
        for (key, value) in table {
            match (setting(key.get_ref()).as_str(), value.get_ref()) {
                ("name", _) => self.parsed.name = self.text("name", value),
                ("book" | "books", DeValue::Array(books)) => books.iter().for_each(|book| self.book(book)),
                ("book" | "books", _) => self.book(value),
                (name, entries) => match (Form::named(name), entries) {
                    (Some(form), DeValue::Array(entries)) => entries.iter().for_each(|entry| self.mend(form, entry)),
                    (Some(form), _) => self.mend(form, value),
                    (None, _) => {
                        self.mistake(key.span().start, msg!("toml-no-such-setting", key = key.get_ref().to_string()))
                    }
                },
            }
        }
    }

    fn book(&mut self, entry: &Value<'_>) {
        let DeValue::Table(table) = entry.get_ref() else {
            return self.mistake(entry.span().start, msg!("toml-book-not-a-table"));
        };
        let (mut file, mut title, mut starts_at, mut leave_out) = (None, None, None, Vec::new());
        for (key, value) in table {
            match (setting(key.get_ref()).as_str(), value.get_ref()) {
                ("file", _) => file = Some(self.text("file", value).map(|name| self.lined(value, name))),
                ("title", _) => title = self.text("title", value),
                ("starts_at", _) => starts_at = self.chapter(value),
                ("leave_out", DeValue::Array(names)) => leave_out.extend(names.iter().filter_map(|n| self.chapter(n))),
                ("leave_out", _) => leave_out.extend(self.chapter(value)),
                (name, _) => {
                    let cure = Form::named(name).map_or_else(|| msg!("toml-book-settings"), Form::advice);
                    self.mistake(key.span().start, msg!("toml-book-no-setting", key = key.get_ref().to_string(), cure));
                }
            }
        }
        match file {
            Some(Some(file)) => self.parsed.books.push(BookEntry { file, title, starts_at, leave_out }),
            Some(None) => {}
            None => self.mistake(entry.span().start, msg!("toml-book-no-file")),
        }
    }

    fn text(&mut self, key: &str, value: &Value<'_>) -> Option<String> {
        let text = value.get_ref().as_str().map(str::trim).filter(|text| !text.is_empty());
        if text.is_none() {
            self.mistake(value.span().start, msg!("toml-needs-text", key));
        }
        text.map(str::to_owned)
    }

    fn chapter(&mut self, value: &Value<'_>) -> Option<Lined<ChapterName>> {
        let name = match value.get_ref() {
            DeValue::String(title) if !title.trim().is_empty() => Some(ChapterName::Title(title.trim().to_owned())),
            DeValue::Integer(number) => {
                u32::from_str_radix(number.as_str(), number.radix()).ok().filter(|n| *n > 0).map(ChapterName::Number)
            }
            _ => None,
        };
        if name.is_none() {
            self.mistake(value.span().start, msg!("toml-bad-chapter"));
        }
        name.map(|name| self.lined(value, name))
    }

    fn lined<T>(&self, source: &Value<'_>, value: T) -> Lined<T> {
        Lined { line: self.line(source.span().start), value }
    }

    fn mistake(&mut self, offset: usize, message: Message) {
        self.parsed.mistakes.push(Mistake { line: self.line(offset), message });
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset) + 1
    }
}

/// `Leave-Out` means `leave_out`.
fn setting(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}
