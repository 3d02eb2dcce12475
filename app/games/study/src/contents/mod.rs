//! Reads a pasted table of contents: one chapter a line, with or without a count, from a spreadsheet, a PDF, a web
//! page or someone's notes. Whatever is guessed or left out is named in a note, since the rows are shown for correction.

mod header;
mod line;
mod listed;
mod printed;

use oracle_words::{Message, Worded, msg};

use self::header::Header;
pub(super) use self::header::is_numbering_word;
use self::line::Line;
use super::book::{limits, tidy};
use super::numbering::{Heading, Numbering};

/// The most characters that are read.
pub const MAX_LENGTH: usize = 1_000_000;
/// Numbers that skip more chapters than this are years or the like, and part of the title.
const LARGEST_SKIP: u32 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The chapter's number, if all have one and they rise.
    pub number: Option<u32>,
    pub title: String,
    /// Still text, so that the form can point at one that is not a whole number.
    pub count: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
    /// The counts only ever rise, as page numbers do.
    pub may_be_pages: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ContentsError {
    Empty,
    TooLong,
}

impl Worded for ContentsError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("study-contents-empty"),
            Self::TooLong => msg!("study-contents-too-long", max = limits::CHAPTERS.to_string()),
        }
    }
}

impl Contents {
    /// For titles that come without counts, as those of an EPUB do.
    pub fn of_titles<'a>(titles: impl IntoIterator<Item = &'a str>) -> Result<Self, ContentsError> {
        let (mut lines, mut notes) = (titles.into_iter().map(|title| Line::titled(&tidy(title))).collect(), Vec::new());
        printed::leave_out_parts(&mut lines, &mut notes);
        Self::new(lines, notes)
    }

    pub fn forget_counts(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.count = None);
    }

    /// What each entry will be called, if the entries make a book by themselves.
    pub fn headings(&self) -> Vec<Heading> {
        let numbering = Numbering::of_rows(self.entries.iter().map(|entry| (entry.title.as_str(), true)));
        let headings = self.entries.iter().zip(numbering.headings()).map(|(entry, heading)| match entry.number {
            Some(number) => Heading { number: Some(number.to_string()), title: entry.title.clone() },
            None => heading.clone(),
        });
        headings.collect()
    }

    fn new(lines: Vec<Line>, mut notes: Vec<Message>) -> Result<Self, ContentsError> {
        match lines.len() {
            0 => return Err(ContentsError::Empty),
            length if length > limits::CHAPTERS => return Err(ContentsError::TooLong),
            _ => {}
        }
        let entries = number_entries(lines, &mut notes);
        let counts: Vec<u32> = entries.iter().filter_map(|entry| entry.count.as_ref()?.parse().ok()).collect();
        let may_be_pages = counts.len() >= 4 && counts.is_sorted_by(|a, b| a < b);
        Ok(Self { entries, notes: notes.iter().map(Message::to_string).collect(), may_be_pages })
    }
}

pub fn read(text: &str) -> Result<Contents, ContentsError> {
    if text.chars().count() > MAX_LENGTH {
        return Err(ContentsError::TooLong);
    }
    let texts = split_lines(text);
    let mut notes = Vec::new();
    let mut lines: Vec<Line> = match Header::find(&texts) {
        Some((at, header)) => {
            let (above, rows) = texts.split_at(at + 1);
            notes.extend(above.iter().map(|text| heading_left_out(text)));
            notes.extend(header.unused.iter().map(|name| msg!("study-contents-column", name)));
            let mut lines: Vec<Line> =
                rows.iter().map(|text| listed::read(text).unwrap_or_else(|| header.read(text))).collect();
            line::drop_empty_decimals(&mut lines);
            printed::leave_out_parts(&mut lines, &mut notes);
            lines
        }
        None => read_without_header(&texts, &mut notes),
    };
    lines.retain(|line| !line.title.is_empty() || line.count.is_some());

    let is_sum = |line: &mut Line| ["total", "totals", "sum"].contains(&line::bare_word(&line.full_title()).as_str());
    if let Some(sum) = lines.pop_if(is_sum) {
        notes.push(msg!("study-contents-sum", line = quoted(&sum.full_title())));
    }
    leave_out_sections(&mut lines, &mut notes);
    let uncounted: Vec<&Line> = lines.iter().filter(|line| line.count.is_none()).collect();
    if let Some(first) = uncounted.first().filter(|_| uncounted.len() < lines.len()) {
        let (some, all) = (uncounted.len(), lines.len());
        notes.push(msg!("study-contents-uncounted", some, all, first = &first.title));
    }
    Contents::new(lines, notes)
}

/// Printed contents have "2.1 Mirrors" under "2 Light". Where only the sections have counts, they are the rows wanted.
fn leave_out_sections(lines: &mut Vec<Line>, notes: &mut Vec<Message>) {
    let mut chapter = None;
    let is_section = |line: &mut Line| {
        let title = line.full_title();
        if let Some((number, _)) = line::split_chapter_number(&title) {
            chapter = Some((number, line.count.is_some()));
        }
        chapter.is_some_and(|(number, has_count)| {
            line::chapter_of_section(&title) == Some(number) && (has_count || line.count.is_none())
        })
    };
    let sections: Vec<Line> = lines.extract_if(.., is_section).collect();
    if let Some(first) = sections.first() {
        notes.push(msg!("study-contents-sections", first = first.full_title()));
    }
}

/// The lines that say anything. A line break inside a quoted cell is a space.
fn split_lines(text: &str) -> Vec<String> {
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    let opens_cell =
        |text: &str| text.starts_with('"') || ["\t\"", ",\"", ";\""].iter().any(|mark| text.contains(mark));
    let mut lines = Vec::new();
    let mut pieces = text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{2028}']).filter(|text| !text.is_empty()).peekable();
    while let Some(piece) = pieces.next() {
        let rest = pieces.next_if(|next| has_odd_quotes(piece) && opens_cell(piece) && has_odd_quotes(next));
        let line = rest.map_or_else(|| piece.to_owned(), |rest| format!("{piece} {rest}")).replace('\u{feff}', "");
        // Excel names its delimiter in a line of its own, and a chat program puts a fence around a table.
        let is_markup = (line.starts_with("sep=") && line.len() <= 5) || line.starts_with("```");
        if line.contains(char::is_alphanumeric) && !is_markup {
            lines.push(line);
        }
    }
    lines
}

fn read_without_header(texts: &[String], notes: &mut Vec<Message>) -> Vec<Line> {
    let mut lines: Vec<Line> =
        texts.iter().map(|text| listed::read(text).unwrap_or_else(|| Line::read(text))).collect();
    line::drop_empty_decimals(&mut lines);
    if lines.len() > 1 && header::is_caption(&lines[0].title) && lines[0].count.is_none() {
        notes.push(heading_left_out(&lines.remove(0).title));
    }
    printed::leave_out_parts(&mut lines, notes);
    printed::join_titles_to_numbers(&mut lines, notes);
    if lines.iter().any(|line| line.has_more_numbers) {
        notes.push(msg!("study-contents-several-numbers"));
    }
    if lines.iter().all(|line| line.count.is_none()) {
        take_first_column_as_counts(&mut lines, notes);
    }
    take_last_words_as_counts(&mut lines);
    printed::keep_years_in_titles(&mut lines, notes);
    lines
}

/// A column of numbers before the titles is the chapters' numbers, unless they don't rise.
fn take_first_column_as_counts(lines: &mut [Line], notes: &mut Vec<Message>) {
    let numbers: Option<Vec<u32>> = lines.iter().map(|line| line.first_column.as_ref()?.parse().ok()).collect();
    if numbers.is_some_and(|numbers| !numbers.is_sorted_by(|a, b| a < b)) {
        lines.iter_mut().for_each(|line| line.count = line.first_column.take());
        notes.push(msg!("study-contents-counts-first"));
    }
}

/// "Lenses 12" has a count where most lines are written so. "Chapter 12", or a lone "Henry 5", has none.
fn take_last_words_as_counts(lines: &mut [Line]) {
    let split = |line: &Line| line::split_last_word(&line.title).filter(|_| line.count.is_none());
    let stems: Vec<String> = lines.iter().filter_map(|line| Some(split(line)?.0)).collect();
    let is_one_word_numbered = stems.len() > 1 && stems.iter().all(|stem| Some(stem) == stems.first());
    if stems.len() * 2 > lines.len() && !is_one_word_numbered {
        for line in lines {
            if let Some((title, count)) = split(line) {
                (line.title, line.count) = (title, Some(count));
            }
        }
    }
}

/// Takes the chapters' numbers out of their titles, if the positions in the form can stand for them.
fn number_entries(lines: Vec<Line>, notes: &mut Vec<Message>) -> Vec<Entry> {
    let titles: Vec<String> = lines.iter().map(Line::full_title).collect();
    let numbered: Vec<_> = titles.iter().map(|title| line::split_chapter_number(title)).collect();
    let mut last = 0;
    let all_rise = numbered.iter().all(|numbered| {
        numbered.is_some_and(|(number, _)| {
            let before = std::mem::replace(&mut last, number);
            number > before && number - before <= LARGEST_SKIP
        })
    });
    let numbering = Numbering::of_rows(titles.iter().map(|title| (title.as_str(), true)));
    if let Some(first) = numbering.headings().iter().find(|heading| heading.number.is_none() && !all_rise) {
        notes.push(msg!("study-contents-unnumbered", first = &first.title));
    }

    let entries = lines.into_iter().zip(&titles).zip(&numbered).map(|((line, title), numbered)| {
        match numbered.filter(|_| all_rise) {
            Some((number, "")) => Entry { number: Some(number), title: title.clone(), count: line.count },
            Some((number, rest)) => Entry { number: Some(number), title: rest.to_owned(), count: line.count },
            None => Entry { number: None, title: title.clone(), count: line.count },
        }
    });
    entries.collect()
}

fn heading_left_out(text: &str) -> Message {
    msg!("study-contents-heading", line = quoted(text))
}

/// A line as a note quotes it.
fn quoted(text: &str) -> String {
    tidy(text).trim_matches([',', ';', '|', ' ']).to_owned()
}
