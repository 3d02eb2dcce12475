//! The editor's form. It holds text as it was typed, and makes a book of it only when asked.

mod saving;

use std::collections::BTreeSet;

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

pub use self::saving::Saved;
use super::book::{Book, BookError, Chapter, index, limits, tidy};
use super::contents::{Contents, Entry};
use super::editions::{Outlined, match_chapters};
use super::exercises::{Exercises, ListError};
use super::numbering::{Numbering, Printed};
use super::shelf::StoreError;

/// Names a row for as long as it lives, wherever it is moved.
pub type RowKey = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub key: RowKey,
    pub title: String,
    /// A count, or the exercises that were set.
    pub count: String,
    /// Which chapter of [`Form::stored`] this row was.
    origin: Option<usize>,
}

/// A draft is stored as this is serialised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub name: String,
    pub cover: String,
    pub source: String,
    rows: Vec<Row>,
    next_key: RowKey,
    /// The personal book that the form was loaded from, or last saved as.
    stored: Option<Book>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Invalid(Vec<BookError>),
    Store(StoreError),
}

/// Where chapters that are put in the form go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    AtTheEnd,
    InPlaceOfAll,
}

impl Default for Form {
    fn default() -> Self {
        let text = String::new;
        let mut form = Self { name: text(), cover: text(), source: text(), rows: vec![], next_key: 0, stored: None };
        form.add_row();
        form
    }
}

impl Form {
    /// For a book from a file or a link. If it replaces a personal book, progress follows the titles.
    pub fn imported(book: &Book) -> Self {
        let mut form = Self {
            name: book.name.clone(),
            cover: book.cover.clone().unwrap_or_default(),
            source: book.source.clone().unwrap_or_default(),
            rows: Vec::new(),
            ..Self::default()
        };
        for chapter in &book.chapters {
            form.push(chapter.plain_title().to_owned(), tasks_field(chapter));
        }
        form
    }

    /// The form for editing a personal book. The book's progress follows the rows as they are edited.
    pub fn editing(book: &Book) -> Self {
        let mut form = Self::imported(book);
        form.stand_for(book.clone());
        form
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn row(&self, key: RowKey) -> Option<&Row> {
        self.rows.iter().find(|row| row.key == key)
    }

    pub fn row_mut(&mut self, key: RowKey) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.key == key)
    }

    /// Counts from 1.
    pub fn position(&self, key: RowKey) -> Option<u32> {
        (1..).zip(&self.rows).find(|(_, row)| row.key == key).map(|(position, _)| position)
    }

    pub fn key_at(&self, position: u32) -> Option<RowKey> {
        self.rows.get(index(position)).map(|row| row.key)
    }

    pub fn add_row(&mut self) -> RowKey {
        self.push(String::new(), "0".to_owned())
    }

    /// The only row stays.
    pub fn remove_row(&mut self, key: RowKey) {
        if self.rows.len() > 1 {
            self.rows.retain(|row| row.key != key);
        }
    }

    /// Brings back a row that was removed from `before`. Returns false if this form holds another book by now.
    pub fn put_back(&mut self, before: &Self, key: RowKey) -> bool {
        let is_same_book = self.stored == before.stored && (self.stored.is_some() || self.name == before.name);
        let Some((old, position)) = before.row(key).zip(before.position(key)).filter(|_| is_same_book) else {
            return false;
        };
        if old.origin.is_none() || self.rows.iter().all(|row| row.origin != old.origin) {
            let row = Row { origin: old.origin, ..self.new_row(old.title.clone(), old.count.clone()) };
            self.rows.insert(index(position).min(self.rows.len()), row);
        }
        true
    }

    pub fn numbering(&self) -> Numbering {
        Numbering::of_rows(self.rows.iter().map(|row| (row.title.as_str(), count(row) != Some(0))))
            .with_lists(self.rows.iter().map(|row| row.exercises()?.ok()).collect())
    }

    /// Moves a row to the position that was typed. Any other entry moves nothing.
    pub fn move_row(&mut self, key: RowKey, entry: &str) {
        let target = entry.trim().parse().ok().map(index).filter(|&target| target < self.rows.len());
        if let (Some(from), Some(target)) = (self.position(key), target) {
            let row = self.rows.remove(index(from));
            self.rows.insert(target, row);
        }
    }

    /// The rows to show while empty ones are hidden. The row that is being edited stays, so that the focus does.
    pub fn rows_with_tasks(&self, being_edited: Option<RowKey>) -> Vec<RowKey> {
        let stays = |at: usize, row: &Row| at == 0 || count(row) != Some(0) || Some(row.key) == being_edited;
        self.rows.iter().enumerate().filter(|(at, row)| stays(*at, row)).map(|(_, row)| row.key).collect()
    }

    pub fn has_chapters(&self) -> bool {
        self.rows.iter().any(|row| !row.is_blank())
    }

    /// Whether replacing the form would lose something that was typed.
    pub fn has_unsaved_work(&self) -> bool {
        match &self.stored {
            Some(stored) => self.book().as_ref() != Ok(stored),
            None => self.has_chapters() || [&self.name, &self.cover, &self.source].iter().any(|text| !text.is_empty()),
        }
    }

    /// Adds pasted chapters at the end. Where their numbers skip, rows without tasks keep the positions in step with
    /// the printed book. Returns how many of those were needed.
    pub fn append(&mut self, entries: &[Entry]) -> u32 {
        if entries.is_empty() {
            return 0;
        }
        while self.rows.pop_if(|row| row.is_blank()).is_some() {}
        let (earlier, numbering) = (self.rows.len(), self.numbering());
        // Once positions can't stand for the printed numbers, these go into the titles.
        let is_out_of_step = numbering.is_printed()
            || entries.first().and_then(|entry| entry.number).is_some_and(|number| number as usize <= earlier);
        let mut fillers = 0;
        for entry in entries {
            let mut title = entry.title.clone();
            match entry.number {
                Some(number) if is_out_of_step => title = with_number(&number.to_string(), &title),
                Some(number) => {
                    for skipped in self.rows.len() as u32 + 1..number.min(limits::CHAPTERS as u32) {
                        self.push(msg!("study-filler-title", number = skipped.to_string()).to_string(), "0".to_owned());
                        fillers += 1;
                    }
                }
                None => {}
            }
            self.push(title, entry.count.clone().unwrap_or_else(|| "0".to_owned()));
        }
        if !numbering.is_printed() && self.numbering().is_printed() {
            for (row, heading) in self.rows.iter_mut().zip(numbering.headings()) {
                row.title = with_number(heading.number.as_deref().unwrap_or_default(), &row.title);
            }
        }
        fillers
    }

    /// Like [`Self::append`], in place of the present rows. A new row takes over the progress of the old one that it
    /// stands for, and its count too if it came without one.
    pub fn replace_rows(&mut self, entries: &[Entry]) -> u32 {
        if entries.is_empty() {
            return 0;
        }
        let old = std::mem::take(&mut self.rows);
        let fillers = self.append(entries);
        let came_without_counts = entries.iter().all(|entry| entry.count.is_none());
        let origins = match_chapters(&outline(&old), &outline(&self.rows));
        for (row, origin) in self.rows.iter_mut().zip(origins) {
            let Some(old) = origin.and_then(|at| old.get(at)) else { continue };
            row.origin = old.origin;
            if came_without_counts && (old.origin.is_some() || old.title == row.title) {
                row.count.clone_from(&old.count);
            }
        }
        fillers
    }

    /// Puts in pasted chapters, and says what was done and what is left to do.
    pub fn fill(&mut self, Contents { entries, notes, .. }: Contents, placing: Placing) -> Vec<String> {
        let fillers = match placing {
            Placing::AtTheEnd => self.append(&entries),
            Placing::InPlaceOfAll => self.replace_rows(&entries),
        };
        let done = if entries.iter().any(|entry| entry.count.is_some()) {
            msg!("study-filled-with-counts", count = entries.len())
        } else {
            msg!("study-filled-without-counts", count = entries.len())
        };
        let fillers = (fillers > 0).then(|| msg!("study-fillers-added", count = fillers).to_string());
        [done.to_string()].into_iter().chain(notes).chain(fillers).collect()
    }

    /// Takes the chapters of an e-book, and its title unless the form has a name.
    pub fn fill_from_ebook(&mut self, title: Option<String>, contents: Contents) -> Vec<String> {
        if self.name.trim().is_empty() {
            self.name = title.unwrap_or_default();
        }
        self.fill(contents, Placing::InPlaceOfAll)
    }

    /// Whether saving would replace one of these personal books.
    pub fn replaces(&self, personal: &[Book]) -> bool {
        let name = tidy(&self.name);
        personal.iter().any(|book| book.name == name)
    }

    pub fn book(&self) -> Result<Book, Vec<BookError>> {
        let address = |text: &str| Some(text.trim().to_owned()).filter(|address| !address.is_empty());
        // A count that is neither a number nor a list is refused as one that is out of range.
        let chapter = |row: &Row| {
            let title = tidy(&row.title);
            let listed = row.has_list().then(|| Chapter::with_exercises(&title, &tidy(&row.count)).ok()).flatten();
            listed.unwrap_or_else(|| Chapter { title, tasks: count(row).unwrap_or(u32::MAX) })
        };
        let book = Book {
            name: tidy(&self.name),
            cover: address(&self.cover),
            source: address(&self.source),
            chapters: self.rows.iter().map(chapter).collect(),
        };
        let faults = book.faults();
        if faults.is_empty() { Ok(book) } else { Err(faults) }
    }

    /// Words a fault of [`Self::book`]. Where a row has a list of exercises, that says what in it was not understood.
    pub fn explain(&self, fault: &BookError) -> Message {
        if let BookError::Count(chapter) = *fault
            && let Some(Err(why)) = self.rows.get(index(chapter)).and_then(Row::exercises)
        {
            return msg!("study-list-in-row", chapter = chapter.to_string(), why = why.message());
        }
        fault.message()
    }

    /// Whether a stored draft can be edited: it has rows, and their keys tell them apart.
    pub(super) fn is_sound(&self) -> bool {
        let keys: BTreeSet<_> = self.rows.iter().map(|row| row.key).collect();
        keys.len() == self.rows.len() && keys.last().is_some_and(|&last| last < self.next_key)
    }

    fn stand_for(&mut self, book: Book) {
        self.rows.iter_mut().enumerate().for_each(|(at, row)| row.origin = Some(at));
        self.stored = Some(book);
    }

    fn push(&mut self, title: String, count: String) -> RowKey {
        let row = self.new_row(title, count);
        let key = row.key;
        self.rows.push(row);
        key
    }

    fn new_row(&mut self, title: String, count: String) -> Row {
        let key = self.next_key;
        self.next_key = key.wrapping_add(1);
        Row { key, title, count, origin: None }
    }
}

impl Row {
    /// The exercises that were set. `None` if the row has a plain count.
    pub fn exercises(&self) -> Option<Result<Exercises, ListError>> {
        self.has_list().then(|| Exercises::read(&tidy(&self.count)))
    }

    fn has_list(&self) -> bool {
        count(self).is_none() && !self.count.trim().bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_blank(&self) -> bool {
        self.title.trim().is_empty() && matches!(self.count.trim(), "" | "0") && self.origin.is_none()
    }
}

fn tasks_field(chapter: &Chapter) -> String {
    chapter.list().map_or_else(|| chapter.tasks.to_string(), str::to_owned)
}

fn count(row: &Row) -> Option<u32> {
    row.count.trim().parse().ok()
}

fn outline(rows: &[Row]) -> Vec<Outlined<'_>> {
    rows.iter().map(|row| (row.title.trim(), count(row))).collect()
}

fn with_number(number: &str, title: &str) -> String {
    let has_it = Printed::read(title).is_some_and(|printed| printed.number == number);
    if has_it { title.to_owned() } else { format!("{number}. {title}") }
}
